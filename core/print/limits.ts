/** What books and worksheets take, for a client that offers no more than that. @module */
import type { GridName } from "../rooms/tiling.ts";
import { countPages, type Makeup, MAX_PAGES } from "./_pagination.ts";

export const MOST_SHEETS = 1000;

/** A younger child cannot follow a passage under another. */
export const WEAVE_AGE = 9;

export function isAllowed(grid: GridName, { age = Infinity }: { age?: number }): boolean {
  return grid !== "weave" || age >= WEAVE_AGE;
}

/** The most puzzles that a book has pages for. */
export function mostPuzzles(makeup: Makeup): number {
  let count = MAX_PAGES * makeup.perPage;
  while (count > 1 && countPages(count, makeup) > MAX_PAGES) count--;
  return count;
}
