/** A solved maze that is too large for the screen, reduced to blocks of cells. @module */
import { getColorEnabled, rgb8 } from "@std/fmt/colors";
import { reduce } from "../../../core/draw/overview.ts";
import type { Grid } from "../../../core/grid/grid.ts";
import type { PackedGrid } from "../../../core/grid/packed/packed_grid.ts";
import type { ScreenSize } from "../../host/host.ts";
import { halfBlocks } from "../../terminal/blocks.ts";
import { CELL_COLOURS } from "../../terminal/palette.ts";

/** A caption, and a picture that fits `room`. */
export function overview(grid: Grid | PackedGrid, room: ScreenSize): string[] {
  return getColorEnabled() ? inColour(grid, room) : inCharacters(grid, room);
}

function inColour(grid: Grid | PackedGrid, room: ScreenSize): string[] {
  const side = Math.ceil(Math.max(grid.height / (2 * (room.rows - 1)), grid.width / room.columns));
  const rows = reduce(grid, side, side);
  const key = Object.entries({ S: "start", G: "goal", P: "path", ".": "searched" })
    .map(([cell, meaning]) => `${rgb8("■", CELL_COLOURS[cell])} ${meaning}`);
  const colourAt = (x: number, y: number): number =>
    CELL_COLOURS[side > 1 && rows[y][x] === " " ? "#" : rows[y][x]];
  return [
    `Overview, ${side}x${side} cells a dot: ${key.join(" ")}`,
    ...halfBlocks(rows[0].length, rows.length, colourAt),
  ];
}

function inCharacters(grid: Grid | PackedGrid, room: ScreenSize): string[] {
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
