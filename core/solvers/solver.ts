/** What all solvers share: their signature, and where they may step. @module */
import type { Grid } from "../grid/grid.ts";
import type { Places } from "../grid/marks.ts";
import type { Prices } from "../grid/prices.ts";
import { noMoves, type Route } from "../grid/route.ts";
import type { Progress } from "../util/progress.ts";

/**
 * Whether a search may step onto `cell`: whether it is `EMPTY` or `GOAL`. Of all that a cell can
 * hold, only those two pass this one test, which is quicker than two.
 */
export function canEnter(cell: number): boolean {
  return (cell + 1 & 0b10010110) === 0;
}

/** How one may move. */
export interface Rules {
  diagonal?: boolean;
  prices?: Prices;
}

/** A question for a solver. The start holds `START`, and each goal `GOAL`. */
export interface Search extends Rules {
  grid: Grid;
  start: number;
  goals: Places;
  onProgress?: Progress;
  /** A solver that `walks` tells it each cell that it steps onto. */
  onStep?: (at: number) => void;
}

/** A solver's answer. */
export interface Outcome {
  /** How many cells the search reached, its start and goal included. */
  visited: number;
  /** Absent where there is no way. */
  route?: Route;
  /** From the solvers that work as a person would: all that was walked or filled. */
  steps?: number;
  /** It stopped without showing that there is no way. */
  gaveUp?: true;
}

/** The outcome where the start is a goal, which no solver is asked for. */
export function alreadyThere(goal: number): Outcome {
  return { visited: 1, route: noMoves(goal) };
}

/**
 * Searches through `EMPTY` cells, in place, until it reaches a `GOAL`. It leaves the cells between
 * start and goal as `PATH`. The others that it reached are `VISITED`, or may still be `REACHED` if
 * its entry in the table says so.
 */
export type Solver = (search: Search) => Outcome;
