import { EMPTY, GOAL, PATH, START, VISITED } from "../../../core/grid/grid.ts";
import { findMarks } from "../../../core/grid/marks.ts";
import { gridOf, type Maze } from "../../../core/maze.ts";
import type { Size } from "../../host/host.ts";

/**
 * A maze that is too large for `room`, reduced: each character stands for a block of cells, and
 * shows `P` if the path crosses that block, else `.` if the search was there.
 */
export function overview(maze: Maze, room: Size): string[] {
  const grid = gridOf(maze);
  // A character is about twice as tall as it is wide.
  const down = Math.ceil(
    Math.max(grid.height / (room.rows - 3), 2 * grid.width / (room.columns - 2)),
  );
  const across = Math.ceil(down / 2);
  const columns = Math.ceil(grid.width / across), rows = Math.ceil(grid.height / down);
  const blocks = new Uint8Array(columns * rows).fill(EMPTY);

  // A path that crosses a block crosses one of its edges, so those are all that need looking at.
  const look = (column: number, row: number): void => {
    const cell = grid.cells[grid.index(column, row)];
    if (cell !== PATH && cell !== VISITED) return;
    const block = Math.floor(row / down) * columns + Math.floor(column / across);
    if (blocks[block] !== PATH) blocks[block] = cell;
  };
  for (let row = 0; row < grid.height; row++) {
    const whole = row % down === 0 || row % down === down - 1;
    for (let column = 0; column < grid.width; column += whole ? 1 : across) {
      look(column, row);
      if (!whole) look(Math.min(column + across, grid.width) - 1, row);
    }
  }
  const { starts, goals } = findMarks(grid);
  for (const [places, cell] of [[goals, GOAL], [starts, START]] as const) {
    for (const at of places) {
      blocks[Math.floor(grid.rowOf(at) / down) * columns + Math.floor(grid.columnOf(at) / across)] =
        cell;
    }
  }

  const text = new TextDecoder().decode(blocks), edge = `┌${"─".repeat(columns)}┐`;
  return [
    `Overview: each character stands for ${across}x${down} cells (-o - prints them all).`,
    edge,
    ...Array.from(
      { length: rows },
      (_, row) => `│${text.slice(row * columns, (row + 1) * columns)}│`,
    ),
    edge.replace("┌", "└").replace("┐", "┘"),
  ];
}
