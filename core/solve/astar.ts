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
import { canStepDiagonally, isLattice } from "./_lattice_check.ts";
import { ThreeStacks } from "./queues/_three_stacks.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { EMPTY, GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = CODES;
const canEnter = shared.canEnter;
const cutsCorners = shared.cutsCorners;

/** One search in progress. */
interface State {
  readonly grid: Grid;
  readonly box: GoalBox;
  /** Each holds pairs: a direction, and the cell that it enters. */
  readonly stacks: ThreeStacks;
  /** On a lattice, each step passes a door and enters the room behind it. */
  readonly hops: boolean;
  at: number;
  heading: number;
  visited: number;
}

/**
 * The estimate is the number of moves to the box around the goals. A step changes that by 1 at the
 * most, so it adds 0, 1 or 2 to a route's estimated length. Three stacks, one for each, therefore
 * keep the frontier in order with no heap. Among equals, the newest cell goes first.
 */
export function astar(asked: Search): Outcome {
  const search = { ...asked, diagonal: cutsCorners(asked) || canStepDiagonally(asked) };
  const { grid, start, onProgress } = search;
  const box = new GoalBox(search);
  if (search.diagonal || search.prices) {
    if (hasFewLengths(search) && !cutsCorners(search)) return queuedSearch(search, box);
    const least = search.prices?.least ?? 1;
    const { diagonal } = search;
    return cheapestFirst(
      search,
      new MinHeap(),
      (at) =>
        least * openDistance(box.across(grid.columnOf(at)), box.down(grid.rowOf(at)), diagonal),
    );
  }

  const stacks = new ThreeStacks();
  const slice = sliceFor(grid.cells.length);
  const state: State = {
    grid,
    box,
    stacks,
    hops: isLattice(search),
    at: start,
    heading: 0,
    visited: 1,
  };
  do {
    stacks.reserve(8 * slice, (at) => canEnter(grid.cells[at]));
    onProgress?.(state.visited);
  } while (advance(state, slice));
  const { at, heading, visited } = state;
  return at < 0 ? { visited } : { visited, route: traceBack(grid, start, at, heading) };
}

/** Expands cells. Returns false when it stands on a goal, or at -1 because none is left. */
function advance(state: State, stepsLeft: number): boolean {
  const { grid: { cells, steps }, box, stacks: { items, tops, bottoms }, hops } = state;
  const stride = state.grid.stride | 0;
  const left = box.left | 0;
  const right = box.right | 0;
  const top = box.top | 0;
  const bottom = box.bottom | 0;
  let at = state.at | 0;
  let heading = state.heading | 0;
  let visited = state.visited | 0;
  search: for (; stepsLeft > 0; stepsLeft--) {
    const row = (at / stride | 0) - 1 | 0;
    const column = at - Math.imul(row + 1, stride) | 0;
    // A step towards the box goes on stack 0, one along it on 1, and one away from it on 2.
    offer(items, tops, 1 - +(row < top) + +(row >= bottom), cells, at + stride | 0, SOUTH);
    offer(items, tops, 1 - +(column > right) + +(column <= left), cells, at - 1 | 0, WEST);
    offer(items, tops, 1 - +(row > bottom) + +(row <= top), cells, at - stride | 0, NORTH);
    offer(items, tops, 1 - +(column < left) + +(column >= right), cells, at + 1 | 0, EAST);

    let cell: number;
    do {
      while (tops[0] === bottoms[0]) {
        if (tops[1] === bottoms[1] && tops[2] === bottoms[2]) {
          at = -1;
          break search;
        }
        rotate(tops);
        rotate(bottoms);
      }
      const pair = tops[0] - 2 | 0;
      tops[0] = pair;
      heading = items[pair];
      at = items[pair + 1 | 0];
      if (hops && cells[at] === EMPTY) {
        cells[at] = REACHED | heading;
        visited++;
        at = at + steps[heading] | 0;
      }
      cell = cells[at];
    } while (!canEnter(cell));

    visited++;
    if (cell === GOAL) break;
    cells[at] = REACHED | heading;
  }
  state.at = at;
  state.heading = heading;
  state.visited = visited;
  return stepsLeft === 0;
}

/** Stacks a step without a branch: it is always written, but counts only if it can be taken. */
function offer(
  items: Int32Array,
  tops: Int32Array,
  stack: number,
  cells: Uint8Array,
  next: number,
  direction: number,
): void {
  const top = tops[stack];
  items[top] = direction;
  items[top + 1 | 0] = next;
  tops[stack] = top + (+canEnter(cells[next]) << 1);
}

function rotate(three: Int32Array): void {
  const first = three[0];
  three[0] = three[1];
  three[1] = three[2];
  three[2] = first;
}
