/** The exact distance transform, after Meijster, Roerdink and Hesselink. @module */
import { oneIf } from "../util/numbers.ts";
import type { Shades } from "./picture.ts";

/** For each pixel, the distance to the nearest whose value is `target`. */
export function distancesTo({ width, height, pixels }: Shades, target: number): Float32Array {
  const distances = new Float32Array(pixels.length);
  const far = width + height;
  // First within each column, downwards and then upwards.
  for (let at = 0; at < width; at++) distances[at] = far * oneIf(pixels[at] !== target);
  for (let at = width; at < pixels.length; at++) {
    distances[at] = (distances[at - width] + 1) * oneIf(pixels[at] !== target);
  }
  for (let at = pixels.length - width - 1; at >= 0; at--) {
    if (distances[at + width] + 1 < distances[at]) distances[at] = distances[at + width] + 1;
  }
  const work = {
    squares: new Float64Array(width),
    tips: new Int32Array(width),
    starts: new Float64Array(width),
  };
  for (let y = 0; y < height; y++) alongRow(distances.subarray(y * width, (y + 1) * width), work);
  return distances;
}

/** Each column offers a parabola. The lowest ones are kept, each with where it becomes the lowest. */
function alongRow(
  row: Float32Array,
  { squares, tips, starts }: { squares: Float64Array; tips: Int32Array; starts: Float64Array },
): void {
  let top = -1;
  for (let x = 0; x < row.length; x++) {
    squares[x] = row[x] * row[x] + x * x;
    let start = -Infinity;
    for (; top >= 0; top--) {
      start = (squares[x] - squares[tips[top]]) / (2 * (x - tips[top]));
      if (!(start <= starts[top])) break;
    }
    tips[++top] = x;
    starts[top] = top === 0 ? -Infinity : start;
  }
  for (let x = row.length - 1; x >= 0; x--) {
    while (starts[top] > x) top--;
    row[x] = Math.sqrt(squares[tips[top]] - 2 * x * tips[top] + x * x);
  }
}
