/** What happens before any search. @module */
import {
  type ChosenEndpoints,
  type Endpoints,
  findEndpoints,
  placeEndpoints,
} from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import { clearMarks } from "../grid/sweeps.ts";

/** A search that is ready to run, unless its start is a goal already. */
export interface SetUp extends Endpoints {
  grid: Grid;
  atGoal: boolean;
}

/**
 * Finds the endpoints, then clears the old marks and places the new markers, on a copy unless
 * `inPlace`. If an endpoint is wrong, nothing has changed.
 */
export function setUp(original: Grid, options: ChosenEndpoints & { inPlace?: boolean }): SetUp {
  const marks = findMarks(original), endpoints = findEndpoints(original, marks, options);
  const grid = options.inPlace ? original : original.clone();
  if (marks.path + marks.visited > 0) clearMarks(grid);
  return { grid, ...endpoints, atGoal: placeEndpoints(grid, marks, endpoints) };
}
