/** BMP files. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { concat, startsWith, viewOf } from "../../util/bytes.ts";
import { colourOf } from "../colours.ts";
import { checkPixels, packedSample, type Picture } from "../picture.ts";
import { unpackRuns } from "./_bmp_runs.ts";

interface Header {
  width: number;
  height: number;
  topDown: boolean;
  /** Bits a pixel. */
  depth: number;
  runs: boolean;
  /** Where red, green, blue and alpha are in a pixel of 16 bits or more. */
  masks: number[];
  paletteAt: number;
  colourBytes: number;
  pixelsAt: number;
}

const CUT_SHORT = "the BMP is damaged: it is cut short";

function readHeader(head: Uint8Array, maxPixels: number): Header {
  // Padded, so that a file which ends inside its header fails the checks and not the reads.
  const view = viewOf(concat([head.subarray(0, 70), new Uint8Array(70)]));
  const word = (at: number): number => view.getInt32(at, true);
  const half = (at: number): number => view.getUint16(at, true);
  const infoBytes = word(14);
  const old = infoBytes === 12; // OS/2 and Windows 2 had a shorter header.
  if (!startsWith(head, "BM")) throw new MazeFormatError('it is no BMP, which begins with "BM"');
  if (head.length < 14 + infoBytes) throw new MazeFormatError(CUT_SHORT);
  const [width, signedHeight, depth, compression] = old
    ? [half(18), half(20), half(24), 0]
    : [word(18), word(22), half(28), word(30)];
  const depths = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 32]][compression];
  if (infoBytes < 40 && !old || !depths?.includes(depth)) {
    throw new MazeFormatError(
      "the BMP is damaged, or of a kind that cannot be read\nSave it as PNG",
    );
  }
  const height = Math.abs(signedHeight);
  checkPixels(width, height, maxPixels);
  let masks = depth === 16
    ? [0x7c00, 0x3e0, 0x1f, 0]
    : [0xff0000, 0xff00, 0xff, depth === 32 ? 0xff000000 : 0];
  if (compression === 3) masks = [word(54), word(58), word(62), infoBytes >= 56 ? word(66) : 0];
  const runs = compression === 1 || compression === 2;
  return {
    width,
    height,
    topDown: signedHeight < 0,
    depth,
    runs,
    masks,
    paletteAt: 14 + infoBytes,
    colourBytes: old ? 3 : 4,
    pixelsAt: word(10) >>> 0,
  };
}

export function bmpPicture(file: Uint8Array, maxPixels: number): Picture {
  const header = readHeader(file, maxPixels);
  const { width, height, runs, topDown } = header;
  const stored = file.subarray(header.pixelsAt);
  const data = runs ? unpackRuns(stored, header) : stored;
  const depth = runs ? 8 : header.depth;
  const rowBytes = Math.ceil(width * depth / 8);
  const stride = runs ? width : 4 * Math.ceil(rowBytes / 4); // Rows are padded to whole words.
  if (!data || stride * (height - 1) + rowBytes > data.length) throw new MazeFormatError(CUT_SHORT);

  const valueAt = (row: number, x: number): number => {
    if (depth <= 8) return packedSample(data, row * stride, x, depth);
    let value = 0;
    for (let byte = 0; byte < depth / 8; byte++) {
      value |= data[row * stride + x * depth / 8 + byte] << 8 * byte;
    }
    return value;
  };
  // Most programs leave the alpha channel all zero, and do not mean it.
  const usesAlpha = (): boolean => {
    for (let at = 0; header.masks[3] && at < width * height; at++) {
      if (valueAt(Math.floor(at / width), at % width) & header.masks[3]) return true;
    }
    return false;
  };
  const colour = depth <= 8 ? paletteOf(file, header) : mixer(header.masks, usesAlpha());
  return {
    width,
    height,
    scan(take): void {
      const colours = new Uint32Array(width);
      for (let row = 0; row < height; row++) {
        for (let x = 0; x < width; x++) colours[x] = colour(valueAt(row, x));
        take(colours, (topDown ? row : height - 1 - row) * width, 1);
      }
    },
  };
}

function paletteOf(
  file: Uint8Array,
  { paletteAt, colourBytes }: Header,
): (index: number) => number {
  const palette = new Uint32Array(256).map((_, index) => {
    const [blue, green, red] = file.subarray(paletteAt + colourBytes * index);
    return colourOf(red, green, blue);
  });
  return (index) => palette[index];
}

function mixer([red, green, blue, alpha]: number[], usesAlpha: boolean): (value: number) => number {
  return (value) =>
    colourOf(
      channel(value, red),
      channel(value, green),
      channel(value, blue),
      usesAlpha ? channel(value, alpha) : 255,
    );
}

/** The bits of `value` that `mask` chooses, stretched to run from 0 to 255. */
function channel(value: number, mask: number): number {
  return Math.round(255 * ((value & mask) >>> 0) / (mask >>> 0));
}
