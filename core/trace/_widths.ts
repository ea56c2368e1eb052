/** How wide the corridors of a mask are. Every later length is scaled by that. @module */
import { distancesTo } from "../image/distances.ts";
import type { Hull } from "../image/hull.ts";
import type { Shades, Size } from "../image/picture.ts";
import { areaOf, maskOf } from "../image/pieces.ts";

export interface Widths {
  /** Half the usual width, in pixels. */
  half: number;
  /** The share of the corridors' length that has about that width. */
  evenness: number;
}

/** Across a ridge the distance falls by a pixel on one side at least, give or take rounding. */
const RIDGE = 0.95;

/** Doors, and crossings of corridors, are within these shares of the usual width. */
const USUAL = { least: 0.6, most: 1.6 };

/** `distances` are to the nearest wall. Their ridges run along the middle of the corridors. */
export function widthsOf(distances: Float32Array, { width, height }: Size, within?: Hull): Widths {
  const ridges: number[] = [];
  const isPeak = (at: number, step: number): boolean => {
    const here = distances[at];
    const before = distances[at - step];
    const after = distances[at + step];
    // Steep on both sides, or with a top two pixels wide: so not the shallow crease that runs into a corner.
    return here >= before && here > after && 2 * here - before - after >= RIDGE;
  };
  for (let y = 1; y < height - 1; y++) {
    const left = Math.max(1, Math.ceil(within?.lefts[y] ?? 0));
    const right = Math.min(width - 2, within?.rights[y] ?? width);
    for (let at = y * width + left; at <= y * width + right; at++) {
      if (distances[at] > 0 && (isPeak(at, 1) || isPeak(at, width))) ridges.push(distances[at]);
    }
  }
  const sorted = Float32Array.from(ridges).sort();
  // Specks and the gaps in lettering make many short ridges, so each counts by the root of its width.
  let left = sorted.reduce((sum, value) => sum + Math.sqrt(value), 0) / 2;
  const half = sorted.find((value) => {
    left -= Math.sqrt(value);
    return left <= 0;
  }) ?? 0;
  const usual = sorted.filter((value) =>
    value >= USUAL.least * half - 0.5 && value <= USUAL.most * half + 0.5
  );
  return { half, evenness: usual.length / (sorted.length || 1) };
}

/** Lines under this share of the walls' thickness are not walls. */
const THIN_LINE = 0.45;

/** The least radius that takes away a line of one or two pixels. */
const LEAST_RADIUS = 1.5;

/** Without its thin lines, at least this share of the ink must be left, or they were the walls. */
const LEAST_LEFT = 0.6;

/** The thick parts of `walls` alone, if it has both kinds. */
export function withoutThinLines(walls: Shades): Shades | undefined {
  const depths = distancesTo(walls, 0);
  const radius = Math.max(LEAST_RADIUS, THIN_LINE * usualDepth(depths));
  const fromCore = distancesTo(maskOf(walls, (at) => depths[at] > radius), 1);
  const thick = maskOf(
    walls,
    (at) => walls.pixels[at] === 1 && fromCore[at] <= Math.SQRT2 * radius,
  );
  const left = areaOf(thick) / areaOf(walls);
  return left > LEAST_LEFT && left < 1 ? thick : undefined;
}

/** Half the thickness of the walls that have most of the ink: across a wall, the mean depth is half of that. */
function usualDepth(depths: Float32Array): number {
  let sum = 0;
  let count = 0;
  for (let at = 0; at < depths.length; at++) {
    sum += depths[at];
    if (depths[at] > 0) count++;
  }
  return 2 * sum / count - 1;
}
