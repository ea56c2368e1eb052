/** Where a route through a picture starts and ends. All places here are pixels of the plan. @module */
import type { Spot } from "../image/picture.ts";
import { eachPixel, type Piece } from "../image/pieces.ts";
import { figuresIn } from "./_figures.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { apart, indexOf, isClear, spotAt } from "./_places.ts";

/** A central room lies within this share of the maze's size from its middle. */
const CENTRAL = 0.15;

/** In half-widths: a crossing of corridors has a clearance of 1.4, and a room at least 1.5. */
const CROSSING = 1.4;
const ROOM = 1.5;

/** It must be so much wider than any other place. Of equals, so many pixels nearer the middle count as one wider. */
const WIDEST_BY = 1.05;
const WIDTH_FIRST = 50;

/** A place on a wall means the corridor within so many half-widths. */
const BESIDE = 1.5;

/** The inside of an outlined arrow is longer than so many half-widths, and shorter than so many of its radii. */
const ARROW = 2.5;

/** A region under so many square half-widths that meets the outside is a pocket. */
const POCKET = 12;

/** A place points at an opening only if the next is so many times as far. */
const CLEARLY_NEARER = 1.3;

/** A marker within so many half-widths of an opening marks that. */
const AT_OPENING = 3;

/** Something touches a corridor that is within so many of its radii, and so many half-widths more. */
const TOUCHING = { radii: 1.5, halves: 3 };

/** How the ends of a traced route were found. */
export type EndsBy = "given" | "markers" | "openings" | "centre";

export interface Ends {
  start: number;
  goal: number;
  by: EndsBy;
}

/** The middle of a room at the centre of the maze, which is wider than any other place in it. */
export function centralRoom(plan: FloorPlan): number | undefined {
  const { main, regions, clearance, half, width } = plan;
  if (!main) return undefined;
  let best = -1;
  let merit = 0;
  let elsewhere = 0;
  const isCentral = (at: number): boolean =>
    apart(spotAt(plan, at), main.centre) < CENTRAL * main.extent;
  eachPixel(regions, main, width, (at) => {
    if (clearance[at] < CROSSING * half) return;
    const own = clearance[at] - apart(spotAt(plan, at), main.centre) / WIDTH_FIRST;
    if (!isCentral(at) || own <= merit) return;
    best = at;
    merit = own;
  });
  if (best < 0) return undefined;
  const room = spotAt(plan, best);
  eachPixel(regions, main, width, (at) => {
    if (clearance[at] > elsewhere && apart(spotAt(plan, at), room) > 2 * clearance[best]) {
      elsewhere = clearance[at];
    }
  });
  return clearance[best] >= ROOM * half && clearance[best] >= WIDEST_BY * elsewhere
    ? best
    : undefined;
}

/**
 * Where a route reaches a place: there, or beside it in its corridor. A place outside is reached at
 * the opening that it points to, which must be within `reach`. A marker has its `ownRadius`.
 */
export function entryPoint(
  plan: FloorPlan,
  place: Spot,
  openings: number[],
  reach: number,
  ownRadius = 0,
): number | undefined {
  const nearest = nearestFloor(plan, place, ownRadius);
  const isInside = plan.outside[indexOf(plan, place)] === 0;
  if (nearest !== undefined && (isInside || plan.regions.labels[nearest] === plan.main?.label)) {
    return nearest;
  }
  const [first, second] = openings
    .map((at) => ({ at, distance: apart(spotAt(plan, at), place) }))
    .sort((a, b) => a.distance - b.distance);
  if (!first || first.distance > reach) return undefined;
  return second && second.distance < CLEARLY_NEARER * first.distance ? undefined : first.at;
}

/** The nearest pixel of the maze's floor. From a place that is on no wall, it must be in sight. */
function nearestFloor(plan: FloorPlan, place: Spot, ownRadius: number): number | undefined {
  const { width, height, half, clearance, regions } = plan;
  const isOffWall = clearance[indexOf(plan, place)] > 0;
  const verdicts = new Map([[0, false]]);
  const isFloor = (label: number): boolean => {
    if (!verdicts.has(label)) {
      verdicts.set(label, isPartOfMaze(plan, regions.list[label - 1], ownRadius));
    }
    return verdicts.get(label)!;
  };
  const radius = Math.ceil(BESIDE * half) + 1;
  const left = Math.max(0, Math.round(place.x) - radius);
  const right = Math.min(width - 1, place.x + radius);
  const top = Math.max(0, Math.round(place.y) - radius);
  const bottom = Math.min(height - 1, place.y + radius);
  let nearest: number | undefined;
  let least = Infinity;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const distance = apart({ x, y }, place);
      if (distance >= least || !isFloor(regions.labels[y * width + x])) continue;
      if (isOffWall && !isClear(plan, place, { x, y })) continue;
      nearest = y * width + x;
      least = distance;
    }
  }
  return nearest;
}

/** A pocket in the outline is none, and nor is the inside of an arrow that has an outline. */
function isPartOfMaze(plan: FloorPlan, region: Piece, markerRadius: number): boolean {
  const { half } = plan;
  const isArrow = region.extent > ARROW * half && region.extent < ARROW * markerRadius;
  const isPocket = region.area <= POCKET * half * half && meetsOutside(plan, region);
  return !isArrow && !isPocket;
}

function meetsOutside({ regions, outside, width }: FloorPlan, region: Piece): boolean {
  let meets = false;
  eachPixel(regions, region, width, (at) => {
    meets ||= outside[at - 1] + outside[at + 1] + outside[at - width] + outside[at + width] > 0;
  });
  return meets;
}

/** The place in the main region that is nearest to something round, if that nearly touches it. */
export function roomBeside(plan: FloorPlan, middle: Spot, radius: number): number | undefined {
  let best: number | undefined;
  let least = TOUCHING.radii * radius + TOUCHING.halves * plan.half;
  if (!plan.main) return undefined;
  eachPixel(plan.regions, plan.main, plan.width, (at) => {
    const distance = apart(spotAt(plan, at), middle);
    if (distance >= least) return;
    best = at;
    least = distance;
  });
  return best;
}

/** Beside the only figure that stands free in the maze, such as a cheese for the mouse. */
function byFigure(plan: FloorPlan): number | undefined {
  const figures = figuresIn(plan);
  if (figures.length === 1) return roomBeside(plan, figures[0].centre, figures[0].extent / 2);
}

/** Two markers; else two openings; else one opening, and a marker or a central room. `marked` are the markers' entry points. */
export function chooseEnds(
  plan: FloorPlan,
  marked: number[],
  openings: number[],
): Ends | undefined {
  const isNear = (a: number, b: number): boolean =>
    apart(spotAt(plan, a), spotAt(plan, b)) < AT_OPENING * plan.half;
  if (marked.length === 2 && marked[0] !== marked[1]) {
    return { start: marked[0], goal: marked[1], by: "markers" };
  }
  const inner = marked.filter((at) => !openings.some((opening) => isNear(at, opening)));
  // A lone marker inside means that its twin was missed, or that one of the openings is none.
  if (openings.length === 2 && inner.length !== 1) {
    return { start: openings[0], goal: openings[1], by: "openings" };
  }
  if (openings.length === 1 && inner.length === 1) {
    return { start: openings[0], goal: inner[0], by: "markers" };
  }
  if (openings.length !== 1 || inner.length > 0) return undefined;
  const centre = centralRoom(plan) ?? byFigure(plan);
  return centre === undefined ? undefined : { start: openings[0], goal: centre, by: "centre" };
}
