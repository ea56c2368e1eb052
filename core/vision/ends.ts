/** Where a route through a picture starts and ends. All places here are pixels of the plan. @module */
import type { Size, Spot } from "../raster/picture.ts";
import { eachPixel, maskOf, type Piece, piecesOf } from "../raster/pieces.ts";
import type { Plan } from "./plan.ts";

/** How the ends of a traced route were found. */
export type EndsBy = "given" | "markers" | "openings" | "centre";

export interface Ends {
  start: number;
  goal: number;
  by: EndsBy;
}

export function spotAt({ width }: Size, at: number): Spot {
  return { x: at % width, y: Math.floor(at / width) };
}

export function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Whether the straight line between two places keeps more than `room` from every wall. */
export function isClear({ width, clearance }: Plan, from: Spot, to: Spot, room = 0): boolean {
  const count = Math.ceil(3 * apart(from, to));
  for (let step = 0; step <= count; step++) {
    const share = step / (count || 1);
    const x = from.x + share * (to.x - from.x);
    const y = from.y + share * (to.y - from.y);
    if (!(clearance[Math.round(y) * width + Math.round(x)] > room)) return false;
  }
  return true;
}

/** The middle of each stretch along which a large region meets the outside, in reading order. */
export function openingsOf(plan: Plan): number[] {
  const { width, outside, clearance, half, regions: { labels, list }, main } = plan;
  // A maze with no way through has an opening in each of two regions.
  const isLarge = [false, ...list.map(({ area }) => 10 * area >= main!.area)];
  const touches = (at: number): boolean => outside[at] === 1 && clearance[at] > 0;
  const fronts = piecesOf(
    maskOf(plan, (at) =>
      isLarge[labels[at]] &&
      (touches(at - 1) || touches(at + 1) || touches(at - width) || touches(at + width))),
    true,
  );
  const middles = fronts.list.map((front) => {
    let best = -1;
    let most = -Infinity;
    eachPixel(fronts, front, width, (at) => {
      const merit = clearance[at] - apart(spotAt(plan, at), front.centre) / 4;
      if (merit > most) [best, most] = [at, merit];
    });
    return best;
  }).sort((a, b) => clearance[b] - clearance[a]);
  // A notch in the outline may part one opening in two.
  const openings: number[] = [];
  for (const at of middles.slice(0, 200)) {
    const here = spotAt(plan, at);
    const isSame = (other: Spot): boolean =>
      apart(here, other) < 5 * half && isClear(plan, here, other) &&
      Math.min(clearance[at], clearance[other.y * width + other.x]) < 0.7 * half;
    if (!openings.some((other) => isSame(spotAt(plan, other)))) openings.push(at);
  }
  return openings.sort((a, b) => a - b);
}

/** The middle of a room at the centre of the maze, which is wider than any other place in it. */
export function centralRoom(plan: Plan): number | undefined {
  const { main, regions, clearance, half, width } = plan;
  if (!main) return undefined;
  let best = -1;
  let merit = 0;
  let elsewhere = 0;
  const isCentral = (at: number): boolean =>
    apart(spotAt(plan, at), main.centre) < 0.15 * main.extent;
  eachPixel(regions, main, width, (at) => {
    if (clearance[at] < 1.4 * half) return;
    const own = clearance[at] - apart(spotAt(plan, at), main.centre) / 50;
    if (isCentral(at) && own > merit) [best, merit] = [at, own];
  });
  if (best < 0) return undefined;
  const room = spotAt(plan, best);
  eachPixel(regions, main, width, (at) => {
    if (clearance[at] > elsewhere && apart(spotAt(plan, at), room) > 2 * clearance[best]) {
      elsewhere = clearance[at];
    }
  });
  return clearance[best] >= 1.5 * half && clearance[best] >= 1.05 * elsewhere ? best : undefined;
}

/**
 * Where a route reaches a place: there, or beside it in its corridor. A place outside is reached at
 * the opening that it points to, which must be within `reach`. A marker has its `ownRadius`.
 */
export function entryPoint(
  plan: Plan,
  place: Spot,
  openings: number[],
  reach: number,
  ownRadius = 0,
): number | undefined {
  const { width, height, half, outside, clearance, regions: { labels, list } } = plan;
  const origin = Math.round(place.y) * width + Math.round(place.x);
  const radius = Math.ceil(1.5 * half) + 1;
  // A pocket in the outline is no part of the maze, and nor is the inside of an arrow that has an outline.
  const verdicts = new Map<number, boolean>();
  const counts = (at: number): boolean => {
    const region = list[labels[at] - 1];
    if (region && !verdicts.has(region.label)) {
      const isArrow = region.extent > 2.5 * half && region.extent < 2.5 * ownRadius;
      verdicts.set(
        region.label,
        !isArrow && (region.area > 12 * half * half || !isPocket(plan, region)),
      );
    }
    return region !== undefined && verdicts.get(region.label)!;
  };
  let best: number | undefined;
  let least = Infinity;
  for (
    let y = Math.max(0, Math.round(place.y) - radius);
    y <= Math.min(height - 1, place.y + radius);
    y++
  ) {
    for (
      let x = Math.max(0, Math.round(place.x) - radius);
      x <= Math.min(width - 1, place.x + radius);
      x++
    ) {
      const distance = apart({ x, y }, place);
      if (
        distance >= least || !counts(y * width + x) ||
        clearance[origin] > 0 && !isClear(plan, place, { x, y })
      ) continue;
      [best, least] = [y * width + x, distance];
    }
  }
  if (best !== undefined && (outside[origin] === 0 || labels[best] === plan.main?.label)) {
    return best;
  }
  const byDistance = openings.map((at) => ({ at, distance: apart(spotAt(plan, at), place) })).sort((
    a,
    b,
  ) => a.distance - b.distance);
  const [first, second] = byDistance;
  return first && first.distance <= reach && !(second?.distance < 1.3 * first.distance)
    ? first.at
    : undefined;
}

function isPocket({ regions, outside, width }: Plan, piece: Piece): boolean {
  let touches = false;
  eachPixel(
    regions,
    piece,
    width,
    (at) => {
      touches ||= outside[at - 1] + outside[at + 1] + outside[at - width] + outside[at + width] > 0;
    },
  );
  return touches;
}

/** Two markers; else two openings; else one opening, and a marker or a central room. `marked` are the markers' entry points. */
export function chooseEnds(plan: Plan, marked: number[], openings: number[]): Ends | undefined {
  const isNear = (a: number, b: number): boolean =>
    apart(spotAt(plan, a), spotAt(plan, b)) < 3 * plan.half;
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
  const entrance = openings.length === 1 ? openings[0] : undefined;
  const centre = entrance !== undefined && inner.length === 0 ? centralRoom(plan) : undefined;
  return centre === undefined ? undefined : { start: entrance!, goal: centre, by: "centre" };
}
