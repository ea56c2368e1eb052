/** `maze solve` on a puzzle. @module */
import { bold } from "@std/fmt/colors";
import { counted } from "../../../core/messages/wording.ts";
import type { Puzzle } from "../../../core/puzzle.ts";
import type { Arguments } from "../../arguments.ts";
import { DONE, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { type Destination, save } from "../../writing.ts";

const GRID_FLAGS = [
  "start",
  "goal",
  "origin",
  "algorithm",
  "diagonal",
  "nearest",
  "animate",
  "costs",
];

export async function solvePuzzle(
  args: Arguments,
  host: Host,
  puzzle: Puzzle,
  target?: Destination,
): Promise<number> {
  args.refuse(GRID_FLAGS, "with a puzzle");
  const result = puzzle.solve();
  const way = result.solved ? result : undefined;
  if (target) await save(host, way?.puzzle ?? puzzle, target);

  const { grid, rooms, start, goal } = puzzle.toJSON();
  if (args.has("json")) {
    const { moves = null, route = null } = way ?? {};
    const path = args.has("path") ? route && route.map((room) => rooms[room]) : undefined;
    const fields = {
      solved: result.solved,
      grid,
      rooms: rooms.length,
      start,
      goal,
      moves,
      route,
      path,
    };
    host.stdout.write(`${JSON.stringify(fields)}\n`);
  } else {
    const verdict = way ? `${bold("Solved")} in ${counted(way.moves, "move")}` : bold("No path");
    const hint = way && !target ? " -o key.svg draws the answer." : "";
    const stream = target?.path === "-" ? host.stderr : host.stdout;
    stream.write(`${verdict} through ${counted(rooms.length, `${grid} room`)}.${hint}\n`);
  }
  return result.solved ? DONE : NO;
}
