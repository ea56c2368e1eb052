/** What all solvers share: their signature, and the way back from a goal. @module */
import * as codes from "../grid.ts";
import type { Progress } from "../progress.ts";
import type { Route } from "../route.ts";
import { StepStack } from "../step_stack.ts";

// V8 folds a module's own constants into its code, but loads an imported one at every use. So each
// module with a hot loop takes copies like these.
const { DIRECTION_BITS, PATH } = codes;

/** A long search runs in slices: V8 compiles a loop best when its function is called often. */
export const STEPS_PER_CALL = 4096;

/** A question for a solver. The start holds `START`, and each goal `GOAL`. */
export interface Search {
  grid: codes.Grid;
  start: number;
  goals: readonly number[];
  diagonal?: boolean;
  onProgress?: Progress;
}

/** A solver's answer. */
export interface Outcome {
  /** How many cells the search reached, its start and goal included. */
  visited: number;
  /** Absent where there is no way. */
  route?: Route;
}

/**
 * Searches through `EMPTY` cells, in place, until it reaches a `GOAL`. It leaves the cells between
 * start and goal as `PATH`. The others that it reached are `VISITED`, or may still be `REACHED` if
 * the solver is one of those that find shortest paths.
 */
export type Solver = (search: Search) => Outcome;

/**
 * Follows the directions kept in `REACHED` cells back to the start, and marks them `PATH`.
 * `direction` is the step that entered `goal`.
 */
export function traceBack({ grid, start }: Search, goal: number, direction: number): Route {
  const { cells, steps } = grid;
  // A direction is a side, in two bits, and whether it slants: that is kept only once one does.
  const sides = new StepStack(), slants = new StepStack();
  let diagonals = 0;
  for (let at = goal;;) {
    sides.reserve(1);
    if (direction > 3) {
      slants.length = sides.length;
      slants.reserve(1);
      slants.push(1);
      diagonals++;
    }
    sides.push(direction & 3);
    at -= steps[direction];
    if (at === start) break;
    direction = cells[at] & DIRECTION_BITS;
    cells[at] = PATH;
  }
  const moves = sides.length;
  const directionAt = (position: number): number =>
    sides.at(position) | (position < slants.length ? slants.at(position) << 2 : 0);
  return { goal, moves, diagonals, direction: (move) => directionAt(moves - 1 - move) };
}
