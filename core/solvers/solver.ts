/** What all solvers share: their signature, and the way back from a goal. @module */
import { DIRECTION_BITS, type Grid, PATH } from "../grid.ts";
import type { Progress } from "../progress.ts";
import type { Route } from "../route.ts";
import { StepStack } from "../step_stack.ts";

/** A question for a solver. The start holds `START`, and each goal `GOAL`. */
export interface Search {
  grid: Grid;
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
export function traceBack(
  { grid: { cells, steps: offsets }, start, diagonal }: Search,
  goal: number,
  direction: number,
): Route {
  const steps = new StepStack(diagonal);
  let diagonals = 0;
  for (let at = goal;;) {
    steps.push(direction);
    diagonals += direction >> 2;
    at -= offsets[direction];
    if (at === start) return { goal, steps, lastFirst: true, diagonals };
    direction = cells[at] & DIRECTION_BITS;
    cells[at] = PATH;
  }
}
