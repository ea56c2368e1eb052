/** Straight lines between the centres of cells. @module */
import { type Grid, isOpen } from "../grid/grid.ts";
import type { Prices } from "../grid/prices.ts";
import { lineCost } from "./_line_cost.ts";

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
    if (leavesColumn) {
      at += sideways;
      lead -= 2 * rows;
    }
    if (leavesRow) {
      at += upright;
      lead += 2 * columns;
    }
  }
  return false;
}

/** Whether no wall comes nearer to the line than `radius`. */
function keepsClear(grid: Grid, from: number, to: number, radius: number): boolean {
  const x = grid.columnOf(from);
  const y = grid.rowOf(from);
  const across = grid.columnOf(to) - x;
  const down = grid.rowOf(to) - y;
  const reach = radius + 0.5;
  const firstRow = Math.max(0, Math.ceil(y + Math.min(0, down) - reach));
  const lastRow = Math.min(grid.height - 1, y + Math.max(0, down) + reach);
  for (let row = firstRow; row <= lastRow; row++) {
    // Only the stretch of the line that is within reach of this row matters.
    const xs = [-reach, reach].map((off, end) =>
      x + across * (down === 0 ? end : withinLine((row + off - y) / down))
    );
    const lastColumn = Math.min(grid.width - 1, Math.max(...xs) + reach);
    for (
      let column = Math.max(0, Math.ceil(Math.min(...xs) - reach));
      column <= lastColumn;
      column++
    ) {
      if (isOpen(grid.cells[grid.index(column, row)])) continue;
      if (gapTo(column - x, row - y, across, down) < radius - ROUNDING) return false;
    }
  }
  return true;
}

const ROUNDING = 1e-9;

function withinLine(share: number): number {
  return Math.max(0, Math.min(1, share));
}

/** From the cell at `x`, `y` to a line from the origin that does not cross it. That is least at an end or at a corner. */
function gapTo(x: number, y: number, across: number, down: number): number {
  const fromEnd = (right: number, below: number): number =>
    Math.hypot(Math.max(0, Math.abs(right) - 0.5), Math.max(0, Math.abs(below) - 0.5));
  let least = Math.min(fromEnd(x, y), fromEnd(x - across, y - down));
  for (const cornerX of [x - 0.5, x + 0.5]) {
    for (const cornerY of [y - 0.5, y + 0.5]) {
      const share = withinLine(
        (cornerX * across + cornerY * down) / (across ** 2 + down ** 2 || 1),
      );
      least = Math.min(least, Math.hypot(cornerX - share * across, cornerY - share * down));
    }
  }
  return least;
}

function isInLine(grid: Grid, before: number, at: number, after: number): boolean {
  const [x, nextX] = [before, after].map((cell) => grid.columnOf(cell) - grid.columnOf(at));
  const [y, nextY] = [before, after].map((cell) => grid.rowOf(cell) - grid.rowOf(at));
  return x * nextY === y * nextX && x * nextX + y * nextY < 0;
}

/**
 * The cells of a path that cannot be skipped by walking straight from the one before to the one
 * after. No skip adds to the cost, so no line costs more than all the steps that it stands for.
 */
export function smooth(
  grid: Grid,
  path: Iterable<number>,
  radius: number,
  prices?: Prices,
): number[] {
  const canSkip = (before: number, at: number, after: number): boolean => {
    if (!canSee(grid, before, after)) return false;
    if (isInLine(grid, before, at, after)) return true;
    if (prices) {
      const stretch = lineCost(grid, prices, before, at) + lineCost(grid, prices, at, after);
      if (lineCost(grid, prices, before, after) > stretch * (1 + ROUNDING)) return false;
    }
    return radius === 0 || keepsClear(grid, before, after, radius);
  };
  const kept: number[] = [];
  for (const at of path) {
    while (kept.length > 1 && canSkip(kept[kept.length - 2], kept[kept.length - 1], at)) kept.pop();
    kept.push(at);
  }
  return kept;
}
