/** The structure of a PNG file: a header, and chunks with checksums. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { startsWith, viewOf } from "../../util/bytes.ts";
import { checkPixels, type Size } from "../picture.ts";

export const SIGNATURE = "\x89PNG\r\n\x1a\n";

/** The colour types, and the samples that a pixel has in each. */
export const GREYSCALE = 0;
export const RGB = 2;
export const INDEXED = 3;
export const GREY_ALPHA = 4;
export const RGBA = 6;
const CHANNELS: Record<number, number> = {
  [GREYSCALE]: 1,
  [RGB]: 3,
  [INDEXED]: 1,
  [GREY_ALPHA]: 2,
  [RGBA]: 4,
};

export interface PngFile extends Size {
  type: number;
  /** Bits a sample. */
  depth: number;
  channels: number;
  interlaced: boolean;
  /** The data of the chunks of each name, in order. */
  chunks: Map<string, Uint8Array[]>;
}

/** A fault in one of these spoils the picture. Viewers pass over any other chunk that is damaged. */
const CRITICAL = ["IHDR", "PLTE", "IDAT"];
const OPTIONAL = ["tRNS", "tEXt", "eXIf"];

export function damagedPng(why: string): MazeFormatError {
  return new MazeFormatError(`the PNG is damaged: ${why}`);
}

/** Checks the header first, so that a size past `maxPixels` costs nothing. */
export function parsePng(file: Uint8Array, maxPixels: number): PngFile {
  if (!startsWith(file, `${SIGNATURE}\0\0\0\rIHDR`) || file.length < 33) {
    throw damagedPng("it does not begin with a whole header");
  }
  const view = viewOf(file);
  const width = view.getUint32(16);
  const height = view.getUint32(20);
  checkPixels(width, height, maxPixels);
  const [depth, type, , , interlacing] = file.subarray(24);
  const channels = CHANNELS[type];
  if (
    !channels || !(channels === 1 ? [1, 2, 4, 8, 16] : [8, 16]).includes(depth) || interlacing > 1
  ) {
    throw damagedPng(
      `there is no colour type ${type} at ${depth} bits with interlacing ${interlacing}`,
    );
  }
  return {
    width,
    height,
    type,
    depth,
    channels,
    interlaced: interlacing === 1,
    chunks: splitChunks(file),
  };
}

function splitChunks(file: Uint8Array): PngFile["chunks"] {
  const view = viewOf(file);
  const chunks: PngFile["chunks"] = new Map();
  let name = "";
  for (let at = SIGNATURE.length; name !== "IEND";) {
    // A chunk is its length, its name, its data and a checksum of the last two.
    const end = at + 12 + (at + 12 <= file.length ? view.getUint32(at) : 0);
    if (end > file.length) throw damagedPng(`it is cut short after ${file.length} bytes`);
    name = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (CRITICAL.includes(name) || OPTIONAL.includes(name)) {
      if (!chunks.has(name)) chunks.set(name, []);
      if (crc32(file.subarray(at + 4, end - 4)) === view.getInt32(end - 4)) {
        chunks.get(name)!.push(file.subarray(at + 8, end - 4));
      } else if (CRITICAL.includes(name)) throw damagedPng(`the CRC of a chunk ${name} is wrong`);
    }
    at = end;
  }
  if (chunks.get("IHDR")!.length > 1) throw damagedPng("it has a second header");
  return chunks;
}

/** What each byte leaves when it is divided by the polynomial of CRC-32. */
const REMAINDERS = new Int32Array(256).map((_, remainder) => {
  for (let bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
  return remainder;
});

/** The same for a byte with one, two and three more after it, so that four are divided at once. */
const LATER = new Int32Array(4 * 256);
for (let at = 0; at < LATER.length; at++) {
  LATER[at] = at < 256 ? REMAINDERS[at] : REMAINDERS[LATER[at - 256] & 255] ^ LATER[at - 256] >>> 8;
}

/** `before` is the checksum of what came before `bytes`. */
export function crc32(bytes: Uint8Array, before = 0): number {
  const words = viewOf(bytes);
  let crc = ~before;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    const word = crc ^ words.getInt32(at, true);
    crc = LATER[768 + (word & 255)] ^ LATER[512 + (word >> 8 & 255)] ^
      LATER[256 + (word >> 16 & 255)] ^ LATER[word >>> 24];
  }
  for (; at < bytes.length; at++) crc = REMAINDERS[(crc ^ bytes[at]) & 255] ^ crc >>> 8;
  return ~crc;
}
