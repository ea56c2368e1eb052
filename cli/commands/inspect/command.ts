import { bold } from "@std/fmt/colors";
import type { FileOptions } from "../../../core/files/contents.ts";
import { hasFixedEnds } from "../../../core/files/ends.ts";
import { requireMarkable } from "../../../core/files/read.ts";
import type { Grid } from "../../../core/grid/grid.ts";
import {
  inspectGrid,
  type Inspection,
  inspectPuzzle,
  type PuzzleInspection,
} from "../../../core/measure/inspection.ts";
import { printable } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { ENDPOINT_FLAGS, typedEnds } from "../../endpoints.ts";
import { attempt, DONE, FAILED, isNamed, NO, printNotes, report } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { answerLines } from "../../lines.ts";
import {
  hasMazeALine,
  inputName,
  loadAny,
  loadMaze,
  READING_FLAGS,
  readOptions,
  wrongKindOfFile,
} from "../../reading.ts";
import { GRADEBOOK_HEADER, gradebookRow, pairedPuzzle } from "./gradebook.ts";
import { describe, verdict } from "./words.ts";

export const command: Command = {
  operands: ["FILE..."],
  flags: {
    against: { value: "ORIGINAL", help: "the puzzle that they answer; {n} pairs by number" },
    csv: { help: "with --against, print a gradebook" },
    diagonal: { help: "let paths step diagonally" },
    json: { help: "print one JSON object a line" },
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const isMarking = args.has("against");
  if (!isMarking) args.refuse(["csv"], "without --against");
  if (args.has("csv")) args.refuse(["json"], "with --csv");
  const inspect = await inspector(args, host);
  if (args.has("csv")) host.stdout.write(GRADEBOOK_HEADER);
  let status = DONE;
  let valid = 0;
  // One bad file must not hold up the rest of the class.
  for (const file of args.operands) {
    try {
      if (hasMazeALine(file) && !isMarking && !args.has("level")) {
        status = Math.max(status, await inspectLines(args, host, file));
        continue;
      }
      const inspection = await inspect(file);
      const marked = "open" in inspection ? inspection.marked : undefined;
      host.stdout.write(lineOf(args, file, inspection));
      if (marked?.valid) valid++;
      else if (isMarking || marked?.valid === false) status = Math.max(status, NO);
    } catch (error) {
      if (isNamed(error, "BrokenPipe")) throw error;
      report(host, error);
      if (args.has("csv")) host.stdout.write(gradebookRow(file, error as Error));
      status = FAILED;
    }
  }
  if (isMarking && args.operands.length > 1 && !args.has("json") && !args.has("csv")) {
    host.stdout.write(`Valid: ${valid} of ${args.operands.length}\n`);
  }
  return status;
}

/** Checks the flags, and reads the puzzle if all the answers have the same. */
async function inspector(
  args: Arguments,
  host: Host,
): Promise<(file: string) => Promise<Inspection | PuzzleInspection>> {
  const against = args.text("against");
  // A puzzle and its answers may be in different formats, and a flag be meant for only one.
  const options = {
    ...await readOptions(args),
    lenient: against !== undefined,
    ends: typedEnds(args),
  };
  const task = { ...typedEnds(args), diagonal: args.has("diagonal") };
  if (args.has("costs")) {
    printNotes(host, "--costs", [
      "these cells are read as open, and lengths count moves, not prices",
    ]);
  }
  const load = (path: string): Promise<Grid> => loadOriginal(args, host, path, options);
  const isPaired = against?.includes("{n}");
  const common = against === undefined || isPaired ? undefined : await load(against);
  return async (file) => {
    const original = isPaired ? await pairedPuzzle(against!, file, load) : common;
    const contents = await loadAny(host, file, options);
    if (original) await attempt("mark", inputName(file), () => requireMarkable(contents));
    if (contents.kind === "grid") {
      return attempt(
        "inspect",
        inputName(file),
        () => inspectGrid(contents.grid, { ...task, original }),
      );
    }
    if (contents.kind !== "puzzle" || original) throw wrongKindOfFile(file, contents);
    args.refuse(["start", "goal", "diagonal"], "with a puzzle");
    return inspectPuzzle(contents.puzzle.graph);
  };
}

async function inspectLines(args: Arguments, host: Host, file: string): Promise<number> {
  const task = { ...typedEnds(args), diagonal: args.has("diagonal") };
  return await answerLines(args, host, file, await readOptions(args), (contents, line) => {
    if (contents.kind !== "grid" && contents.kind !== "puzzle") {
      throw wrongKindOfFile(file, contents);
    }
    const origin = args.has("origin") ? task.origin : line.origin;
    const inspection = contents.kind === "grid"
      ? inspectGrid(contents.grid, { ...task, origin })
      : inspectPuzzle(contents.puzzle.graph);
    host.stdout.write(lineOf(args, file, inspection, line.number));
    return "open" in inspection && inspection.marked?.valid === false ? NO : DONE;
  });
}

async function loadOriginal(
  args: Arguments,
  host: Host,
  path: string,
  options: FileOptions,
): Promise<Grid> {
  const contents = await loadMaze(host, path, options);
  if (!hasFixedEnds(contents, typedEnds(args))) {
    const note = "with no S or G here, answers choose their own: --start and --goal prevent that";
    printNotes(host, inputName(path), [note]);
  }
  return contents.grid;
}

function lineOf(
  args: Arguments,
  file: string,
  inspection: Inspection | PuzzleInspection,
  line?: number,
): string {
  if (args.has("json")) return `${printable(JSON.stringify({ file, line, ...inspection }))}\n`;
  const isAnswer = "open" in inspection && args.has("against");
  if (isAnswer && args.has("csv")) return gradebookRow(file, inspection);
  const words = isAnswer ? verdict(inspection.marked!, inspection.shortest) : describe(inspection);
  return `${bold(inputName(file))}${line ? `, line ${line}` : ""}: ${words}\n`;
}
