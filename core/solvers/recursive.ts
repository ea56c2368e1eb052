/** Depth-first search by recursion: east, north, west, south. @module */
import * as codes from "../grid/grid.ts";
import { traceBack } from "../grid/route.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { DIRECTION_BITS, GOAL, REACHED, VISITED, EAST, NORTH, WEST, SOUTH } = codes;
const { canEnter } = shared;

/** Two calls a cell. The smallest stack that it must fit is that of a browser's worker. */
const MAX_DEPTH = 1000;

/** One search in progress. */
interface State {
  readonly cells: Uint8Array;
  readonly stride: number;
  visited: number;
  /** The cell where the recursion last stopped, and the direction in which it was entered. */
  stoppedAt: number;
  stoppedHeading: number;
}

/**
 * Steps onto the cell `at`, and says whether the search can stop: because a goal lies this way,
 * or because the call stack is full and `recursive` has to carry on from here.
 */
function findGoal(state: State, at: number, heading: number, depth: number): boolean {
  const { cells } = state;
  state.visited++;
  if (cells[at] === GOAL) return stop(state, at, heading);

  cells[at] = REACHED | heading; // On the path for now. The heading is the way back.
  if (depth === MAX_DEPTH) return stop(state, at, heading);
  if (tryNeighbours(state, at, depth + 1)) return true;

  cells[at] = VISITED; // A dead end.
  return false;
}

function tryNeighbours(state: State, at: number, depth: number): boolean {
  const { cells, stride } = state;
  return canEnter(cells[at + 1]) && findGoal(state, at + 1, EAST, depth) ||
    canEnter(cells[at - stride]) && findGoal(state, at - stride, NORTH, depth) ||
    canEnter(cells[at - 1]) && findGoal(state, at - 1, WEST, depth) ||
    canEnter(cells[at + stride]) && findGoal(state, at + stride, SOUTH, depth);
}

function stop(state: State, at: number, heading: number): true {
  state.stoppedAt = at;
  state.stoppedHeading = heading;
  return true;
}

/**
 * Runs the recursion to any depth. Whenever it has unwound, the cells of its path still hold the
 * way back, so this loop can stand in for each call that was lost. It simply tries all four
 * neighbours again: those that were tried before are no longer `EMPTY`, and are passed over.
 */
export function recursive({ grid, start, onProgress }: Search): Outcome {
  const { cells, stride, steps } = grid;
  const state: State = { cells, stride, visited: 1, stoppedAt: 0, stoppedHeading: 0 };
  for (let at = start;;) {
    if (tryNeighbours(state, at, 1)) {
      at = state.stoppedAt;
      if (cells[at] === GOAL) break;
      onProgress?.(state.visited);
    } else if (at === start) {
      return { visited: state.visited };
    } else {
      const back = steps[cells[at] & DIRECTION_BITS];
      cells[at] = VISITED;
      at -= back;
    }
  }
  return {
    visited: state.visited,
    route: traceBack(grid, start, state.stoppedAt, state.stoppedHeading),
  };
}
