/** A maze that is too large for the screen, reduced to blocks of cells. @module */
import { getColorEnabled, rgb8 } from "@std/fmt/colors";
import { EMPTY, GOAL, type Grid, PATH, START, VISITED } from "../../../core/grid/grid.ts";
import { findMarks } from "../../../core/grid/marks.ts";
import { gridOf, type Maze } from "../../../core/maze.ts";
import type { Size } from "../../host/host.ts";
import { halfBlocks } from "../../terminal/blocks.ts";
import { COLORS } from "../../terminal/palette.ts";

/** A caption, and a picture that fits `room`. */
export function overview(maze: Maze, room: Size): string[] {
  const grid = gridOf(maze);
  return getColorEnabled() ? inColour(grid, room) : inCharacters(grid, room);
}

function inColour(grid: Grid, room: Size): string[] {
  const side = Math.ceil(Math.max(grid.height / (2 * (room.rows - 1)), grid.width / room.columns));
  const rows = reduce(grid, side, side);
  const key = Object.entries({ S: "start", G: "goal", P: "path", ".": "searched" })
    .map(([cell, meaning]) => `${rgb8("■", COLORS[cell])} ${meaning}`);
  const colourAt = (x: number, y: number): number =>
    COLORS[side > 1 && rows[y][x] === " " ? "#" : rows[y][x]];
  return [
    `Overview, ${side}x${side} cells a dot: ${key.join(" ")}`,
    ...halfBlocks(rows[0].length, rows.length, colourAt),
  ];
}

function inCharacters(grid: Grid, room: Size): string[] {
  // A character is about twice as tall as it is wide.
  const down = Math.ceil(
    Math.max(grid.height / (room.rows - 3), 2 * grid.width / (room.columns - 2)),
  );
  const across = Math.ceil(down / 2),
    rows = reduce(grid, across, down),
    edge = "─".repeat(rows[0].length);
  return [
    `Overview: each character stands for ${across}x${down} cells (-o - prints them all).`,
    `┌${edge}┐`,
    ...rows.map((row) => `│${row}│`),
    `└${edge}┘`,
  ];
}

/** A character for each block: `P` if the path crosses it, else `.` if the search was there. */
function reduce(grid: Grid, across: number, down: number): string[] {
  const decoder = new TextDecoder();
  if (down === 1) return decoder.decode(grid.text()).split("\n").slice(0, -1);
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

  return Array.from(
    { length: rows },
    (_, row) => decoder.decode(blocks.subarray(row * columns, (row + 1) * columns)),
  );
}
