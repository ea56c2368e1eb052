import { findEndpoints, placeEndpoints } from "./endpoints.ts";
import { Grid, PATH, REACHED, VISITED } from "./grid.ts";
import { clearMarks, findMarks } from "./marks.ts";
import { gridOf, type Maze } from "./maze.ts";
import { chooseSolver, type SolveOptions } from "./solve.ts";
import { SOLVERS } from "./solvers/table.ts";

/** A search, to be played back. */
export interface Recording {
  /** The maze before the search, with its endpoints. */
  grid: Grid;
  /** Each mark that the solver made, in order. */
  changes: { index: number; cell: number }[];
}

/**
 * Runs the real solver on a copy of `maze` whose cells report each write to them. So the solvers
 * have no hook for this, and pay nothing for it.
 */
export function recordSearch(maze: Maze, options: SolveOptions): Recording {
  const solver = SOLVERS[chooseSolver(options)];
  const grid = gridOf(maze).clone(), marks = findMarks(grid);
  const { start, goals } = findEndpoints(grid, marks, options);
  clearMarks(grid);
  placeEndpoints(grid, marks, { start, goals });

  // To a depth-first search, a cell that it has reached and not given up is on the path so far.
  const shown = (cell: number): number => cell < REACHED ? cell : solver.shortest ? VISITED : PATH;
  const changes: Recording["changes"] = [];
  const cells = new Proxy(grid.cells.slice(), {
    get: (target, key) => Reflect.get(target, key),
    set(target, key, cell: number): boolean {
      const index = Number(key);
      if (shown(cell) !== shown(target[index])) changes.push({ index, cell: shown(cell) });
      return Reflect.set(target, key, cell);
    },
  });
  const watched = new Grid(grid.width, grid.height, cells);
  if (!goals.includes(start)) {
    solver.run({ grid: watched, start, goals, diagonal: options.diagonal });
  }
  return { grid, changes };
}
