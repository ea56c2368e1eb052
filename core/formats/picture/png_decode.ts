/** From the bytes of a PNG file to its pixels. @module */
import { concat } from "../../bytes.ts";
import {
  type Chunk,
  damagedPng,
  inflate,
  joinChunks,
  passAsFile,
  passesOf,
  type PngHeader,
} from "./png_chunks.ts";
import { shadeOf, type Shades, unpack } from "./shades.ts";

/** What fast-png returns. Samples of fewer than eight bits are still packed. */
export interface Png {
  width: number;
  height: number;
  depth: 1 | 2 | 4 | 8 | 16;
  channels: number;
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
  palette?: number[][];
  transparency?: ArrayLike<number>;
  text: Record<string, string>;
}

/** Loaded only when a picture is, and by its full name, which needs no import map. */
export async function fastPng(): Promise<{
  decode(file: Uint8Array, options: { checkCrc: boolean }): Png;
  encode(image: Omit<Png, "transparency">): Uint8Array;
}> {
  // deno-lint-ignore no-import-prefix
  return await import("npm:fast-png@8.0.0");
}

async function decode(file: Uint8Array, checkCrc: boolean): Promise<Png> {
  const library = await fastPng();
  try {
    const png = library.decode(file, { checkCrc });
    // A true-colour file may suggest a palette, but only colour type 3 is drawn from one.
    if (file[25] !== 3) return { ...png, palette: undefined };
    if (png.palette) return png;
  } catch (error) {
    throw damagedPng(error instanceof Error ? error.message : String(error));
  }
  throw damagedPng("it has no palette");
}

/** Decodes a file, unless it is interlaced at under eight bits, which fast-png gets wrong. */
export async function decodeWhole(header: PngHeader, chunks: Chunk[]): Promise<Png | undefined> {
  if (header.interlaced && header.bitsPerPixel < 8) return undefined;
  await inflate(header, chunks);
  return await decode(joinChunks(chunks), true);
}

/** Decodes an interlaced file as seven plain ones. */
export async function decodeByPasses(header: PngHeader, chunks: Chunk[]): Promise<Shades> {
  const pieces: Uint8Array[] = [];
  await inflate(header, chunks, (piece) => pieces.push(piece));
  const { width, height } = header, pixels = new Uint8Array(width * height);
  let data = concat(pieces);
  for (const pass of passesOf(header)) {
    const part = shadesOf(
      await decode(await passAsFile(chunks, pass, data.subarray(0, pass.bytes)), false),
    );
    part.pixels.forEach((shade, at) => {
      const x = pass.x + at % pass.width * pass.across;
      pixels[(pass.y + Math.floor(at / pass.width) * pass.down) * width + x] = shade;
    });
    data = data.subarray(pass.bytes);
  }
  return { width, height, pixels };
}

export function shadesOf(png: Png): Shades {
  const { width, height, depth, channels, data, palette, transparency } = png;
  if (channels === 1 && depth <= 8) {
    const table = new Uint8Array(256).map((_, sample) => {
      if (!palette) return sample === transparency?.[0] ? 255 : 255 * sample / (2 ** depth - 1);
      const [red, green, blue, alpha] = palette[sample] ?? [0, 0, 0];
      return shadeOf(red, green, blue, alpha);
    });
    return { width, height, pixels: unpack(data, png, table) };
  }
  const pixels = new Uint8Array(width * height), shift = depth - 8;
  const next = channels >= 3 ? 1 : 0; // Grey is its own red, green and blue.
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels) {
    const red = data[at], green = data[at + next], blue = data[at + 2 * next];
    const clear = transparency && red === transparency[0] && green === transparency[next] &&
      blue === transparency[2 * next];
    const alpha = clear ? 0 : channels % 2 === 0 ? data[at + channels - 1] >> shift : 255;
    pixels[pixel] = shadeOf(red >> shift, green >> shift, blue >> shift, alpha);
  }
  return { width, height, pixels };
}
