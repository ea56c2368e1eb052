import { Grid, PATH, REACHED, VISITED } from "../grid/grid.ts";
import { setUp, type SetUpOptions } from "../solvers/set_up.ts";
import { chooseSolver, SOLVERS, type Wishes } from "../solvers/table.ts";

/** A search, to be played back. */
export interface Recording {
  /** The maze before the search, with its endpoints. */
  grid: Grid;
  /** Each mark that the solver made, in order. */
  changes: { index: number; cell: number }[];
}

/**
 * Runs the real solver on a copy of the grid whose cells report each write to them. So the solvers
 * have no hook for this, and pay nothing for it.
 */
export function recordSearch(
  original: Grid,
  options: SetUpOptions & Wishes,
): Recording {
  const solver = SOLVERS[chooseSolver(options)];
  const search = setUp(original, { ...options, inPlace: false }), { grid, atGoal } = search;
  const shown = (cell: number): number =>
    cell < REACHED ? cell : solver.depthFirst ? PATH : VISITED;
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
  if (!atGoal) {
    solver.run({ ...search, grid: watched });
  }
  return { grid, changes };
}
