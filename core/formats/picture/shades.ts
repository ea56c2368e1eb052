/** Pictures as one byte of brightness a pixel, whatever they were stored as. @module */

export const MAX_PIXELS = 400_000_000;

/** Rows from the top. 0 is black and 255 white. */
export interface Shades {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/**
 * The brightness of a colour on white paper. It is halfway between the luminance and the strongest
 * channel, so that a red or blue pen on a black-and-white maze does not count as a wall.
 */
export function shadeOf(red: number, green: number, blue: number, alpha = 255): number {
  const shade = (0.299 * red + 0.587 * green + 0.114 * blue + Math.max(red, green, blue)) / 2;
  return Math.round(255 - (255 - shade) * alpha / 255);
}

/** Sample `x` of the row that begins at `offset`, where samples of 1 to 8 bits are packed. */
export function packedSample(
  data: ArrayLike<number>,
  offset: number,
  x: number,
  depth: number,
): number {
  const bit = x * depth;
  return data[offset + (bit >>> 3)] >> (8 - depth - (bit & 7)) & (1 << depth) - 1;
}

/** Looks up each sample of such packed rows in `table`. */
export function unpack(
  data: ArrayLike<number>,
  { width, height, depth }: { width: number; height: number; depth: number },
  table: Uint8Array,
): Uint8Array {
  const pixels = new Uint8Array(width * height), rowBytes = Math.ceil(width * depth / 8);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = table[packedSample(data, y * rowBytes, x, depth)];
    }
  }
  return pixels;
}
