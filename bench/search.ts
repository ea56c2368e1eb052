/** Timing a search alone: no reading, no copying, and no looking for its ends. Packing a lattice counts. @module */
import type { Grid } from "../core/grid/grid.ts";
import { findMarks } from "../core/grid/marks.ts";
import { gridOf } from "../core/api/maze_grids.ts";
import type { Maze } from "../core/api/maze.ts";
import type { Search } from "../core/solve/solver.ts";
import { ALL_SOLVERS } from "../core/solve/all_solvers.ts";
import type { SolverName } from "../core/solve/table.ts";
import { runSearch } from "../core/solve/solve_grid.ts";
import { searchAsRooms } from "../core/solve/rooms/search_rooms.ts";

/** Makes a value when it is first wanted, so that `--filter` skips the work for other groups. */
export function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/**
 * Adds a group in which each solver searches a fresh copy of one maze. The first is the baseline.
 */
export function benchSolvers(group: string, names: SolverName[], make: () => Maze): void {
  const original = lazily((): Search => {
    const grid = gridOf(make());
    const { starts: [start], goals } = findMarks(grid);
    return { grid, start, goals };
  });
  const scratch = lazily((): Grid => original().grid.clone());
  for (const name of names) {
    Deno.bench(
      `${name}, ${group}`,
      { group, baseline: name === names[0], n: 10, warmup: 5 },
      (timer) => {
        const search = { ...original(), grid: scratch() };
        search.grid.cells.set(original().grid.cells);
        timer.start();
        runSearch({ name, run: ALL_SOLVERS[name], searchAsRooms }, search);
        timer.end();
      },
    );
  }
}
