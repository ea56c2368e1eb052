import { bold } from "@std/fmt/colors";
import type { FileOptions } from "../../core/contents.ts";
import { findMarks } from "../../core/grid/marks.ts";
import { inspectBetween, type Inspection, type MarkedPath } from "../../core/inspect.ts";
import { type Maze, mazeOf } from "../../core/maze.ts";
import { counted, grouped, printable } from "../../core/messages/wording.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags } from "../endpoints.ts";
import { DONE, FAILED, failure, isNamed, NO, printNotes, report } from "../errors.ts";
import { GRADEBOOK_HEADER, gradebookRow, pairedPuzzle } from "../gradebook.ts";
import { hardness } from "../hardness.ts";
import type { Host } from "../host/host.ts";
import {
  inputName,
  loadAny,
  loadMaze,
  READING_FLAGS,
  readOptions,
  wrongKindOfFile,
} from "../reading.ts";

export const command: Command = {
  summary: "measure mazes, and check their marked paths",
  operands: ["FILE..."],
  flags: {
    against: { value: "ORIGINAL", help: "the puzzle that they answer; {n} pairs by number" },
    csv: { help: "with --against, print a gradebook" },
    diagonal: { help: "let paths step diagonally" },
    json: { help: "print one JSON object a line" },
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  examples: [
    ["inspect loops.txt", "count dead ends, junctions and loops"],
    ["inspect answers/*.txt --against puzzle.txt", "mark a class's answers"],
    ["inspect answers/*.txt --against 'maze{n}.txt' --csv", "a gradebook, with a maze for each"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  // A puzzle and its answers may be in different formats, and a flag be meant for only one.
  const options = { ...await readOptions(args), lenient: args.has("against") };
  const endpoints = new EndpointFlags(args);
  const original = args.text("against");
  const diagonal = args.has("diagonal");
  const isCsv = args.has("csv");
  const isPaired = original?.includes("{n}");
  if (original === undefined) args.refuse(["csv"], "without --against");
  if (isCsv) args.refuse(["json"], "with --csv");
  if (args.has("costs")) {
    printNotes(host, "--costs", [
      "these cells are read as open, and lengths count moves, not prices",
    ]);
  }
  const load = (path: string): Promise<Maze> => loadPuzzle(args, host, path, options);
  const common = original === undefined || isPaired ? undefined : await load(original);
  if (isCsv) host.stdout.write(GRADEBOOK_HEADER);
  const print = (file: string, fields: object, words: string): void =>
    host.stdout.write(
      args.has("json")
        ? `${printable(JSON.stringify({ file, ...fields }))}\n`
        : `${bold(inputName(file))}: ${words}\n`,
    );
  let status = DONE;
  let valid = 0;
  // One bad file must not hold up the rest of the class.
  for (const file of args.operands) {
    try {
      const against = isPaired ? await pairedPuzzle(original!, file, load) : common;
      const reading = await (against ? loadMaze : loadAny)(host, file, options);
      if (reading.kind === "puzzle") {
        const { inspectPuzzle } = await import("../puzzles.ts");
        const { fields, words } = inspectPuzzle(args, reading.puzzle);
        print(file, fields, words);
        continue;
      }
      if (reading.kind !== "grid") throw wrongKindOfFile(file, reading);
      const maze = mazeOf(reading.grid);
      const inspection = await endpoints
        .apply(host, reading, (chosen) => inspectBetween(maze, { against, diagonal }, chosen))
        .catch((error: unknown) => Promise.reject(failure("inspect", inputName(file), error)));
      const words = against ? verdict(inspection.marked!, inspection) : describe(inspection);
      if (isCsv) host.stdout.write(gradebookRow(file, inspection));
      else print(file, inspection, words);
      if (inspection.marked?.valid) valid++;
      else if (against || inspection.marked?.valid === false) status = Math.max(status, NO);
    } catch (error) {
      if (isNamed(error, "BrokenPipe")) throw error;
      report(host, error);
      if (isCsv) host.stdout.write(gradebookRow(file, error as Error));
      status = FAILED;
    }
  }
  if (original && args.operands.length > 1 && !args.has("json") && !isCsv) {
    host.stdout.write(`Valid: ${valid} of ${args.operands.length}\n`);
  }
  return status;
}

async function loadPuzzle(
  args: Arguments,
  host: Host,
  path: string,
  options: FileOptions,
): Promise<Maze> {
  const { grid } = await loadMaze(host, path, options);
  const { starts, goals } = findMarks(grid);
  if (starts.length === 0 && !args.has("start") || goals.length === 0 && !args.has("goal")) {
    const note = "with no S or G here, answers choose their own: --start and --goal prevent that";
    printNotes(host, inputName(path), [note]);
  }
  return mazeOf(grid);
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
  if (shortest === null) return "valid: there is no path, and none is marked";
  const best = moves === shortest ? "the shortest" : `the shortest is ${grouped(shortest!)}`;
  return `valid, ${counted(moves, "move")} (${best})`;
}
