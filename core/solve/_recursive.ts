/** Depth-first search by recursion. `any_depth.ts` runs it, and lets it go to any depth. @module */
import { CODES } from "../grid/grid.ts";
import * as shared from "./solver.ts";

const { GOAL, PATH, VISITED } = CODES;
const canEnter = shared.canEnter;

/** The calls that fit the smallest call stack there is, that of a browser's worker. */
export const MOST_CALLS = 1000;

/** What the search writes down as it goes. */
export interface Notebook {
  /** How many cells it has marked. */
  marked: number;
  /** Notes that the way leads through this cell, and returns true. */
  onTheWay(at: number, depth: number): true;
}

/** Whether the way leads through the cell `at`, which is `depth` calls deep. */
export type FindGoal = (at: number, depth: number) => boolean;

/** `cells` are the maze's rows, one after the other, and `row` is the length of each. */
export function goalFinder(cells: Uint8Array, row: number, notebook: Notebook): FindGoal {
  const { onTheWay } = notebook;
  const isFree = (at: number): boolean => canEnter(cells[at]);

  return function findGoal(at: number, depth: number): boolean {
    if (cells[at] === GOAL) return onTheWay(at, depth);
    if (depth === MOST_CALLS) return onTheWay(at, depth); // Go on from here later.

    cells[at] = PATH;
    notebook.marked++;
    const found = isFree(at + 1) && findGoal(at + 1, depth + 1) || // East,
      isFree(at - row) && findGoal(at - row, depth + 1) || // north,
      isFree(at - 1) && findGoal(at - 1, depth + 1) || // west,
      isFree(at + row) && findGoal(at + row, depth + 1); // south.
    if (found) return onTheWay(at, depth);

    cells[at] = VISITED; // A dead end.
    return false;
  };
}
