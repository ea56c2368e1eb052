/** The outlines that a puzzle can fill. @module */
import type { Box, Shades, Spot } from "../image/picture.ts";
import { isWithin } from "../util/numbers.ts";

/** The name of an outline. */
export type ShapeName = "circle" | "diamond" | "heart" | "hexagon" | "star" | "triangle";

export interface Outline {
  /** Its height, as a share of its width. */
  aspect: number;
  /** Whether it holds a place of its box, where both run from 0 to 1 from the top left. */
  holds(x: number, y: number): boolean;
  /** Whether its left is like its right, and for `both` its top like its bottom too. */
  mirrors?: "sideways" | "both";
  /** Its edges, as rings in its box. They may overlap, and a hole's ring runs the other way round. */
  contours: Spot[][];
  /** The parts that only join its letters, in its box. Their walls are drawn lighter. */
  bridges?: Spot[][];
  /** Where it is entered and left unless others are chosen, as `placeNamed` takes them. */
  ends?: { start: string; goal: string };
}

function polygon(corners: number[][], mirrors: Outline["mirrors"]): Outline {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left;
  const height = Math.max(...ys) - top;
  return {
    aspect: height / width,
    mirrors,
    contours: [corners.map(([x, y]) => ({ x: (x - left) / width, y: (y - top) / height }))],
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
function round(
  count: number,
  mirrors: Outline["mirrors"],
  corner: (angle: number, nth: number) => number[],
): Outline {
  const corners = Array.from({ length: count }, (_, nth) => corner(2 * Math.PI * nth / count, nth));
  return polygon(corners, mirrors);
}

const { sin, cos } = Math;

/** From the dip over one lobe to the tip, and back over the other. */
function heartContour(): Spot[] {
  const right = Array.from({ length: 25 }, (_, nth) => {
    const angle = Math.PI * (nth / 24 - 0.25);
    const x = 0.5 + Math.SQRT1_2 * sin(angle);
    const y = -0.5 - Math.SQRT1_2 * cos(angle);
    return { x: 0.5 + x / 2.414, y: (y + 1.207) / 2.207 };
  });
  return [...right, { x: 0.5, y: 1 }, ...right.map(({ x, y }) => ({ x: 1 - x, y })).reverse()];
}

export const SHAPES: Record<ShapeName, () => Outline> = {
  circle: () => ({
    aspect: 1,
    mirrors: "both",
    holds: (x, y) => (x - 0.5) ** 2 + (y - 0.5) ** 2 <= 0.25,
    contours: round(96, "both", (angle) => [sin(angle), cos(angle)]).contours,
  }),
  diamond: () => round(4, "both", (angle) => [sin(angle), cos(angle)]),
  // Two discs on a square that stands on its corner.
  heart: () => ({
    aspect: 0.915,
    mirrors: "sideways",
    contours: [heartContour()],
    holds(across, down): boolean {
      const x = Math.abs(across - 0.5) * 2.414;
      const y = down * 2.207 - 1.207;
      return x + Math.abs(y) <= 1 || (x - 0.5) ** 2 + (y + 0.5) ** 2 <= 0.5;
    },
  }),
  hexagon: () => round(6, "both", (angle) => [cos(angle), sin(angle)]),
  star: () =>
    round(
      10,
      "sideways",
      (angle, nth) => [sin(angle), -cos(angle)].map((value) => nth % 2 ? value / 2 : value),
    ),
  triangle: () => round(3, "sideways", (angle) => [sin(angle), -cos(angle)]),
};

/** The outline of the pixels that are 1, within `box`, but for its edges. */
export function outlineOfMask(mask: Shades, box = boxOfMask(mask)): Omit<Outline, "contours"> {
  const { x: left, y: top, width: across, height: down } = box;
  return {
    aspect: down / across,
    holds(x, y): boolean {
      if (!isWithin(x, 1) || !isWithin(y, 1)) return false;
      const row = top + Math.floor(y * down);
      const column = left + Math.floor(x * across);
      return mask.pixels[row * mask.width + column] === 1;
    },
  };
}

function boxOfMask({ width, height, pixels }: Shades): Box {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.lastIndexOf(1));
    top = Math.min(top, y);
    bottom = y;
  }
  if (right < 0) throw new RangeError("The mask is empty: it has no dark part to fill with rooms");
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
