/** Writing PNG files. The rows are packed as they come, so a huge picture is never whole in memory. @module */
import { deflated } from "../../platform/zlib.ts";
import { CHUNK_BYTES, type Chunks, concat, regrouped } from "../../util/bytes.ts";
import type { Pixels, Size } from "../picture.ts";
import { crc32, INDEXED, RGB, SIGNATURE } from "./png_chunks.ts";

export interface PngHeader extends Size {
  /** With one, a pixel is an index of four bits. Without, it is three bytes. */
  palette?: number[][];
  /** Text chunks, by their keywords. */
  text?: Record<string, string>;
  /** How large to print it. */
  dpi?: number;
}

const METRES_AN_INCH = 0.0254;

/** Each of the `rows` begins with a 0, which says that it has no filter. `level` is zlib's. */
export async function pngFile(header: PngHeader, rows: Chunks, level = 3): Promise<Chunks> {
  const packed = await deflated(regrouped(rows, CHUNK_BYTES), header.width * header.height, level);
  return fileChunks(header, packed);
}

/** A PNG in full colour. */
export async function encodePixels(
  pixels: Pixels,
  extras: Pick<PngHeader, "text" | "dpi"> = {},
): Promise<Uint8Array> {
  const { width, height, colours } = pixels;
  const file = await pngFile({ width, height, ...extras }, rgbRows(pixels), levelFor(colours));
  return concat([...file]);
}

/** From so many pixels, packing takes long enough to be worth cutting short. */
const MANY_PIXELS = 4_000_000;

/** The grain of a large photo takes seconds to pack, and gains little by it. */
function levelFor(colours: Uint32Array): number {
  if (colours.length < MANY_PIXELS) return 2;
  let repeats = 0;
  for (let at = 1; at < colours.length; at++) {
    if (colours[at] === colours[at - 1]) repeats++;
  }
  const isGrainy = repeats < 0.3 * colours.length;
  return isGrainy ? 0 : 1;
}

function* rgbRows({ width, height, colours }: Pixels): Chunks {
  const bytes = new Uint8Array(colours.buffer, colours.byteOffset);
  const row = new Uint8Array(1 + 3 * width);
  for (let y = 0; y < height; y++) {
    copyWithoutAlpha(bytes.subarray(4 * y * width), row.subarray(1), width);
    yield row;
  }
}

function copyWithoutAlpha(rgba: Uint8Array, rgb: Uint8Array, count: number): void {
  for (let at = 0; at < count; at++) {
    rgb[3 * at] = rgba[4 * at];
    rgb[3 * at + 1] = rgba[4 * at + 1];
    rgb[3 * at + 2] = rgba[4 * at + 2];
  }
}

function* fileChunks(
  { width, height, palette, text = {}, dpi }: PngHeader,
  packed: Chunks,
): Chunks {
  const depthAndType = palette ? [4, INDEXED] : [8, RGB];
  yield latin1(SIGNATURE);
  yield* chunk(
    "IHDR",
    Uint8Array.of(...wordOf(width), ...wordOf(height), ...depthAndType, 0, 0, 0),
  );
  if (dpi) {
    const perMetre = wordOf(Math.round(dpi / METRES_AN_INCH));
    yield* chunk("pHYs", Uint8Array.of(...perMetre, ...perMetre, 1));
  }
  if (palette) yield* chunk("PLTE", Uint8Array.from(palette.flat()));
  for (const [keyword, words] of Object.entries(text)) {
    yield* chunk("tEXt", new TextEncoder().encode(`${keyword}\0${words}`));
  }
  for (const part of packed) yield* chunk("IDAT", part);
  yield* chunk("IEND", new Uint8Array(0));
}

function* chunk(name: string, data: Uint8Array): Chunks {
  yield Uint8Array.of(...wordOf(data.length), ...latin1(name));
  yield data;
  yield wordOf(crc32(data, crc32(latin1(name))));
}

function latin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function wordOf(value: number): Uint8Array {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}
