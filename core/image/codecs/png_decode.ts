/** From the samples of a PNG to its colours. @module */
import { viewOf } from "../../util/bytes.ts";
import { colourOf } from "../colours.ts";
import { packedSample, type Picture } from "../picture.ts";
import { upright } from "./_orientation.ts";
import { checkPixelData, scanRows } from "./_png_rows.ts";
import {
  damagedPng,
  GREY_ALPHA,
  GREYSCALE,
  INDEXED,
  type PngFile,
  RGB,
  RGBA,
} from "./png_chunks.ts";

/** With a `palette`, an indexed picture is seen in that and not in its own. */
export function pngPicture(png: PngFile, palette = paletteOf(png)): Picture {
  checkPixelData(png);
  const { width, height, depth } = png;
  const isPlainRgb = png.type === RGB && depth === 8 && !clearSamples(png);
  const picture: Picture = {
    width,
    height,
    scan(take): Promise<void> {
      const row = new Uint32Array(width);
      return scanRows(png, (samples, count, first, step) => {
        const colours = row.subarray(0, count);
        if (palette) lookUp(samples, depth, palette, colours);
        else if (isPlainRgb) copyRgb(samples, colours);
        else mixColours(png, samples, colours);
        take(colours, first, step);
      });
    },
  };
  return upright(picture, png.chunks.get("eXIf")?.[0]);
}

function lookUp(
  samples: Uint8Array,
  depth: number,
  palette: Uint32Array,
  colours: Uint32Array,
): void {
  for (let x = 0; x < colours.length; x++) colours[x] = palette[packedSample(samples, 0, x, depth)];
}

/** Three bytes are a colour as they lie, but for its alpha. */
function copyRgb(samples: Uint8Array, colours: Uint32Array): void {
  const words = viewOf(samples);
  const last = colours.length - 1;
  for (let x = 0; x < last; x++) colours[x] = words.getInt32(3 * x, true) | 0xff000000;
  colours[last] = colourOf(samples[3 * last], samples[3 * last + 1], samples[3 * last + 2]);
}

/** The colour of each value, where a pixel is one sample of up to eight bits. */
function paletteOf(png: PngFile): Uint32Array | undefined {
  const { type, depth, chunks } = png;
  const table = new Uint32Array(256);
  if (type === GREYSCALE && depth <= 8) {
    const clear = clearSamples(png)?.[0];
    return table.map((_, sample) => {
      const grey = Math.round(255 * sample / (2 ** depth - 1));
      return sample === clear ? 0 : colourOf(grey, grey, grey);
    });
  }
  if (type !== INDEXED) return undefined;
  const [entries] = chunks.get("PLTE") ?? [];
  const [alphas] = chunks.get("tRNS") ?? [];
  if (!entries || depth > 8) throw damagedPng("it has no palette");
  return table.map((_, index) => {
    const [red = 0, green = 0, blue = 0] = entries.subarray(3 * index, 3 * index + 3);
    return colourOf(red, green, blue, alphas?.[index]);
  });
}

/** The one colour that is transparent. A chunk that does not fit the colour type means nothing. */
function clearSamples({ type, channels, chunks }: PngFile): number[] | undefined {
  const [data] = chunks.get("tRNS") ?? [];
  if (type !== GREYSCALE && type !== RGB || data?.length !== 2 * channels) return undefined;
  return Array.from({ length: channels }, (_, channel) => viewOf(data).getUint16(2 * channel));
}

function mixColours(png: PngFile, samples: Uint8Array, colours: Uint32Array): void {
  // Of a sample of two bytes, the first is enough.
  const size = png.depth / 8;
  const pixel = size * png.channels;
  const clear = clearSamples(png);
  const next = png.channels >= 3 ? size : 0; // Grey is its own red, green and blue.
  const hasAlpha = png.type === RGBA || png.type === GREY_ALPHA;
  const sample = (at: number): number =>
    size === 1 ? samples[at] : samples[at] << 8 | samples[at + 1];
  for (let x = 0; x < colours.length; x++) {
    const at = x * pixel;
    let alpha = hasAlpha ? samples[at + pixel - size] : 255;
    if (clear?.every((value, channel) => value === sample(at + size * channel))) alpha = 0;
    colours[x] = colourOf(samples[at], samples[at + next], samples[at + 2 * next], alpha);
  }
}
