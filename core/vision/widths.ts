/** How wide the corridors of a mask are. Every later length is scaled by that. @module */
import { distancesTo } from "../raster/distances.ts";
import type { Shades, Size } from "../raster/picture.ts";
import { maskOf } from "../raster/pieces.ts";

export interface Widths {
  /** Half the usual width, in pixels. */
  half: number;
  /** The share of the corridors' length that has about that width. */
  evenness: number;
}

/** `distances` are to the nearest wall. Their ridges run along the middle of the corridors. */
export function widthsOf(distances: Float32Array, { width, height }: Size): Widths {
  const ridges: number[] = [];
  const isPeak = (at: number, step: number): boolean => {
    const here = distances[at];
    const before = distances[at - step];
    const after = distances[at + step];
    // Steep on both sides, or with a top two pixels wide: so not the shallow crease that runs into a corner.
    return here >= before && here > after && 2 * here - before - after >= 0.95;
  };
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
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
  const usual = sorted.filter((value) => value >= 0.6 * half - 0.5 && value <= 1.6 * half + 0.5);
  return { half, evenness: usual.length / (sorted.length || 1) };
}

/** The thick parts of `walls` alone, if those still make a maze of the same corridors. The rest was a grid. */
export function withoutGridLines(
  walls: Shades,
  half: number,
): { walls: Shades; widths: Widths } | undefined {
  const radius = Math.max(1.5, 0.35 * half);
  const depths = distancesTo(walls, 0);
  const fromCore = distancesTo(maskOf(walls, (at) => depths[at] > radius), 1);
  const blocks = maskOf(
    walls,
    (at) => walls.pixels[at] === 1 && fromCore[at] <= Math.SQRT2 * radius,
  );
  const area = ({ pixels }: Shades): number => pixels.reduce((sum, pixel) => sum + pixel, 0);
  const widths = widthsOf(distancesTo(blocks, 1), blocks);
  return area(blocks) > 0.7 * area(walls) && widths.evenness > 0.6 && widths.half < 1.8 * half
    ? { walls: blocks, widths }
    : undefined;
}
