/** `cut` for a laser, and `stl` for a 3D printer. Their code is loaded only when one is written. @module */
import type { Grid } from "../../grid/grid.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import type { Chunks } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import { MOST_MADE_ROOMS } from "./_checks.ts";

/** Those of a square maze with that many rooms. */
const maxCells = (2 * Math.sqrt(MOST_MADE_ROOMS) + 1) ** 2;

async function writeCut(maze: Grid | RoomGraph, target: Target): Promise<Chunks> {
  return await (await import("./_cut.ts")).cutFile(maze, target);
}

async function writeStl(maze: Grid | RoomGraph, target: Target): Promise<Chunks> {
  return await (await import("./_stl.ts")).stlFile(maze, target);
}

export const cut: Format = {
  summary: "an SVG of the walls' outlines, for a laser",
  extensions: [],
  options: ["corridor", "wall"],
  maxCells,
  drops: ["marks", "markers"],
  write: writeCut,
  writeRooms: writeCut,
};

export const stl: Format = {
  summary: "a solid, for a 3D printer",
  extensions: [".stl"],
  options: ["corridor", "wall", "wallHeight", "base"],
  maxCells,
  drops: ["marks", "markers"],
  binary: true,
  write: writeStl,
  writeRooms: writeStl,
};
