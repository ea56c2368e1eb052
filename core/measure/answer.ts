/** Whether the path that is marked in a maze is one. @module */
import { placeOf } from "../grid/coordinates.ts";
import {
  type ChosenEndpoints,
  findEndpoints,
  missingEnds,
  placeEndpoints,
} from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { checkMarkedPath } from "../grid/marked_path.ts";
import { findMarks } from "../grid/marks.ts";

/** The check of a marked path. */
export interface MarkedPath {
  /** Whether one walk from start to goal takes in every `PATH` cell once. `null` if not known. */
  valid: boolean | null;
  /** The number of `PATH` cells, plus one. 0 where no path is marked. */
  moves: number;
  /** What is wrong and where, or why it is not known, or `null` for a valid path. */
  reason: string | null;
}

export interface Task extends ChosenEndpoints {
  diagonal: boolean;
}

export function checkOwnPath(given: Grid, task: Task): MarkedPath {
  const grid = given.clone();
  const marks = findMarks(grid);
  const missing = missingEnds(grid, marks, task);
  if (missing.length > 0) {
    const reason = `the maze has no ${missing.join(" and no ")}`;
    return { valid: false, moves: marks.path + 1, reason };
  }
  const endpoints = findEndpoints(grid, marks, task);
  placeEndpoints(grid, marks, endpoints);
  const count = findMarks(grid).path;
  const verdict = checkMarkedPath(grid, endpoints.start, count, task.diagonal);
  const reason = verdict.valid ? null : verdict.reason((at) => placeOf(grid, at, task.origin));
  return { valid: verdict.valid, moves: count + 1, reason };
}
