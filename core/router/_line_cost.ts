import type { Grid } from "../grid/grid.ts";
import type { Prices } from "../grid/prices.ts";

/** What the straight line between two centres costs: its length in each cell, times that cell's price. */
export function lineCost(grid: Grid, prices: Prices, from: number, to: number): number {
  const across = grid.columnOf(to) - grid.columnOf(from);
  const down = grid.rowOf(to) - grid.rowOf(from);
  let at = from;
  let columnsLeftBehind = 0;
  let rowsLeftBehind = 0;
  let meanPrice = 0;
  // Places on the line are shares of it, from 0 to 1. It leaves a column or a row that it runs along at Infinity.
  for (let enters = 0; enters < 1;) {
    const leavesColumn = (columnsLeftBehind + 0.5) / Math.abs(across);
    const leavesRow = (rowsLeftBehind + 0.5) / Math.abs(down);
    const leaves = Math.min(leavesColumn, leavesRow, 1);
    meanPrice += (leaves - enters) * prices.at(at);
    if (leaves === leavesColumn) {
      at += Math.sign(across);
      columnsLeftBehind++;
    }
    if (leaves === leavesRow) {
      at += Math.sign(down) * grid.stride;
      rowsLeftBehind++;
    }
    enters = leaves;
  }
  return meanPrice * Math.hypot(across, down);
}
