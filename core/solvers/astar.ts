/**
 * A*: expands first the cell whose route, by an estimate that is never too high, is shortest.
 *
 * @module
 */
import * as codes from "../grid/grid.ts";
import { openDistance, traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { MinHeap } from "../util/min_heap.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import { cheapestFirst } from "./dijkstra.ts";
import { GoalBox } from "./goal_box.ts";
import { isLattice } from "./lattice_check.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { EMPTY, GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = codes;
const { canEnter } = shared;

/** One search in progress. */
interface State {
  readonly grid: codes.Grid;
  readonly box: GoalBox;
  /** Each holds pairs: a direction, and the cell that it enters. */
  readonly stacks: IndexList[];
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
export function astar(search: Search): Outcome {
  const { grid, start, onProgress } = search;
  const box = new GoalBox(search);
  if (search.diagonal || search.prices) {
    const least = search.prices?.least ?? 1, diagonal = search.diagonal ?? false;
    return cheapestFirst(
      search,
      new MinHeap(),
      (at) =>
        least * openDistance(box.across(grid.columnOf(at)), box.down(grid.rowOf(at)), diagonal),
    );
  }

  const stacks = [new IndexList(), new IndexList(), new IndexList()];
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
    for (const stack of stacks) {
      if (stack.length + 8 * STEPS_PER_CALL > stack.items.length) makeRoom(stack, grid.cells);
    }
    onProgress?.(state.visited);
  } while (advance(state, STEPS_PER_CALL));
  const { at, heading, visited } = state;
  return at < 0 ? { visited } : { visited, route: traceBack(grid, start, at, heading) };
}

/** Expands cells. Returns false when it stands on a goal, or at -1 because none is left. */
function advance(state: State, stepsLeft: number): boolean {
  const { grid: { cells, stride, steps }, box, stacks, hops } = state;
  const left = box.left | 0, right = box.right | 0, top = box.top | 0, bottom = box.bottom | 0;
  let { at, heading, visited } = state;
  search: for (; stepsLeft > 0; stepsLeft--) {
    const row = ((at / stride) | 0) - 1, column = at - (row + 1) * stride;
    // A step towards the box goes on stack 0, one along it on 1, and one away from it on 2.
    offer(stacks[1 - +(row < top) + +(row >= bottom)], cells, at + stride, SOUTH);
    offer(stacks[1 - +(column > right) + +(column <= left)], cells, at - 1, WEST);
    offer(stacks[1 - +(row > bottom) + +(row <= top)], cells, at - stride, NORTH);
    offer(stacks[1 - +(column < left) + +(column >= right)], cells, at + 1, EAST);

    do {
      while (stacks[0].length === 0) {
        if (stacks[1].length + stacks[2].length === 0) {
          at = -1;
          break search;
        }
        stacks.push(stacks.shift()!);
      }
      const stack = stacks[0];
      at = stack.items[--stack.length];
      heading = stack.items[--stack.length];
      if (hops && cells[at] === EMPTY) {
        cells[at] = REACHED | heading;
        visited++;
        at += steps[heading];
      }
    } while (!canEnter(cells[at]));

    visited++;
    if (cells[at] === GOAL) break;
    cells[at] = REACHED | heading;
  }
  state.at = at;
  state.heading = heading;
  state.visited = visited;
  return stepsLeft === 0;
}

/** Stacks a step without a branch: it is always written, but counts only if it can be taken. */
function offer(stack: IndexList, cells: Uint8Array, next: number, direction: number): void {
  const { items, length } = stack, cell = cells[next];
  items[length] = direction;
  items[length + 1] = next;
  stack.length = length + ((+(cell === EMPTY) | +(cell === GOAL)) << 1);
}

/**
 * Drops the entries whose cells were reached by a better way, and grows only if that frees little.
 */
function makeRoom(stack: IndexList, cells: Uint8Array): void {
  const { items, length } = stack;
  stack.length = 0;
  for (let at = 0; at < length; at += 2) {
    if (!canEnter(cells[items[at + 1]])) continue;
    items[stack.length++] = items[at];
    items[stack.length++] = items[at + 1];
  }
  stack.reserve(stack.length + 8 * STEPS_PER_CALL);
}
