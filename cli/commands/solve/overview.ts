/** A solved maze on the screen. One that is too large is reduced to blocks of cells. @module */
import { getColorEnabled, rgb8 } from "@std/fmt/colors";
import type { Grid } from "../../../core/contents.ts";
import { reduce } from "../../../core/overview.ts";
import type { Host, Size } from "../../host/host.ts";
import { halfBlocks } from "../../terminal/blocks.ts";
import { colorRow, COLORS } from "../../terminal/palette.ts";

const PIPED_SIZE = { columns: 120, rows: 70 };

/** The lines that the summary and the next prompt need. */
const SUMMARY_ROWS = 4;

export function printMaze(host: Host, grid: Grid): void {
  const { columns, rows } = host.screenSize();
  const room = host.stdout.isTerminal
    ? { columns: Math.max(columns, 10), rows: Math.max(rows - SUMMARY_ROWS, 8) }
    : PIPED_SIZE;
  if (grid.width <= room.columns && grid.height <= room.rows) {
    host.stdout.write(`${colorRow(grid.toString())}\n`);
  } else {
    host.stdout.write(`${overview(grid, room).join("\n")}\n`);
  }
}

/** A caption, and a picture that fits `room`. */
function overview(grid: Grid, room: Size): string[] {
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
  const across = Math.ceil(down / 2);
  const rows = reduce(grid, across, down);
  const edge = "─".repeat(rows[0].length);
  return [
    `Overview: each character stands for ${across}x${down} cells (-o - prints them all).`,
    `┌${edge}┐`,
    ...rows.map((row) => `│${row}│`),
    `└${edge}┘`,
  ];
}
