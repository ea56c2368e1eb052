/** What happens before any search. @module */
import { type ChosenEndpoints, findEndpoints, placeEndpoints } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks, type Marks } from "../grid/marks.ts";
import { type Cost, pricesOf } from "../grid/prices.ts";
import { clearMarks } from "../grid/sweeps.ts";
import type { Search } from "./solver.ts";

/** A search that is ready to run, unless its start is a goal already. */
export interface SetUp extends Search {
  atGoal: boolean;
}

export interface SetUpOptions extends ChosenEndpoints {
  diagonal?: boolean;
  cost?: Cost;
  inPlace?: boolean;
}

/**
 * Finds the endpoints, then clears the old marks and places the new markers, on a copy unless
 * `inPlace`. If an endpoint or a price is wrong, nothing has changed.
 */
export function setUp(
  original: Grid,
  options: SetUpOptions,
  marks: Marks = findMarks(original),
): SetUp {
  const endpoints = findEndpoints(original, marks, options);
  const { diagonal, cost, origin } = options;
  const prices = cost && pricesOf(original, cost, origin);
  const grid = options.inPlace ? original : original.clone();
  if (marks.path + marks.visited > 0) clearMarks(grid);
  return { grid, ...endpoints, diagonal, prices, atGoal: placeEndpoints(grid, marks, endpoints) };
}
