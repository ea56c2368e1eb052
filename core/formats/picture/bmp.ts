/** BMP files. fast-bmp gives the pixels, but not the palette that they refer to. @module */
import { concat, startsWith, wordsOf } from "../../bytes.ts";
import type { Grid } from "../../grid.ts";
import { MazeFormatError } from "../../maze_format_error.ts";
import { checkSize } from "../faults.ts";
import { unpackRuns } from "./bmp_runs.ts";
import { MAX_PIXELS, shadeOf, unpack } from "./shades.ts";
import { gridFromPicture } from "./to_grid.ts";
import type { Source } from "../source.ts";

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

function readHeader(head: Uint8Array): Header {
  // Padded, so that a file which ends inside its header fails the checks and not the reads.
  const view = wordsOf(concat([head.subarray(0, 70), new Uint8Array(70)]));
  const word = (at: number): number => view.getInt32(at, true);
  const half = (at: number): number => view.getUint16(at, true);
  const infoBytes = word(14), old = infoBytes === 12; // OS/2 and Windows 2 had a shorter header.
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
  checkSize(width, height, MAX_PIXELS);
  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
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

export async function readBmp(file: Uint8Array, source: Source): Promise<Grid> {
  const header = readHeader(file), { width, height, depth } = header;
  const data = header.runs
    ? unpackRuns(file.subarray(header.pixelsAt), header)
    : await rowsOf(file, header);
  if (!data) throw new MazeFormatError(CUT_SHORT);
  const palette = new Uint8Array(256).map((_, index) => {
    const [blue, green, red] = file.subarray(header.paletteAt + header.colourBytes * index);
    return shadeOf(red, green, blue);
  });
  const pixels = depth > 8
    ? mixColours(data, header)
    : unpack(data, { width, height, depth: header.runs ? 8 : depth }, palette);
  if (header.topDown) {
    pixels.reverse();
    for (let y = 0; y < height; y++) pixels.subarray(y * width, (y + 1) * width).reverse();
  }
  return gridFromPicture({ width, height, pixels }, source);
}

/**
 * The rows of pixels, unpadded and in the opposite order. fast-bmp refuses several common layouts,
 * so it gets a header that calls each byte a pixel, and the bytes are put together afterwards.
 */
async function rowsOf(
  file: Uint8Array,
  { width, height, depth, pixelsAt }: Header,
): Promise<Uint8Array | undefined> {
  const rowBytes = Math.ceil(width * depth / 8);
  if (pixelsAt + 4 * Math.ceil(rowBytes / 4) * (height - 1) + rowBytes > file.length) {
    return undefined;
  }
  const plain = concat([file.subarray(0, 2), new Uint8Array(68), file.subarray(pixelsAt)]);
  for (const [at, value] of [[10, 70], [18, rowBytes], [22, height], [28, 8]]) {
    wordsOf(plain).setUint32(at, value, true);
  }
  // deno-lint-ignore no-import-prefix
  const { decode } = await import("npm:fast-bmp@4.0.1");
  return decode(plain).data as Uint8Array;
}

function mixColours(data: Uint8Array, { width, height, depth, masks }: Header): Uint8Array {
  const bytes = depth / 8;
  const channel = (value: number, mask: number): number =>
    255 * ((value & mask) >>> 0) / (mask >>> 0);
  let anyAlpha = false;
  const mix = (alphaMask: number): Uint8Array =>
    new Uint8Array(width * height).map((_, pixel) => {
      let value = 0;
      for (let byte = 0; byte < bytes; byte++) value |= data[pixel * bytes + byte] << 8 * byte;
      anyAlpha ||= (value & alphaMask) !== 0;
      const alpha = alphaMask ? channel(value, alphaMask) : 255;
      return shadeOf(
        channel(value, masks[0]),
        channel(value, masks[1]),
        channel(value, masks[2]),
        alpha,
      );
    });
  // Some programs declare an alpha channel and leave it all zero.
  const pixels = mix(masks[3]);
  return anyAlpha || !masks[3] ? pixels : mix(0);
}
