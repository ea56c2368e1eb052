/** The outlines that a puzzle can fill. @module */

/** The name of an outline. */
export type ShapeName = "circle" | "diamond" | "heart" | "hexagon" | "star" | "triangle";

export interface Outline {
  /** Its height, as a share of its width. */
  aspect: number;
  /** Whether it holds a place of its box, where both run from 0 to 1 from the top left. */
  holds(x: number, y: number): boolean;
}

function polygon(corners: number[][]): Outline {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left;
  const height = Math.max(...ys) - top;
  return {
    aspect: height / width,
    holds(across, down): boolean {
      const x = left + across * width;
      const y = top + down * height;
      let inside = false;
      for (let at = 0; at < xs.length; at++) {
        const before = (at || xs.length) - 1;
        const crosses = ys[at] > y !== ys[before] > y;
        if (crosses && x < xs[at] + (y - ys[at]) * (xs[before] - xs[at]) / (ys[before] - ys[at])) {
          inside = !inside;
        }
      }
      return inside;
    },
  };
}

/** So many corners round a centre, clockwise from the top. */
function round(count: number, corner: (angle: number, nth: number) => number[]): Outline {
  return polygon(Array.from({ length: count }, (_, nth) => corner(2 * Math.PI * nth / count, nth)));
}

const { sin, cos } = Math;

export const SHAPES: Record<ShapeName, () => Outline> = {
  circle: () => ({ aspect: 1, holds: (x, y) => (x - 0.5) ** 2 + (y - 0.5) ** 2 <= 0.25 }),
  diamond: () => round(4, (angle) => [sin(angle), cos(angle)]),
  // Two discs on a square that stands on its corner.
  heart: () => ({
    aspect: 0.915,
    holds(across, down): boolean {
      const x = Math.abs(across - 0.5) * 2.414;
      const y = down * 2.207 - 1.207;
      return x + Math.abs(y) <= 1 || (x - 0.5) ** 2 + (y + 0.5) ** 2 <= 0.5;
    },
  }),
  hexagon: () => round(6, (angle) => [cos(angle), sin(angle)]),
  star: () =>
    round(
      10,
      (angle, nth) => [sin(angle), -cos(angle)].map((value) => nth % 2 ? value / 2 : value),
    ),
  triangle: () => round(3, (angle) => [sin(angle), -cos(angle)]),
};

/** The outline of the pixels that are 1, in the smallest box round them. */
export function outlineOfMask(
  { width, height, pixels }: { width: number; height: number; pixels: Uint8Array },
): Outline {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first >= 0) {
      [left, right, top, bottom] = [
        Math.min(left, first),
        Math.max(right, row.lastIndexOf(1)),
        Math.min(top, y),
        y,
      ];
    }
  }
  if (right < 0) throw new RangeError("The mask is empty: it has no dark part to fill with rooms");
  const across = right - left + 1;
  const down = bottom - top + 1;
  return {
    aspect: down / across,
    holds: (x, y) =>
      x >= 0 && x < 1 && y >= 0 && y < 1 &&
      pixels[(top + Math.floor(y * down)) * width + left + Math.floor(x * across)] === 1,
  };
}
