/**
 * The rows of a PNG, one at a time. fast-png inflates a file whole before it checks anything,
 * refuses several that viewers open, and misplaces interlaced pixels of under eight bits.
 *
 * @module
 */
import { concat } from "../../util/bytes.ts";
import { Inflater } from "./inflater.ts";
import { damagedPng, type PngFile } from "./png_chunks.ts";

/** An interlaced file holds seven smaller pictures: every `across`th pixel from `x`, and so on. */
const INTERLACED = [
  { x: 0, y: 0, across: 8, down: 8 },
  { x: 4, y: 0, across: 8, down: 8 },
  { x: 0, y: 4, across: 4, down: 8 },
  { x: 2, y: 0, across: 4, down: 4 },
  { x: 0, y: 2, across: 2, down: 4 },
  { x: 1, y: 0, across: 2, down: 2 },
  { x: 0, y: 1, across: 1, down: 2 },
];
const WHOLE = [{ x: 0, y: 0, across: 1, down: 1 }];

/** Deflate cannot pack more bytes than this into one. */
const BEST_PACKING = 1032;

/** Refuses a header that promises more than the file could hold, before memory is taken for it. */
export function checkPixelData({ width, height, depth, channels, chunks }: PngFile): void {
  const packed = (chunks.get("IDAT") ?? []).reduce((sum, { length }) => sum + length, 0);
  if (8 * BEST_PACKING * packed < width * height * depth * channels) throw tooFewPixels();
}

function tooFewPixels(): Error {
  return damagedPng("it has fewer pixels than its header says");
}

/** Gives `take` the samples of each row, and its pixels' count and places as for a `RowSink`. */
export async function scanRows(
  png: PngFile,
  take: (samples: Uint8Array, count: number, first: number, step: number) => void,
): Promise<void> {
  const { width, height } = png;
  const pixelBits = png.depth * png.channels;
  const inflater = new Inflater(
    concat(png.chunks.get("IDAT") ?? []),
    width * height * pixelBits / 8,
  );
  try {
    for (const { x, y, across, down } of png.interlaced ? INTERLACED : WHOLE) {
      const count = Math.ceil((width - x) / across);
      // Each row begins with the number of its filter.
      let row = new Uint8Array(1 + Math.ceil(count * pixelBits / 8));
      let above = row.slice();
      for (let line = y; count > 0 && line < height; line += down) {
        let filled = inflater.take(row, 0);
        while (filled < row.length) {
          const hasMore = await inflater.more().catch(() => {
            throw damagedPng("its pixel data cannot be unpacked");
          });
          if (!hasMore) throw tooFewPixels();
          filled += inflater.take(row, filled);
        }
        unfilter(row[0], row.subarray(1), above.subarray(1), Math.ceil(pixelBits / 8));
        take(row.subarray(1), count, line * width + x, across);
        [row, above] = [above, row];
      }
    }
    if (!await inflater.endsRightly()) throw damagedPng("the checksum of its pixel data is wrong");
  } finally {
    await inflater.close();
  }
}

/** Each byte was saved as its difference from a guess, made from those to its left and above. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter > 4) throw damagedPng(`a row has the unknown filter ${filter}`);
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    const up = above[at];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += up;
    else if (filter === 3) row[at] += (left + up) >> 1;
    else row[at] += paeth(left, up, at < pixelBytes ? 0 : above[at - pixelBytes]);
  }
}

/** Whichever of the three is nearest to `left + up - corner`. */
function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
