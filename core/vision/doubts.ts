/** Reasons not to believe what was seen. A refusal is better than a false route. @module */
import type { Shades } from "../raster/picture.ts";
import { apart, type Ends, spotAt } from "./ends.ts";
import type { Ink } from "./ink.ts";
import type { Marker } from "./markers.ts";
import type { Plan } from "./plan.ts";
import type { Widths } from "./widths.ts";

/** Why the picture seems to hold no maze. */
export function notAMaze(plan: Plan, ink: Ink, { evenness }: Widths): string | undefined {
  const { main, half } = plan;
  if (ink.clarity < 0.6) return "it has no clear walls";
  if (!main || main.area < 24 * half * half) return "it has no corridors between its lines";
  if (evenness < 0.4) return "the spaces between its lines are too uneven for corridors";
  if (mainShare(plan) < 0.2) return "its spaces do not hang together";
}

/** How much of the inside is in the largest region. */
export function mainShare({ main, regions }: Plan): number {
  return (main?.area ?? 0) / regions.list.reduce((sum, { area }) => sum + area, 0);
}

/**
 * Where a way may have slipped through a wall that was not seen. A maze without loops has just two
 * wall pieces beside its route, so there is doubt only with more, and only at a faint line or a pinch.
 */
export function leakIn(plan: Plan, ink: Ink, way: number[], markers: Marker[]): number | undefined {
  const { half, margin, clearance, clutter } = plan;
  const { amounts, threshold } = ink;
  const suspect = way.find((at, step) => {
    const spot = spotAt(plan, at);
    const { x, y } = spot;
    if (Math.min(step, way.length - 1 - step) < 2 * half) return false;
    if (markers.some((marker) => apart(marker, spot) < marker.radius * 1.5 + 2)) return false;
    const isFaint = amounts.pixels[(y - margin) * amounts.width + x - margin] > 0.7 * threshold;
    return isFaint || clutter[at] === 1 || clearance[at] < 0.45 * half - 0.5;
  });
  return suspect !== undefined && (clutter[suspect] === 1 || piecesBeside(plan, way) > 2)
    ? suspect
    : undefined;
}

function piecesBeside({ width, half, walls, ink }: Plan, way: number[]): number {
  const labels = new Set<number>();
  for (const at of way) {
    for (const step of [1, -1, width, -width]) {
      let reach = 1;
      while (reach < 2 * half && walls.pixels[at + reach * step] === 0) reach++;
      if (walls.pixels[at + reach * step] === 1) labels.add(ink.labels[at + reach * step]);
    }
  }
  return labels.size;
}

/** Whether walls meet the picture's edge on three sides or more, as they do where that is the outer wall. */
export function meetsEdges({ width, height, pixels }: Shades): boolean {
  const meets = (first: number, step: number, length: number): boolean => {
    let count = 0;
    for (let at = 0; at < length; at++) count += pixels[first + at * step];
    return count > 0.03 * length;
  };
  const sides = [
    meets(0, 1, width),
    meets((height - 1) * width, 1, width),
    meets(0, width, height),
    meets(width - 1, width, height),
  ];
  return sides.filter(Boolean).length >= 3;
}

/** Whether a solid marker inside the maze is so large that walls run in under it. */
export function hidesWall(plan: Plan, marker: Marker): boolean {
  const { width, half, walls, outside } = plan;
  const { x, y, radius } = marker;
  if (
    !marker.isSolid || radius < 1.4 * half + 1 ||
    outside[Math.round(y) * width + Math.round(x)] === 1
  ) return false;
  const count = Math.ceil(8 * radius);
  const rim = Array.from({ length: count }, (_, step) => {
    const angle = 2 * Math.PI * step / count;
    return walls
      .pixels[
        Math.round(y + (radius + 2) * Math.sin(angle)) * width +
        Math.round(x + (radius + 2) * Math.cos(angle))
      ];
  });
  return rim.filter((pixel, at) => pixel === 1 && rim.at(at - 1) === 0).length > 2 ||
    radius > 2.2 * half + 1;
}

/** Whether a solid marker lies on one of the ends, and reaches past the corridor there. */
export function overlapsWalls(plan: Plan, marker: Marker, { start, goal }: Ends): boolean {
  const { radius, isSolid = false } = marker;
  return isSolid && radius > 1.2 * plan.half + 1 &&
    [start, goal].some((at) => apart(marker, spotAt(plan, at)) < radius + plan.half);
}
