/** Reasons not to believe what was seen. A refusal is better than a false route. @module */
import type { Spot } from "../image/picture.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import type { Ink } from "./_ink.ts";
import type { Marker } from "./_markers.ts";
import { apart, circleRound, indexOf, runsIn, spotAt } from "./_places.ts";
import type { View } from "./_views.ts";

/** Below this clarity, the picture has shades and no ink. */
const LEAST_CLARITY = 0.6;

/** At least this share of the spaces between walls must be of one width. */
const LEAST_EVENNESS = 0.4;

/** The smallest maze has six rooms, each two half-widths square. */
const LEAST_AREA = 24;

/** At least this share of the inside must hang together. */
const LEAST_TOGETHER = 0.2;

/** Why a view seems to hold no maze, as far as that shows without a plan. */
export function noCorridors({ ink, widths, isCoarse }: View): string | undefined {
  if (ink.clarity < LEAST_CLARITY) return "it has no clear walls";
  if (isCoarse) return "its lines are too fine";
  if (widths.evenness < LEAST_EVENNESS) {
    return "the spaces between its lines are too uneven for corridors";
  }
}

export function notAMaze(plan: FloorPlan): string | undefined {
  const { main, half } = plan;
  if (!main || main.area < LEAST_AREA * half * half) return "it has no corridors between its lines";
  if (mainShare(plan) < LEAST_TOGETHER) return "its spaces do not hang together";
}

/** How much of the inside is in the largest region. */
export function mainShare({ main, regions }: FloorPlan): number {
  return (main?.area ?? 0) / regions.list.reduce((sum, { area }) => sum + area, 0);
}

/** Ink with this share of a wall's least is a faint line. */
const FAINT = 0.7;

/** A way with less clearance than this many half-widths squeezes through a crack. */
const PINCH = 0.45;

/** A marker's fringe reaches so many of its radii, and two pixels more. */
const FRINGE = 1.5;

export function isByMarker(markers: Marker[], spot: Spot): boolean {
  return markers.some((marker) => apart(marker, spot) < marker.radius * FRINGE + 2);
}

/**
 * Where a way may have slipped through a wall that was not seen. The walls of a maze without loops
 * are one piece if it is closed, and otherwise at most two. So there is doubt only with more pieces beside the
 * way, and only at a faint line or a pinch.
 */
export function leakIn(
  plan: FloorPlan,
  ink: Ink,
  way: number[],
  markers: Marker[],
  openings: number,
): number | undefined {
  const { half, margin, clearance, clutter } = plan;
  const { amounts, threshold } = ink;
  const suspect = way.find((at, step) => {
    const spot = spotAt(plan, at);
    const { x, y } = spot;
    if (Math.min(step, way.length - 1 - step) < 2 * half) return false;
    if (isByMarker(markers, spot)) return false;
    const isFaint = amounts.pixels[(y - margin) * amounts.width + x - margin] > FAINT * threshold;
    return isFaint || clutter[at] === 1 || clearance[at] < PINCH * half - 0.5;
  });
  if (suspect === undefined) return undefined;
  const usualPieces = openings === 0 ? 1 : 2;
  return clutter[suspect] === 1 || piecesBeside(plan, way) > usualPieces ? suspect : undefined;
}

export function piecesBeside({ width, half, walls, ink }: FloorPlan, way: number[]): number {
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

/** The share of a way that may have the outside in sight beside it: no more than its two ends take. */
const MOST_IN_THE_OPEN = 0.2;

/** The outside is looked for within so many half-widths. */
const IN_SIGHT = 2.5;

/** Whether much of a way has no wall between it and the outside, or the picture's edge is all that walls it in. */
export function hugsHull({ width, half, walls, outside }: FloorPlan, way: number[]): boolean {
  const seesOutside = (at: number, step: number): boolean => {
    for (let reach = 1; reach < IN_SIGHT * half; reach++) {
      if (walls.pixels[at + reach * step] !== 0) return false;
      if (outside[at + reach * step] === 1) return true;
    }
    return false;
  };
  const inner = way.slice(Math.ceil(IN_SIGHT * half), -Math.ceil(IN_SIGHT * half));
  const open = inner.filter((at) => [1, -1, width, -width].some((step) => seesOutside(at, step)));
  return open.length > MOST_IN_THE_OPEN * inner.length;
}

/** A puzzle's route reaches across at least this share of it. */
const LEAST_SPAN = 0.3;

/** Whether a way stays in one corner, as that between two gaps beside a picture does. */
export function leavesMazeAside(plan: FloorPlan, way: number[]): boolean {
  const first = spotAt(plan, way[0]);
  return way.every((at) => apart(first, spotAt(plan, at)) < LEAST_SPAN * plan.main!.extent);
}

/** A maze's way is at least so many times as long as the straight line between its ends. */
const LEAST_DETOUR = 1.25;

export function hardlyBends(plan: FloorPlan, way: number[]): boolean {
  const spots = way.map((at) => spotAt(plan, at));
  const length = spots.slice(1).reduce((sum, spot, at) => sum + apart(spots[at], spot), 0);
  return length < LEAST_DETOUR * apart(spots[0], spots.at(-1)!);
}

/** Two markers of a pair differ in size by no more than this. */
const UNLIKE = 3;

export function lookAlike([one, other]: Marker[]): boolean {
  return Math.max(one.radius, other.radius) < UNLIKE * Math.min(one.radius, other.radius);
}

/** A marker's radius, in half-widths, from which it covers a post, and covers a whole wall. */
const REACHES = { post: 1.4, wall: 2.2 };

/** Whether a solid marker inside the maze is so large that walls run in under it. */
export function hidesWall(plan: FloorPlan, marker: Marker): boolean {
  const { half, walls, outside } = plan;
  const { radius, isSolid } = marker;
  const coversPost = isSolid && radius >= REACHES.post * half + 1;
  if (!coversPost || outside[indexOf(plan, marker)] === 1) return false;
  if (radius > REACHES.wall * half + 1) return true;
  const rim = circleRound(marker, radius + 2);
  return runsIn(rim.map((spot) => walls.pixels[indexOf(plan, spot)] === 1)) > 2;
}
