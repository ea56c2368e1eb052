/** Solving a file that was read. It loads no `Maze`, which would bring the whole text reader. @module */
import { pricesFrom } from "./ends.ts";
import type { GridContents } from "./formats/file_contents.ts";
import { type Finding, solveGrid, type SolveOptions } from "./solvers/solve_grid.ts";
import type { Progress } from "./util/progress.ts";

export type { Finding, SolveOptions };

/** Marks the grid in place, at the file's prices. It tells `onProgress` how many cells it has reached. */
export function search(
  contents: GridContents,
  options: SolveOptions,
  onProgress?: Progress,
): Finding {
  const { grid, marks } = contents;
  contents.marks = undefined; // The search changes them.
  const cost = pricesFrom(contents, options.origin);
  return solveGrid(grid, { ...options, cost, inPlace: true }, { marks, onProgress });
}
