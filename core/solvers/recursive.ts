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

export function recursive({ grid, start, onProgress }: Search): Outcome {
  const { cells, stride, steps } = grid;
  const path = new StepStack(), headings = path.newest;
  const state = { visited: 1, maxDepth: 0, stoppedAt: start };

  /**
   * Searches on from the cell `at`, and says whether to stop: because a goal lies this way, or
   * because the call stack is full and `resume` has to carry on from here.
   */
  function findGoal(at: number, depth: number): boolean {
    if (cells[at] === GOAL) return stop(at, depth);
    cells[at] = PATH; // For now.
    if (depth === state.maxDepth) return stop(at, depth);

    for (let heading: number; (heading = firstFreeSide(at)) !== NOWHERE;) {
      state.visited++;
      headings[depth] = heading;
      if (findGoal(at + steps[heading], depth + 1)) return true;
    }
    cells[at] = VISITED; // A dead end.
    return false;
  }

  function firstFreeSide(at: number): number {
    if (canEnter(cells[at + 1])) return EAST;
    if (canEnter(cells[at - stride])) return NORTH;
    if (canEnter(cells[at - 1])) return WEST;
    if (canEnter(cells[at + stride])) return SOUTH;
    return NOWHERE;
  }

  function stop(at: number, depth: number): true {
    state.stoppedAt = at;
    path.count = depth;
    return true;
  }

  /**
   * Lets the recursion go to any depth, and says whether there is more to do. A stop unwinds every
   * call, but the path still holds the way back, so each lost call can be made again. The sides
   * that it had tried are no longer free, and are passed over.
   */
  function resume(): boolean {
    path.prepare();
    state.maxDepth = path.count + MOST_CALLS;
    if (findGoal(state.stoppedAt, path.count)) {
      onProgress?.(state.visited);
      return cells[state.stoppedAt] !== GOAL;
    }
    if (path.length === 0) return false;
    state.stoppedAt -= steps[path.pop()];
    return true;
  }

  const isMarked = cells[start] === START;
  while (resume());
  if (isMarked) cells[start] = START;
  const { visited, stoppedAt } = state;
  return cells[stoppedAt] === GOAL ? { visited, route: routeOf(path, stoppedAt) } : { visited };
}
