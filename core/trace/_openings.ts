/** The gaps in a maze's outline. @module */
import { eachPixel, maskOf, piecesOf } from "../image/pieces.ts";
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { apart, spotAt } from "./_places.ts";

/** A maze with no way through has an opening in each of two regions. One under this share of the main is a pocket. */
const LARGE_REGION = 0.1;

/** In choosing an opening's middle, a pixel of clearance is worth so many towards its centre. */
const CLEARANCE_FIRST = 4;

/** Gaps that are this few half-widths apart, on foot, are one opening which something stands in. */
const ONE_OPENING = 9;

/** Beside two real openings, a gap with less clearance than this many half-widths is a crack. */
const CRACK = 0.5;

/** An outline with more gaps than this is none, and the rest need not be looked at. */
const MOST_GAPS = 60;

/** The middle of each stretch along which a large region meets the outside, in reading order. */
export function openingsOf(plan: FloorPlan): number[] {
  const { clearance, half } = plan;
  const openings: number[] = [];
  const near = new Set<number>();
  for (const at of gapsOf(plan).sort((a, b) => clearance[b] - clearance[a]).slice(0, MOST_GAPS)) {
    if (near.has(at) || openings.length >= 2 && clearance[at] < CRACK * half) continue;
    openings.push(at);
    for (const place of placesNear(plan, at, ONE_OPENING * half)) near.add(place);
  }
  return openings.sort((a, b) => a - b);
}

function gapsOf(plan: FloorPlan): number[] {
  const { width, outside, clearance, regions: { labels, list }, main } = plan;
  const isLarge = [false, ...list.map(({ area }) => area >= LARGE_REGION * main!.area)];
  const touches = (at: number): boolean => outside[at] === 1 && clearance[at] > 0;
  const isFront = (at: number): boolean =>
    isLarge[labels[at]] &&
    (touches(at - 1) || touches(at + 1) || touches(at - width) || touches(at + width));
  const fronts = piecesOf(maskOf(plan, isFront), true);
  return fronts.list.map((front) => {
    let best = -1;
    let most = -Infinity;
    eachPixel(fronts, front, width, (at) => {
      const merit = clearance[at] - apart(spotAt(plan, at), front.centre) / CLEARANCE_FIRST;
      if (merit <= most) return;
      best = at;
      most = merit;
    });
    return best;
  });
}

/** The pixels that are within so many steps inside the maze. */
function placesNear(
  { width, regions: { labels } }: FloorPlan,
  first: number,
  most: number,
): Iterable<number> {
  const steps = [1, -1, width, -width];
  const moves = new Map([[first, 0]]);
  breadthFirst(first, steps.length, (from, side) => {
    const next = from + steps[side];
    if (labels[next] === 0 || moves.has(next) || moves.get(from)! >= most) return NOWHERE;
    moves.set(next, moves.get(from)! + 1);
    return next;
  });
  return moves.keys();
}
