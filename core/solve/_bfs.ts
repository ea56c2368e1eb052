/** Breadth-first search: every cell one move away, then two, and so on. @module */
import { CODES, type Grid } from "../grid/grid.ts";
import { traceBack } from "../grid/route.ts";
import { compacted, IndexList } from "../util/index_list.ts";
import { sliceFor } from "../util/slices.ts";
import { queuedSearch } from "./_few_lengths.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { EMPTY, GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = CODES;
const isBesideGoal = shared.isBesideGoal;
const offerCell = shared.offerCell;

/** One search in progress. */
interface State {
  readonly grid: Grid;
  /** What waits to be expanded is from `head` on. */
  readonly queue: IndexList;
  head: number;
  visited: number;
  expanded: number;
  /** The goal, once it is found, and the step that entered it. */
  goal: number;
  heading: number;
}

/** Expands the queue up to position `stop`, or until it finds a goal. */
type Expand = (state: State, stop: number) => void;

/** Diagonal steps cost more than straight ones, so with them the search spreads by cost. */
export function bfs(search: Search): Outcome {
  return search.diagonal ? queuedSearch(search) : byMoves(search);
}

function byMoves({ grid, start, onProgress }: Search): Outcome {
  const queue = new IndexList();
  const slice = sliceFor(grid.cells.length);
  const state: State = { grid, queue, head: 0, visited: 1, expanded: 0, goal: -1, heading: 0 };
  queue.push(start);
  queue.reserve(8 * slice);
  let expand = cellExpander(grid.cells, grid.stride, queue.items);
  while (state.goal < 0 && state.head < queue.length) {
    const { items } = queue;
    state.head = compacted(queue, state.head);
    queue.reserve(4 * slice);
    if (queue.items !== items) expand = cellExpander(grid.cells, grid.stride, queue.items);
    expand(state, state.head + slice);
    onProgress?.(state.visited);
  }
  if (state.goal < 0) return { visited: state.visited };
  return {
    visited: state.visited + 1,
    expanded: state.expanded + 1, // The cell beside the goal is still at the queue's head.
    route: traceBack(grid, start, state.goal, state.heading),
  };
}

/**
 * Expands cell by cell, for as long as `queued` is the queue's array. In a process's first search, V8
 * compiles the closure's arrays in as constants. For later ones, they are read once into variables.
 */
function cellExpander(grid: Uint8Array, rowLength: number, queued: Int32Array): Expand {
  return (state, stop) => {
    const { queue } = state;
    const cells = grid;
    const items = queued;
    const stride = rowLength | 0;
    let head = state.head | 0;
    let tail = queue.length | 0;
    for (; head < tail && head < stop; head++) {
      const at = items[head];
      const east = cells[at + 1 | 0];
      const north = cells[at - stride | 0];
      const west = cells[at - 1 | 0];
      const south = cells[at + stride | 0];
      if (isBesideGoal(east, north, west, south)) break;
      tail = offerCell(items, tail, cells, at + 1 | 0, east, EAST);
      tail = offerCell(items, tail, cells, at - stride | 0, north, NORTH);
      tail = offerCell(items, tail, cells, at - 1 | 0, west, WEST);
      tail = offerCell(items, tail, cells, at + stride | 0, south, SOUTH);
    }
    state.visited += tail - queue.length;
    state.expanded += head - state.head;
    state.head = head;
    queue.length = tail;
    if (head < tail && head < stop) enterGoal(state, items[head]);
  };
}

/** The sides that come before the goal's are still reached. */
function enterGoal(state: State, at: number): void {
  const { cells, steps } = state.grid;
  let direction = EAST;
  for (; cells[at + steps[direction]] !== GOAL; direction++) {
    if (cells[at + steps[direction]] !== EMPTY) continue;
    cells[at + steps[direction]] = REACHED | direction;
    state.visited++;
  }
  state.goal = at + steps[direction];
  state.heading = direction;
}
