/** A solved maze that is too large to show, reduced to blocks of cells. @module */
import { EMPTY, GOAL, type Grid, PATH, START, VISITED } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { PackedGrid } from "../grid/packed/packed_grid.ts";

/** A character for each block: `P` if the path crosses it, else `.` if the search was there. */
export function reduce(grid: Grid | PackedGrid, across: number, down: number): string[] {
  if (down === 1) return grid.toString().split("\n");
  const columns = Math.ceil(grid.width / across);
  const rows = Math.ceil(grid.height / down);
  const blocks = new Uint8Array(columns * rows).fill(EMPTY);

  // A path that crosses a block crosses one of its edges, so those are all that need looking at.
  const look = (cells: Uint8Array, column: number, row: number): void => {
    const cell = cells[column];
    if (cell !== PATH && cell !== VISITED) return;
    const block = Math.floor(row / down) * columns + Math.floor(column / across);
    if (blocks[block] !== PATH) blocks[block] = cell;
  };
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row);
    const whole = row % down === 0 || row % down === down - 1;
    for (let column = 0; column < grid.width; column += whole ? 1 : across) {
      look(cells, column, row);
      if (!whole) look(cells, Math.min(column + across, grid.width) - 1, row);
    }
  }
  const { starts, goals } = "cells" in grid ? findMarks(grid) : grid.markers();
  for (const [places, cell] of [[goals, GOAL], [starts, START]] as const) {
    for (const at of places) {
      blocks[Math.floor(grid.rowOf(at) / down) * columns + Math.floor(grid.columnOf(at) / across)] =
        cell;
    }
  }

  const decoder = new TextDecoder();
  return Array.from(
    { length: rows },
    (_, row) => decoder.decode(blocks.subarray(row * columns, (row + 1) * columns)),
  );
}
