import { STEPS_PER_CALL } from "../util/slices.ts";
import { StepStack } from "../util/step_stack.ts";
import { CODES, type Grid } from "./grid.ts";

const { DIRECTION_BITS, PATH } = CODES;

/** A way from a start to a goal, packed apart from the grid so that later edits cannot spoil it. */
export interface Route {
  /** The index of the goal that it reaches. */
  goal: number;
  moves: number;
  /** How many of the moves are diagonal. */
  diagonals: number;
  /** What it costs, where cells have prices. */
  price?: number;
  /** The direction of a move, counting from 0 at the start. */
  direction(move: number): number;
}

/** The price of a route, or else its length: 1 a straight step, √2 a diagonal one. */
export function costOf({ moves, diagonals, price }: Route): number {
  return price ?? moves - diagonals + diagonals * Math.SQRT2;
}

/** The indexes of a route's cells, from `start` to the goal. `steps` are the grid's. */
export function* cellsOf(route: Route, start: number, steps: Int32Array): Generator<number> {
  let at = start;
  yield at;
  for (let move = 0; move < route.moves; move++) {
    at += steps[route.direction(move)];
    yield at;
  }
}

/** The cost of going so many columns and rows with no wall in the way. No route costs less. */
export function openDistance(across: number, down: number, diagonal: boolean): number {
  return across + down - (diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0);
}

/**
 * Follows the directions kept in `REACHED` cells back to the start, and marks them `PATH`.
 * `direction` is the step that entered `goal`.
 */
export function traceBack(grid: Grid, start: number, goal: number, direction: number): Route {
  const stack = new StepStack(grid.cells.length);
  const trace = { grid, start, at: goal, direction, stack, diagonals: 0 };
  while (trace.at !== start) stepBack(trace, STEPS_PER_CALL);
  const moves = stack.length;
  return {
    goal,
    moves,
    diagonals: trace.diagonals,
    direction: (move) => stack.at(moves - 1 - move),
  };
}

/** A trace in progress. */
interface Trace {
  readonly grid: Grid;
  readonly start: number;
  at: number;
  /** The step that entered `at`. */
  direction: number;
  readonly stack: StepStack;
  diagonals: number;
}

function stepBack(trace: Trace, stepsLeft: number): void {
  const { grid: { cells, steps }, stack } = trace;
  const start = trace.start | 0;
  const { newest } = stack;
  stack.prepare();
  let at = trace.at | 0;
  let direction = trace.direction | 0;
  let diagonals = 0;
  let count = stack.count | 0;
  for (; stepsLeft > 0; stepsLeft--) {
    diagonals += direction >> 2;
    newest[count++] = direction;
    at = at - steps[direction] | 0;
    if (at === start) break;
    direction = cells[at] & DIRECTION_BITS;
    cells[at] = PATH;
  }
  trace.at = at;
  trace.direction = direction;
  trace.diagonals += diagonals;
  stack.count = count;
}

/** The route of the straight steps on `stack`. */
export function routeOf(stack: StepStack, goal: number): Route {
  return { goal, moves: stack.length, diagonals: 0, direction: (move) => stack.at(move) };
}

/** The route from a cell to itself. */
export function noMoves(goal: number): Route {
  return { goal, moves: 0, diagonals: 0, direction: () => 0 };
}
