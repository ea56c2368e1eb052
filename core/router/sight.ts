/** Straight lines between the centres of cells. @module */
import { type Grid, isOpen } from "../grid/grid.ts";

/** Whether the line touches no wall, not even at a corner. */
export function canSee(grid: Grid, from: number, to: number): boolean {
  const { cells, stride } = grid;
  const across = grid.columnOf(to) - grid.columnOf(from);
  const down = grid.rowOf(to) - grid.rowOf(from);
  const sideways = Math.sign(across);
  const upright = Math.sign(down) * stride;
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  // `lead` is above 0 where the line leaves a cell by its side, below 0 by its top or bottom, and 0 by its corner.
  let lead = columns - rows;
  for (let at = from; isOpen(cells[at]);) {
    if (at === to) return true;
    if (lead === 0 && !(isOpen(cells[at + sideways]) && isOpen(cells[at + upright]))) return false;
    const leavesColumn = lead >= 0;
    const leavesRow = lead <= 0;
    if (leavesColumn) [at, lead] = [at + sideways, lead - 2 * rows];
    if (leavesRow) [at, lead] = [at + upright, lead + 2 * columns];
  }
  return false;
}

/** The cells of a path that cannot be skipped by walking straight from the one before to the one after. */
export function smooth(grid: Grid, path: Iterable<number>): number[] {
  const kept: number[] = [];
  for (const at of path) {
    while (kept.length > 1 && canSee(grid, kept[kept.length - 2], at)) kept.pop();
    kept.push(at);
  }
  return kept;
}
