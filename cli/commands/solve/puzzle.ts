/** `maze solve` on a puzzle. @module */
import { bold } from "@std/fmt/colors";
import { puzzleToJson } from "../../../core/files/json/puzzle.ts";
import { counted } from "../../../core/messages/wording.ts";
import type { RoutedGraph } from "../../../core/rooms/room_graph.ts";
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

export async function answerPuzzle(
  args: Arguments,
  host: Host,
  puzzle: RoutedGraph,
  target?: Destination,
): Promise<number> {
  args.refuse(GRID_FLAGS, "with a puzzle");
  const { graph } = puzzle;
  const route = graph.shortestRoute();
  const moves = route && route.length - 1;
  if (target) await save(host, { graph, route }, target);

  const { grid, rooms, start, goal } = puzzleToJson(graph);
  if (args.has("json")) {
    const path = args.has("path") ? route?.map((room) => rooms[room]) ?? null : undefined;
    const fields = {
      solved: route !== undefined,
      grid,
      rooms: rooms.length,
      start,
      goal,
      moves: moves ?? null,
      route: route ?? null,
      path,
    };
    host.stdout.write(`${JSON.stringify(fields)}\n`);
  } else {
    const verdict = route ? `${bold("Solved")} in ${counted(moves!, "move")}` : bold("No path");
    const hint = route && !target ? " -o key.svg draws the answer." : "";
    const stream = target?.path === "-" ? host.stderr : host.stdout;
    stream.write(`${verdict} through ${counted(rooms.length, `${grid} room`)}.${hint}\n`);
  }
  return route ? DONE : NO;
}
