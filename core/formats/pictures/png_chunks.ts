/** The structure of a PNG file: a header, and chunks with checksums. @module */
import type { Size } from "../../raster/picture.ts";
import { type Chunks, inChunks, startsWith, viewOf } from "../../util/bytes.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { checkPixels } from "../faults.ts";

const SIGNATURE = "\x89PNG\r\n\x1a\n";

/** The colour types, and the samples that a pixel has in each. */
export const GREY = 0;
export const RGB = 2;
export const INDEXED = 3;
export const GREY_ALPHA = 4;
export const RGBA = 6;
const CHANNELS: Record<number, number> = {
  [GREY]: 1,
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
function crc32(bytes: Uint8Array, before = 0): number {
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

/** The keyword of our own text chunk. */
export const PNG_KEYWORD = "mazekit";

/** Its text, in a picture that shows only a part of a maze, or shows it reduced. */
export const VIEW_LABEL = "view";

/** The file for rows of four bits a pixel, which are `packed` already. */
export function* indexedPng(
  { width, height }: Size,
  palette: number[][],
  label: string,
  packed: Chunks,
): Chunks {
  yield bytesOf(SIGNATURE);
  yield* chunk("IHDR", Uint8Array.of(...wordOf(width), ...wordOf(height), 4, INDEXED, 0, 0, 0));
  yield* chunk("PLTE", Uint8Array.from(palette.flat()));
  yield* chunk("tEXt", bytesOf(`${PNG_KEYWORD}\0${label}`));
  for (const part of packed) yield* chunk("IDAT", part);
  yield* chunk("IEND", new Uint8Array(0));
}

/** A PNG that says how large to print it. The chunk counts pixels a metre, and follows the header. */
export function* withDpi(file: Uint8Array, dpi: number): Chunks {
  const headerEnd = 33;
  const perMetre = wordOf(Math.round(dpi / 0.0254));
  yield file.subarray(0, headerEnd);
  yield* chunk("pHYs", Uint8Array.of(...perMetre, ...perMetre, 1));
  yield* inChunks(file.subarray(headerEnd));
}

function* chunk(name: string, data: Uint8Array): Chunks {
  yield Uint8Array.of(...wordOf(data.length), ...bytesOf(name));
  yield data;
  yield wordOf(crc32(data, crc32(bytesOf(name))));
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function wordOf(value: number): Uint8Array {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}

/** A number that changes when a pixel does (FNV-1a, a pixel at a time). */
export function fingerprint(colours: Uint32Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < colours.length; at++) {
    hash = Math.imul(hash ^ colours[at], 0x01000193) ^ hash >>> 15;
  }
  return hash >>> 0;
}
