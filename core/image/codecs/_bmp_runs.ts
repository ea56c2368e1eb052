import { packedSample } from "../picture.ts";

/**
 * Unpacks the run-length coding of a BMP of 4 or 8 bits. Returns one palette index a pixel, with the
 * rows in the file's order, or `undefined` if the data ends early.
 */
export function unpackRuns(
  data: Uint8Array,
  { width, height, depth }: { width: number; height: number; depth: number },
): Uint8Array | undefined {
  // Two bytes hold 255 pixels at the most, so a short file is refused before memory is taken.
  if (128 * data.length < width * height) return undefined;
  const pixels = new Uint8Array(width * height);
  let x = 0;
  let y = 0;
  const put = (count: number, sample: (nth: number) => number): void => {
    for (let nth = 0; nth < count && x < width; nth++) pixels[y * width + x++] = sample(nth);
  };
  for (let at = 0; y < height; at += 2) {
    if (at + 2 > data.length) return undefined;
    const count = data[at];
    const code = data[at + 1];
    if (count > 0) put(count, (nth) => packedSample(data, at + 1, nth % (8 / depth), depth));
    else if (code === 0) [x, y] = [0, y + 1];
    else if (code === 1) break;
    else if (at + 4 > data.length) return undefined;
    else if (code === 2) [x, y, at] = [x + data[at + 2], y + data[at + 3], at + 2];
    else {
      put(code, (nth) => packedSample(data, at + 2, nth, depth));
      at += 2 * Math.ceil(code * depth / 16);
    }
  }
  return pixels;
}
