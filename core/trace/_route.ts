/** The way between two pixels of a plan, along the middle of its corridors. @module */
import { EMPTY, GOAL, Grid, START, WALL } from "../grid/grid.ts";
import { Prices } from "../grid/prices.ts";
import { cellsOf } from "../grid/route.ts";
import type { Spot } from "../image/picture.ts";
import { dijkstra } from "../solve/dijkstra.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { apart, isClear, spotAt } from "./_places.ts";

const DEAREST = 150;

/** A pixel costs 1, this more in the middle of a usual corridor, and this more under a letter. */
const NEARNESS = 2;
const CLUTTER = 40;

/** The line is averaged over so many half-widths each way, and at most so many pixels. */
const ROUNDING = { halves: 0.7, pixels: 60 };

/** It may be straightened by so many half-widths, and at least so many pixels. */
const STRAIGHTENING = { halves: 1 / 25, pixels: 0.2 };

const LONGEST_STRETCH = 2000;

/** Every pixel of the way. The nearer a wall, the dearer a pixel. */
export function searchPlan(plan: FloorPlan, from: number, to: number): number[] | undefined {
  const { width, height, half, clearance, clutter, regions: { labels } } = plan;
  if (labels[from] !== labels[to]) return undefined;
  if (from === to) return [from];
  const grid = Grid.filled(width, height, WALL);
  const prices = new Float64Array(grid.cells.length);
  const indexOf = (at: number): number => grid.index(at % width, Math.floor(at / width));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      const cell = grid.index(x, y);
      if (labels[at] !== labels[from]) continue;
      grid.cells[cell] = EMPTY;
      prices[cell] = Math.min(
        DEAREST,
        1 + NEARNESS * (half / clearance[at]) ** 2 + CLUTTER * clutter[at],
      );
    }
  }
  const start = indexOf(from);
  const goal = indexOf(to);
  grid.cells[start] = START;
  grid.cells[goal] = GOAL;
  const { route } = dijkstra({
    grid,
    start,
    goals: [goal],
    diagonal: true,
    prices: Prices.ofEach(prices, 1, DEAREST),
  });
  return Array.from(
    cellsOf(route!, start, grid.steps),
    (cell) => grid.rowOf(cell) * width + grid.columnOf(cell),
  );
}

/** A smooth line of few points, which keeps clear of the walls. */
export function smoothed(plan: FloorPlan, way: number[]): Spot[] {
  const spots = way.map((at) => spotAt(plan, at));
  const reach = Math.min(ROUNDING.pixels, Math.floor(ROUNDING.halves * plan.half));
  const rounded = spots.map((spot, at) => {
    const span = Math.min(reach, at, spots.length - 1 - at);
    const mean = meanOf(spots.slice(at - span, at + span + 1));
    // It may move only within the disc round it that has no wall.
    const share = Math.min(
      1,
      Math.max(0, plan.clearance[way[at]] - 1) / 2 / apart(spot, mean) || 0,
    );
    return { x: spot.x + share * (mean.x - spot.x), y: spot.y + share * (mean.y - spot.y) };
  });
  return simplified(
    rounded,
    Math.max(STRAIGHTENING.pixels, STRAIGHTENING.halves * plan.half),
    (from, to) => isClear(plan, from, to),
  );
}

function meanOf(spots: Spot[]): Spot {
  const sum = { x: 0, y: 0 };
  for (const { x, y } of spots) {
    sum.x += x;
    sum.y += y;
  }
  return { x: sum.x / spots.length, y: sum.y / spots.length };
}

/** Douglas and Peucker's method: drops the points that lie near a straight line which is allowed. */
function simplified(
  spots: Spot[],
  tolerance: number,
  allows: (from: Spot, to: Spot) => boolean,
): Spot[] {
  // Long lines are cut in advance, since the method can take the square of their length.
  const kept = [spots[0]];
  const ahead: number[] = [];
  for (let at = spots.length - 1; at > 0; at -= LONGEST_STRETCH) ahead.push(at);
  for (let first = 0; ahead.length > 0;) {
    const last = ahead[ahead.length - 1];
    const a = spots[first];
    const b = spots[last];
    const length = apart(a, b) || 1;
    let farthest = (first + last) >> 1;
    let most = 0;
    for (let at = first + 1; at < last; at++) {
      const off = Math.abs((b.x - a.x) * (spots[at].y - a.y) - (b.y - a.y) * (spots[at].x - a.x)) /
        length;
      if (off <= most) continue;
      farthest = at;
      most = off;
    }
    if (last > first + 1 && (most > tolerance || !allows(a, b))) ahead.push(farthest);
    else {
      first = ahead.pop()!;
      kept.push(spots[first]);
    }
  }
  return kept;
}
