/** What all solvers share: their signature, and where they may step. @module */
import { CODES, type Grid } from "../grid/grid.ts";
import type { Places } from "../grid/marks.ts";
import type { Prices } from "../grid/prices.ts";
import { noMoves, type Route } from "../grid/route.ts";
import type { Progress } from "../util/progress.ts";

const { EMPTY, GOAL, REACHED } = CODES;

/**
 * Whether a search may step onto `cell`: whether it is `EMPTY` or `GOAL`. Of all that a cell can
 * hold, only those two pass this one test, which is quicker than two.
 */
export function canEnter(cell: number): boolean {
  return (cell + 1 & 0b10010110) === 0;
}

/** Of what a cell can hold while a search spreads, only the start and a goal have this bit. */
const MARKER_BIT = 0x40;

export function isBesideGoal(east: number, north: number, west: number, south: number): boolean {
  return ((east | north | west | south) & MARKER_BIT) !== 0 &&
    (east === GOAL || north === GOAL || west === GOAL || south === GOAL);
}

/** Whether a cell is free cannot be predicted, so this writes always, and moves the tail only if it was. */
export function offerCell(
  items: Int32Array,
  tail: number,
  cells: Uint8Array,
  next: number,
  cell: number,
  direction: number,
): number {
  const free = +(cell === EMPTY);
  cells[next] = cell ^ (-free & (EMPTY ^ REACHED ^ direction));
  items[tail] = next;
  return tail + free | 0;
}

/** How one may move. */
export interface Rules {
  diagonal?: boolean;
  /** How many of the two cells beside a diagonal step must be open. Only `cheapestFirst` takes fewer than both. */
  sides?: number;
  prices?: Prices;
}

export function cutsCorners({ diagonal = false, sides = 2 }: Rules): boolean {
  return diagonal && sides < 2;
}

/** A question for a solver. The start holds `START`, and each goal `GOAL`. */
export interface Search extends Rules {
  grid: Grid;
  start: number;
  goals: Places;
  onProgress?: Progress;
  /** A solver that `walks` tells it each cell that it steps onto. Only a replay gives one. */
  onStep?: (at: number) => void;
}

/** A solver's answer. */
export interface Outcome {
  /** How many cells the search reached, its start and goal included. */
  visited: number;
  /** How many it took from its frontier, where that is another number. */
  expanded?: number;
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
