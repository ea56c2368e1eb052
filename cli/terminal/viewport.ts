/** Drawing a grid on the screen, or the part of it around one cell. @module */
import { bgRgb8, bold, getColorEnabled, rgb8 } from "@std/fmt/colors";
import type { Grid } from "../../core/grid/grid.ts";
import type { ScreenSize } from "../host/host.ts";
import { CELL_COLOURS } from "./palette.ts";

/** The first of `room` places out of `length`, so that `focus` is as central as the ends allow. */
export function windowStart(focus: number, length: number, room: number): number {
  return Math.max(0, Math.min(focus - (room >> 1), length - room));
}

/** The rows of the maze around the cell `focus`, which is drawn as `@`. */
function windowOf(grid: Grid, focus: number, room: ScreenSize): string[] {
  const left = windowStart(grid.columnOf(focus), grid.width, room.columns);
  const top = windowStart(grid.rowOf(focus), grid.height, room.rows);
  const decoder = new TextDecoder();
  return Array.from({ length: Math.min(room.rows, grid.height) }, (_, line) => {
    const cells = grid.row(top + line).slice(left, left + room.columns);
    if (top + line === grid.rowOf(focus)) cells[grid.columnOf(focus) - left] = 0x40;
    return decoder.decode(cells);
  });
}

/** Square cells of two characters each. Without colour, each character is doubled. */
export function drawLarge(grid: Grid, focus: number, room: ScreenSize): string[] {
  const cellRoom = { columns: Math.max(1, room.columns >> 1), rows: room.rows };
  return windowOf(grid, focus, cellRoom).map((row) =>
    row.replace(/(.)\1*/g, (run, cell: string) => {
      if (!getColorEnabled()) return cell === "." ? ". ".repeat(run.length) : run + run;
      const label = "SG@".includes(cell)
        ? rgb8(bold(`${cell} `.repeat(run.length)), 16)
        : undefined;
      return bgRgb8(label ?? "  ".repeat(run.length), CELL_COLOURS[cell]);
    })
  );
}
