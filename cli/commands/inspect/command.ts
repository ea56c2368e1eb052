import { bold } from "@std/fmt/colors";
import type { Contents, FileOptions } from "../../../core/files/contents.ts";
import type { Task } from "../../../core/measure/answer.ts";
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
  READING_FLAGS,
  readOptions,
  wrongKindOfFile,
} from "../../reading.ts";
import { filesAt } from "./folders.ts";
import { describe } from "./words.ts";

export const command: Command = {
  operands: ["FILE..."],
  flags: {
    against: { value: "ORIGINAL", help: "the maze that they answer; {n} stands for any number" },
    csv: { help: "with --against, print a gradebook" },
    diagonal: { help: "let paths step diagonally" },
    json: { help: "print one JSON object a line" },
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  if (!args.has("against")) args.refuse(["csv"], "without --against");
  if (args.has("csv")) args.refuse(["json"], "with --csv");
  const options = { ...await readOptions(args), ends: typedEnds(args) };
  const task = { ...typedEnds(args), diagonal: args.has("diagonal") };
  if (args.has("costs")) {
    printNotes(host, "--costs", [
      "these cells are read as open, and lengths count moves, not prices",
    ]);
  }
  if (args.has("against")) {
    const { markAll } = await import("./marking.ts");
    return await markAll(args, host, options, task);
  }

  let status = DONE;
  for (const operand of args.operands) {
    for await (const file of filesAt(host, operand)) {
      status = Math.max(status, await inspectFile(args, host, file, options, task));
    }
  }
  return status;
}

/** One bad file must not hold up the rest. */
async function inspectFile(
  args: Arguments,
  host: Host,
  file: string,
  options: FileOptions,
  task: Task,
): Promise<number> {
  const show = (inspection: Inspection | PuzzleInspection, line?: number): number => {
    const name = `${bold(inputName(file))}${line ? `, line ${line}` : ""}`;
    const text = args.has("json")
      ? printable(JSON.stringify({ file, line, ...inspection }))
      : `${name}: ${describe(inspection)}`;
    host.stdout.write(`${text}\n`);
    return "open" in inspection && inspection.marked?.valid === false ? NO : DONE;
  };
  try {
    if (hasMazeALine(file) && !args.has("level")) {
      return await answerLines(args, host, file, options, (contents, line) => {
        const origin = args.has("origin") ? task.origin : line.origin;
        return show(inspectionOf(file, contents, { ...task, origin }), line.number);
      });
    }
    const contents = await loadAny(host, file, options);
    if (contents.kind === "puzzle") args.refuse(["start", "goal", "diagonal"], "with a puzzle");
    return show(
      await attempt("inspect", inputName(file), () => inspectionOf(file, contents, task)),
    );
  } catch (error) {
    if (isNamed(error, "BrokenPipe")) throw error;
    report(host, error);
    return FAILED;
  }
}

function inspectionOf(file: string, contents: Contents, task: Task): Inspection | PuzzleInspection {
  if (contents.kind === "grid") return inspectGrid(contents.grid, task);
  if (contents.kind === "puzzle") return inspectPuzzle(contents.puzzle.graph);
  throw wrongKindOfFile(file, contents);
}
