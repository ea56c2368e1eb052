/** The trail game on a terminal. @module */
import { bgRgb8, bold, rgb8 } from "@std/fmt/colors";
import type { TrailMaze } from "../../../core/game/trail_maze.ts";
import type { ScreenSize } from "../../host/host.ts";
import { CELL_COLOURS } from "../../terminal/palette.ts";
import { windowStart } from "../../terminal/viewport.ts";

const ARROWS = { east: "→", north: "↑", west: "←", south: "↓" };

/** The board in colour, cut to `room` around the player. */
export function drawBoard(game: TrailMaze, room: ScreenSize): string[] {
  const rows = game.toString().split("\n");
  const { row, column } = game.position();
  const columns = Math.max(1, room.columns >> 1);
  const top = windowStart(row, rows.length, room.rows);
  const left = windowStart(column, (rows[0].length + 1) / 2, columns);
  return rows.slice(top, top + room.rows).map((line) =>
    `${line} `.slice(2 * left, 2 * (left + columns)).replace(/(. )\1*/g, (run) => {
      if (run[0] === "_") return rgb8(run, 244);
      if (run[0] === "*") return bgRgb8(rgb8(run, 189), CELL_COLOURS["#"]);
      return bgRgb8(rgb8(bold(`@${ARROWS[game.heading()]}`), 16), CELL_COLOURS.P);
    })
  );
}

export function whereabouts(game: TrailMaze): string {
  const { row, column } = game.position();
  return `You are at row ${row}, column ${column}, facing ${game.heading()}.`;
}
