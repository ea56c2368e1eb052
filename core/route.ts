import type { StepStack } from "./step_stack.ts";

/** A way from a start to a goal, packed apart from the grid so that later edits cannot spoil it. */
export interface Route {
  /** The index of the goal that it reaches. */
  goal: number;
  steps: StepStack;
  /** Whether the last step is at the bottom of `steps`, as after tracing back from the goal. */
  lastFirst: boolean;
  /** How many of the steps are diagonal. */
  diagonals: number;
}

/** The length of a route: 1 a straight step, √2 a diagonal one. */
export function costOf({ steps, diagonals }: Route): number {
  return steps.length - diagonals + diagonals * Math.SQRT2;
}

/** The indexes of a route's cells, from `start` to the goal. `offsets` is the grid's `steps`. */
export function* cellsOf(route: Route, start: number, offsets: Int32Array): Generator<number> {
  const { steps, lastFirst } = route;
  let at = start;
  yield at;
  for (let move = 0; move < steps.length; move++) {
    yield at += offsets[steps.at(lastFirst ? steps.length - 1 - move : move)];
  }
}
