/** What `solve`, `convert` and `inspect` do with a puzzle. @module */
import { bold } from "@std/fmt/colors";
import { partsOf, type Puzzle, puzzleOf } from "../core/puzzle.ts";
import { measuresOf } from "../core/rooms/measures.ts";
import type { GridName } from "../core/rooms/tiling.ts";
import { counted } from "../core/messages/wording.ts";
import { checkPuzzleOptions, encodePuzzle } from "../core/write_puzzle.ts";
import type { Arguments } from "./arguments.ts";
import { DONE, NO } from "./errors.ts";
import { hardness } from "./hardness.ts";
import type { Host } from "./host/host.ts";
import { asFlag } from "./spelling.ts";
import { type Destination, saveEncoded } from "./writing.ts";

/** Without a format, a square puzzle is text and any other JSON. */
export function withPuzzleFormat(grid: GridName, { path, options }: Destination): Destination {
  const chosen = { ...options, format: options.format ?? (grid === "square" ? "text" : "json") };
  checkPuzzleOptions(grid, chosen, asFlag);
  return { path, options: chosen };
}

export function savePuzzle(host: Host, puzzle: Puzzle, target: Destination): Promise<void> {
  const { graph } = partsOf(puzzle);
  const { path, options } = withPuzzleFormat(graph.grid, target);
  return saveEncoded(host, path, graph.size > 1e5, () => encodePuzzle(puzzle, options, asFlag));
}

export async function convertPuzzle(
  args: Arguments,
  host: Host,
  puzzle: Puzzle,
  target: Destination,
): Promise<number> {
  await savePuzzle(host, args.has("clear") ? puzzleOf(partsOf(puzzle).graph) : puzzle, target);
  return DONE;
}

export async function solvePuzzle(
  args: Arguments,
  host: Host,
  puzzle: Puzzle,
  target?: Destination,
): Promise<number> {
  args.refuse(
    ["start", "goal", "origin", "algorithm", "diagonal", "nearest", "animate", "costs"],
    "with a puzzle",
  );
  const { graph } = partsOf(puzzle);
  const result = puzzle.solve();
  const way = result.solved ? result : undefined;
  if (target) await savePuzzle(host, way?.puzzle ?? puzzle, target);
  if (args.has("json")) {
    const route = way?.route ?? null;
    const { rooms, start, goal } = puzzle.toJSON();
    const path = args.has("path") ? route && route.map((room) => rooms[room]) : undefined;
    host.stdout.write(
      `${
        JSON.stringify({
          solved: result.solved,
          grid: graph.grid,
          rooms: graph.size,
          start,
          goal,
          moves: way?.moves ?? null,
          route,
          path,
        })
      }\n`,
    );
  } else {
    const verdict = way ? `${bold("Solved")} in ${counted(way.moves, "move")}` : bold("No path");
    const hint = way && !target ? " -o key.svg draws the answer." : "";
    (target?.path === "-" ? host.stderr : host.stdout).write(
      `${verdict} through ${counted(graph.size, `${graph.grid} room`)}.${hint}\n`,
    );
  }
  return result.solved ? DONE : NO;
}

/** Its measures, and the same in words. */
export function inspectPuzzle(args: Arguments, puzzle: Puzzle): { fields: object; words: string } {
  args.refuse(["start", "goal", "diagonal", "against"], "with a puzzle");
  const { graph } = partsOf(puzzle);
  const measures = measuresOf(graph);
  const { rooms, deadEnds, junctions, regions, loops, perfect, shortest } = measures;
  const lines = [
    `${counted(rooms, `${graph.grid} room`)}, ${perfect ? "perfect" : "not perfect"}`,
    `${counted(deadEnds, "dead end")}, ${counted(junctions, "junction")}, ${
      counted(regions, "region")
    }, ${counted(loops, "loop")}`,
    `shortest path: ${shortest === null ? "none" : counted(shortest, "move")}`,
    ...hardness(measures),
  ];
  return { fields: { grid: graph.grid, ...measures }, words: lines.join("\n  ") };
}
