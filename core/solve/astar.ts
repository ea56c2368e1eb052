/**
 * A*: expands first the cell whose route, by an estimate that is never too high, is shortest.
 *
 * @module
 */
import { CODES, type Grid } from "../grid/grid.ts";
import { openDistance, traceBack } from "../grid/route.ts";
import { MinHeap } from "../util/min_heap.ts";
import { sliceFor } from "../util/slices.ts";
import { cheapestFirst } from "./_cheapest_first.ts";
import { hasFewLengths, queuedSearch } from "./_few_lengths.ts";
import { GoalBox } from "./_goal_box.ts";
import * as stacking from "./queues/_three_stacks.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { GOAL, REACHED, NORTH, WEST, SOUTH } = CODES;
const offerSides = stacking.offerSides;
const pop = stacking.pop;
const canEnter = shared.canEnter;
const cutsCorners = shared.cutsCorners;

/** One search in progress. */
interface State {
  readonly grid: Grid;
  readonly box: GoalBox;
  readonly stacks: stacking.ThreeStacks;
  at: number;
  visited: number;
}

/**
 * The estimate is the number of moves to the box around the goals. A step changes that by 1 at the
 * most, so it adds 0, 1 or 2 to a route's estimated length. Three stacks, one for each, therefore
 * keep the frontier in order with no heap. Among equals, the newest cell goes first.
 */
export function astar(search: Search): Outcome {
  const { grid, start, onProgress } = search;
  if (search.diagonal || search.prices) {
    const box = new GoalBox(grid, search.goals);
    if (hasFewLengths(search) && !cutsCorners(search)) return queuedSearch(search, box);
    const least = search.prices?.least ?? 1;
    const { diagonal = false } = search;
    return cheapestFirst(
      search,
      new MinHeap(),
      (at) =>
        least * openDistance(box.across(grid.columnOf(at)), box.down(grid.rowOf(at)), diagonal),
    );
  }

  const box = stacking.boxInRows(search.goals, grid.stride);
  const stacks = new stacking.ThreeStacks();
  const slice = sliceFor(grid.cells.length);
  const state: State = { grid, box, stacks, at: start, visited: 1 };
  do {
    stacks.reserve(8 * slice, (at) => canEnter(grid.cells[at]));
    onProgress?.(state.visited);
  } while (advance(state, slice));
  const { at, visited } = state;
  const heading = stacks.items[stacks.tops[0]];
  return at < 0 ? { visited } : { visited, route: traceBack(grid, start, at, heading) };
}

/** Expands cells. Returns false when it stands on a goal, or at -1 because none is left. */
function advance(state: State, stepsLeft: number): boolean {
  const { grid: { cells }, box, stacks } = state;
  const { items, tops } = stacks;
  const stride = state.grid.stride | 0;
  let at = state.at | 0;
  let nearest = tops[0];
  let visited = state.visited | 0;
  search: for (; stepsLeft > 0; stepsLeft--) {
    const open = +canEnter(cells[at + 1 | 0]) | +canEnter(cells[at - stride | 0]) << NORTH |
      +canEnter(cells[at - 1 | 0]) << WEST | +canEnter(cells[at + stride | 0]) << SOUTH;
    nearest = offerSides(stacks, box, nearest, open, at, stride);

    let cell: number;
    do {
      nearest = pop(stacks, nearest);
      if (nearest < 0) break search;
      at = items[nearest + 1 | 0];
      cell = cells[at];
    } while (!canEnter(cell));

    visited++;
    if (cell === GOAL) break;
    cells[at] = REACHED | items[nearest];
  }
  if (nearest >= 0) tops[0] = nearest;
  state.at = nearest < 0 ? -1 : at;
  state.visited = visited;
  return stepsLeft === 0;
}
