/**
 * Dijkstra's algorithm and A*, where a step can have only a few lengths. The frontier carries the
 * costs, so none is kept for a cell: it may wait there several times, and the first time counts.
 *
 * @module
 */
import { CODES, OFFSETS } from "../grid/grid.ts";
import { cellsOf, traceBack } from "../grid/route.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import type { GoalBox } from "./_goal_box.ts";
import { type StepQueue, StepQueues } from "./queues/_step_queues.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { GOAL, REACHED, isOpen } = CODES;
const canEnter = shared.canEnter;

const ACROSS = Int8Array.from(OFFSETS, ([across]) => across);
const DOWN = Int8Array.from(OFFSETS, ([, down]) => down);

/** A step changes the longer and the shorter side of the way to the goals by -1, 0 or 1 each. */
const CHANGES = 9;
const NO_CHANGE = 4;

/** A length as small as this, beside the least price, is only an error of rounding. */
const ROUNDING = 1e-12;

/** One search in progress. */
interface State {
  readonly search: Search;
  readonly box?: GoalBox;
  readonly frontier: StepQueues;
  /** By the kind of step and its change. */
  readonly queues: StepQueue[];
  visited: number;
}

/** A step's kind is that of its cell's price, or else whether it is diagonal. */
export function hasFewLengths({ prices, diagonal }: Search): boolean {
  return !prices || prices.areFew && !diagonal;
}

/** With the `box` of the goals, it is A*: a step's length is what it adds to the estimate of the whole route. */
export function queuedSearch(search: Search, box?: GoalBox): Outcome {
  const { grid, start, prices, onProgress } = search;
  const frontier = new StepQueues();
  const state: State = { search, box, frontier, queues: queuesOf(search, frontier), visited: 1 };
  frontier.place = start;
  while (expand(state, STEPS_PER_CALL)) onProgress?.(state.visited);
  const { visited } = state;
  if (grid.cells[frontier.place] !== GOAL) return { visited };
  const route = traceBack(grid, start, frontier.place, frontier.direction);
  if (!prices) return { visited, route };
  let price = 0;
  for (const at of cellsOf(route, start, grid.steps)) if (at !== start) price += prices.at(at);
  return { visited, route: { ...route, price } };
}

function queuesOf({ prices, diagonal }: Search, frontier: StepQueues): StepQueue[] {
  const least = prices?.least ?? 1;
  const slant = diagonal ? Math.SQRT2 - 1 : 1;
  const queues: StepQueue[] = [];
  for (const cost of prices?.values ?? [1, Math.SQRT2]) {
    for (let change = 0; change < CHANGES; change++) {
      const length = cost + least * (Math.floor(change / 3) - 1 + slant * (change % 3 - 1));
      queues.push(frontier.queueFor(length < ROUNDING * least ? 0 : length));
    }
  }
  return queues;
}

/** Returns false when it has taken a goal, or nothing is left. */
function expand(state: State, stepsLeft: number): boolean {
  const { search: { grid, prices, diagonal }, box, frontier, queues } = state;
  const { cells, steps } = grid;
  const stride = grid.stride | 0;
  let visited = state.visited | 0;
  search: for (; stepsLeft > 0; stepsLeft--) {
    const { place, key } = frontier;
    const row = (place / stride | 0) - 1 | 0;
    const column = place - Math.imul(row + 1, stride) | 0;
    for (let ways = waysFrom(cells, place, stride, diagonal); ways !== 0; ways &= ways - 1) {
      const direction = 31 - Math.clz32(ways & -ways);
      const next = place + steps[direction] | 0;
      if (!canEnter(cells[next])) continue;
      const kind = prices ? prices.kinds[next] : direction >> 2;
      const change = box ? changeBy(box, column, row, direction) : NO_CHANGE;
      queues[CHANGES * kind + change].push(key, next, direction);
    }
    do {
      if (!frontier.take()) break search;
    } while (cells[frontier.place] >= REACHED);
    visited++;
    if (cells[frontier.place] === GOAL) break;
    cells[frontier.place] = REACHED | frontier.direction;
  }
  state.visited = visited;
  return stepsLeft === 0;
}

/** As bits: the free sides, and each diagonal that lies between two open ones. */
function waysFrom(cells: Uint8Array, at: number, stride: number, diagonal?: boolean): number {
  const east = cells[at + 1 | 0];
  const north = cells[at - stride | 0];
  const west = cells[at - 1 | 0];
  const south = cells[at + stride | 0];
  const free = +canEnter(east) | +canEnter(north) << 1 | +canEnter(west) << 2 |
    +canEnter(south) << 3;
  if (!diagonal) return free;
  const open = +isOpen(east) | +isOpen(north) << 1 | +isOpen(west) << 2 | +isOpen(south) << 3;
  return free | (open & (open >> 1 | open << 3)) << 4;
}

function changeBy(box: GoalBox, column: number, row: number, direction: number): number {
  const across = box.across(column);
  const down = box.down(row);
  const nextAcross = box.across(column + ACROSS[direction]);
  const nextDown = box.down(row + DOWN[direction]);
  const longer = Math.max(nextAcross, nextDown) - Math.max(across, down);
  const shorter = Math.min(nextAcross, nextDown) - Math.min(across, down);
  return NO_CHANGE + 3 * longer + shorter;
}
