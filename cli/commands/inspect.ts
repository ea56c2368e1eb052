import { bold } from "@std/fmt/colors";
import { PuzzleFileError } from "../../core/formats/faults.ts";
import { findMarks } from "../../core/grid/marks.ts";
import { inspectBetween, type Inspection, type MarkedPath } from "../../core/inspect.ts";
import { gridOf, type Maze } from "../../core/maze.ts";
import type { ChunkOptions } from "../../core/read_maze.ts";
import { counted, grouped, printable } from "../../core/util/wording.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags } from "../endpoints.ts";
import { DONE, FAILED, failure, isNamed, NO, printNotes, report } from "../errors.ts";
import { hardness } from "../hardness.ts";
import type { Host } from "../host/host.ts";
import { inputName, loadAny, loadMaze, READING_FLAGS, readOptions } from "../reading.ts";

export const command: Command = {
  summary: "measure mazes, and check their marked paths",
  operands: ["FILE..."],
  flags: {
    against: { value: "ORIGINAL", help: "require this puzzle's walls and markers, and a path" },
    diagonal: { help: "let paths step diagonally" },
    json: { help: "print one JSON object a line" },
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  examples: [
    ["inspect loops.txt", "count dead ends, junctions and loops"],
    ["inspect answers/*.txt --against puzzle.txt", "mark a class's answers"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  // A puzzle and its answers may be in different formats, and a flag be meant for only one.
  const options = { ...readOptions(args), lenient: args.has("against") };
  const endpoints = new EndpointFlags(args);
  const original = args.text("against"), diagonal = args.has("diagonal");
  const against = original === undefined
    ? undefined
    : await loadPuzzle(args, host, original, options);
  const print = (file: string, fields: object, words: string): void =>
    host.stdout.write(
      args.has("json")
        ? `${printable(JSON.stringify({ file, ...fields }))}\n`
        : `${bold(inputName(file))}: ${words}\n`,
    );
  let status = DONE, valid = 0;
  // One bad file must not hold up the rest of the class.
  for (const file of args.operands) {
    try {
      const reading = await loadAny(host, file, options);
      if (reading instanceof PuzzleFileError) {
        const { inspectPuzzle, puzzleIn } = await import("../puzzles.ts"),
          { fields, words } = inspectPuzzle(args, puzzleIn(file, reading));
        print(file, fields, words);
        continue;
      }
      const { maze } = reading;
      const inspection = await endpoints
        .apply(host, reading, (chosen) => inspectBetween(maze, { against, diagonal }, chosen))
        .catch((error: unknown) => Promise.reject(failure("inspect", inputName(file), error)));
      const words = against ? verdict(inspection.marked!, inspection) : describe(inspection);
      print(file, inspection, words);
      if (inspection.marked?.valid) valid++;
      if (inspection.marked?.valid === false) status = Math.max(status, NO);
    } catch (error) {
      if (isNamed(error, "BrokenPipe")) throw error;
      report(host, error);
      status = FAILED;
    }
  }
  if (against && args.operands.length > 1 && !args.has("json")) {
    host.stdout.write(`Valid: ${valid} of ${args.operands.length}\n`);
  }
  return status;
}

async function loadPuzzle(
  args: Arguments,
  host: Host,
  path: string,
  options: ChunkOptions,
): Promise<Maze> {
  const { maze } = await loadMaze(host, path, options);
  const { starts, goals } = findMarks(gridOf(maze));
  if (starts.length === 0 && !args.has("start") || goals.length === 0 && !args.has("goal")) {
    const note = "with no S or G here, answers choose their own: --start and --goal prevent that";
    printNotes(host, inputName(path), [note]);
  }
  return maze;
}

function describe(inspection: Inspection): string {
  const { width, height, open, deadEnds, junctions, regions, loops, perfect, shortest, marked } =
    inspection;
  const best = shortest === null ? "none, or no start and goal" : counted(shortest, "move");
  const cells = [
    counted(open, "open cell"),
    counted(deadEnds, "dead end"),
    counted(junctions, "junction"),
  ];
  return [
    `${width}x${height}, ${perfect ? "perfect" : "not perfect"}`,
    cells.join(", "),
    `${counted(regions, "region")}, ${counted(loops, "loop")}`,
    `shortest path: ${best}`,
    ...hardness(inspection),
    ...marked ? [`marked path: ${verdict(marked, inspection)}`] : [],
  ].join("\n  ");
}

function verdict({ valid, moves, reason }: MarkedPath, { shortest }: Inspection): string {
  if (!valid) return `${valid === null ? "undecided" : "not valid"}: ${reason}`;
  const best = moves === shortest ? "the shortest" : `the shortest is ${grouped(shortest!)}`;
  return `valid, ${counted(moves, "move")} (${best})`;
}
