/** How wide the corridors of a mask are. Every later length is scaled by that. @module */
import type { Size } from "../raster/picture.ts";

export interface Widths {
  /** Half the usual width, in pixels. */
  half: number;
  /** The share of the corridors' length that has about that width. */
  evenness: number;
}

/** `distances` are to the nearest wall. Their ridges run along the middle of the corridors. */
export function widthsOf(distances: Float32Array, { width, height }: Size): Widths {
  const ridges: number[] = [],
    isPeak = (at: number, step: number): boolean => {
      const here = distances[at], before = distances[at - step], after = distances[at + step];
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
  const half = sorted.find((value) => (left -= Math.sqrt(value)) <= 0) ?? 0;
  const usual = sorted.filter((value) => value >= 0.6 * half - 0.5 && value <= 1.6 * half + 0.5);
  return { half, evenness: usual.length / (sorted.length || 1) };
}
