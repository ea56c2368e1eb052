/** `bmp`, for reading. fast-bmp gives the pixels, but not the palette that they refer to. @module */
import type { Grid } from "../grid.ts";
import { wordsOf } from "../marks.ts";
import { MazeFormatError } from "../maze_format_error.ts";
import { concat, startsWith } from "./bytes.ts";
import { checkSize } from "./faults.ts";
import type { Format } from "./format.ts";
import { unpackRuns } from "./picture/bmp_runs.ts";
import { MAX_PIXELS, shadeOf, unpack } from "./picture/shades.ts";
import { gridFromPicture } from "./picture/to_grid.ts";
import type { Source } from "./source.ts";
import { wholeBytes } from "./whole_file.ts";

export const bmp: Format = {
  summary: "a picture, read like png",
  extensions: [".bmp"],
  options: ["invert", "cellSize"],
  maxCells: MAX_PIXELS,
  binary: true,
  // A title could begin with "BM" too, but text has no zero bytes.
  recognize: ({ head }) => startsWith(head, "BM") && head.subarray(2, 18).includes(0),
  read(source) {
    readHeader(source.head);
    return wholeBytes(source, (file) => parse(file, source));
  },
};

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
  pixelsAt: number;
}

const CUT_SHORT = "the BMP is damaged: it is cut short";

function readHeader(file: Uint8Array): Header {
  if (file.length < 54) throw new MazeFormatError(CUT_SHORT);
  const view = wordsOf(file), word = (at: number): number => view.getInt32(at, true);
  const infoBytes = word(14), depth = view.getUint16(28, true), compression = word(30);
  const depths = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 32]][compression];
  if (infoBytes < 40 || !depths?.includes(depth)) {
    throw new MazeFormatError(
      "the BMP is damaged, or of a kind that cannot be read\nSave it as PNG",
    );
  }
  const width = word(18), height = Math.abs(word(22));
  checkSize(width, height, MAX_PIXELS);
  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  if (compression === 3) {
    if (file.length < 70) throw new MazeFormatError(CUT_SHORT);
    masks = [word(54), word(58), word(62), infoBytes >= 56 ? word(66) : 0];
  }
  const runs = compression === 1 || compression === 2;
  return {
    width,
    height,
    topDown: word(22) < 0,
    depth,
    runs,
    masks,
    paletteAt: 14 + infoBytes,
    pixelsAt: word(10) >>> 0,
  };
}

async function parse(file: Uint8Array, source: Source): Promise<Grid> {
  const header = readHeader(file), { width, height, depth } = header;
  const data = header.runs
    ? unpackRuns(file.subarray(header.pixelsAt), header)
    : await rowsOf(file, header);
  if (!data) throw new MazeFormatError(CUT_SHORT);
  const palette = new Uint8Array(256).map((_, index) => {
    const [blue, green, red] = file.subarray(header.paletteAt + 4 * index);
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
 * so it is told that each byte is a pixel, and the bytes are put together afterwards.
 */
async function rowsOf(
  file: Uint8Array,
  { width, height, depth, pixelsAt }: Header,
): Promise<Uint8Array | undefined> {
  const rowBytes = Math.ceil(width * depth / 8);
  if (pixelsAt + 4 * Math.ceil(rowBytes / 4) * (height - 1) + rowBytes > file.length) {
    return undefined;
  }
  // fast-bmp reads colour masks even from a file that is too short to have any.
  const copy = concat([file, new Uint8Array(16)]), view = wordsOf(copy);
  view.setUint32(18, rowBytes, true);
  view.setUint32(22, height, true);
  view.setUint16(28, 8, true);
  view.setUint32(30, 0, true);
  // deno-lint-ignore no-import-prefix
  const { decode } = await import("npm:fast-bmp@4.0.1");
  return decode(copy).data as Uint8Array;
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
