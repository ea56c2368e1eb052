/** Depth-first search by recursion: east, north, west, south. @module */
import * as codes from "../grid/grid.ts";
import { routeOf } from "../grid/route.ts";
import { StepStack } from "../util/step_stack.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { GOAL, PATH, START, VISITED, EAST, NORTH, WEST, SOUTH } = codes;
const { canEnter } = shared;

const NOWHERE = -1;

/** The smallest call stack that this must fit is that of a browser's worker. */
const MOST_CALLS = 1000;

/** One search in progress. */
interface State {
  /** The heading of each step from the start: the way back. */
  readonly path: StepStack;
  visited: number;
  /** The depth at which the call stack is full. */
  maxDepth: number;
  stoppedAt: number;
}

/**
 * Searches on from the cell `at`, and says whether to stop: because a goal lies this way, or
 * because the call stack is full and `resume` has to carry on from here.
 */
type FindGoal = (at: number, depth: number) => boolean;

/** A closure, because V8 compiles its arrays in as constants: the first search is faster so. */
function goalFinder(
  cells: Uint8Array,
  stride: number,
  steps: Int32Array,
  headings: Uint8Array,
  state: State,
): FindGoal {
  return function findGoal(at, depth): boolean {
    if (cells[at] === GOAL) return stop(state, at, depth);
    cells[at] = PATH; // For now.
    if (depth === state.maxDepth) return stop(state, at, depth);

    for (let heading: number; (heading = firstFreeSide(cells, stride, at)) !== NOWHERE;) {
      state.visited++;
      headings[depth] = heading;
      if (findGoal(at + steps[heading], depth + 1)) return true;
    }
    cells[at] = VISITED; // A dead end.
    return false;
  };
}

function firstFreeSide(cells: Uint8Array, stride: number, at: number): number {
  if (canEnter(cells[at + 1])) return EAST;
  if (canEnter(cells[at - stride])) return NORTH;
  if (canEnter(cells[at - 1])) return WEST;
  if (canEnter(cells[at + stride])) return SOUTH;
  return NOWHERE;
}

function stop(state: State, at: number, depth: number): true {
  state.stoppedAt = at;
  state.path.count = depth;
  return true;
}

export function recursive(search: Search): Outcome {
  const { grid: { cells, stride, steps }, start } = search;
  const path = new StepStack(cells.length);
  const state: State = { path, visited: 1, maxDepth: 0, stoppedAt: start };
  const findGoal = goalFinder(cells, stride, steps, path.newest, state);
  const hasMarker = cells[start] === START;
  while (resume(search, state, findGoal));
  if (hasMarker) cells[start] = START;
  const { visited, stoppedAt } = state;
  return cells[stoppedAt] === GOAL ? { visited, route: routeOf(path, stoppedAt) } : { visited };
}

/**
 * Lets the recursion go to any depth, and says whether there is more to do. A stop unwinds every
 * call, but the path still holds the way back, so each lost call can be made again. The sides that
 * it had tried are no longer free, and are passed over.
 */
function resume({ grid, start, onProgress }: Search, state: State, findGoal: FindGoal): boolean {
  const { path } = state;
  path.prepare();
  state.maxDepth = path.count + MOST_CALLS;
  if (findGoal(state.stoppedAt, path.count)) {
    onProgress?.(state.visited);
    return grid.cells[state.stoppedAt] !== GOAL;
  }
  if (state.stoppedAt === start) return false;
  state.stoppedAt = backUp(grid, path, state.stoppedAt);
  return true;
}

/** Stands in for each lost call that has no side left to try, and would only mark a dead end. */
function backUp({ cells, stride, steps }: codes.Grid, path: StepStack, at: number): number {
  while (path.count > 0 && firstFreeSide(cells, stride, at) === NOWHERE) {
    cells[at] = VISITED;
    at -= steps[path.pop()];
  }
  return at;
}
