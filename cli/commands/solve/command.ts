import type { Contents, FileOptions, PackedContents } from "../../../core/files/contents.ts";
import { endsMissing } from "../../../core/files/ends.ts";
import type { FileInput } from "../../../core/files/input.ts";
import { hasReadOptions, readContents } from "../../../core/files/read.ts";
import { SOLVERS, wantsRooms } from "../../../core/solve/table.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { checkAgainstInput, destination, WRITING_FLAGS } from "../../destination.ts";
import { ENDPOINT_FLAGS, typedEnds } from "../../endpoints.ts";
import type { Host } from "../../host/host.ts";
import {
  accepted,
  hasMazeALine,
  optionsAt,
  readFile,
  READING_FLAGS,
  readOptions,
  wrongKindOfFile,
} from "../../reading.ts";
import { algorithmOf } from "./algorithm.ts";
import { answerGrid } from "./grid.ts";
import type { Job } from "./job.ts";
import { Stopwatch } from "./report.ts";

export const command: Command = {
  operands: ["FILE"],
  flags: {
    ...ENDPOINT_FLAGS,
    algorithm: { alias: "a", value: "NAME", help: "the solver (default: iterative, or dfs)" },
    shortest: { help: "find a shortest path" },
    diagonal: { help: "a shortest path with diagonal steps" },
    nearest: { help: "without a path, go as near the goal as can be" },
    animate: { help: "watch the search, on a terminal" },
    scenarios: { value: "FILE", help: "check a Moving AI scenario file on this map" },
    csv: { help: "with --scenarios, print a row for each" },
    output: { alias: "o", value: "OUT", help: "write the marked maze; - is stdout" },
    json: { help: "print one JSON object" },
    path: { help: "with --json, list the path's points" },
    "pdf-page": { value: "N", help: "the page of a PDF to trace (default: 1)" },
    ...READING_FLAGS,
    ...WRITING_FLAGS,
  },
  lists: { Algorithms: SOLVERS },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  if (args.has("scenarios")) return (await import("./scenarios.ts")).solveScenarios(args, host);
  const [path] = args.operands;
  const job = await jobOf(args, host);
  const options = optionsAt(host, path, await readOptions(args));
  if (hasMazeALine(path) && !job.target && !args.has("animate") && !args.has("level")) {
    return (await import("./lines.ts")).solveLines(args, host, options, job);
  }
  const read = await job.stopwatch.time(
    "read",
    () => readFile(host, path, (file) => readForSearch(file, options, job, args.has("animate"))),
  );
  const { target } = job;
  if (read.kind === "packed") {
    args.refuse(["pdf-page"], "unless the file is a PDF");
    if (target) await checkAgainstInput(host, path, read, target, job.options);
    return (await import("./packed.ts")).answerPacked(args, host, read, job);
  }
  const contents = accepted(host, path, read, job.options);
  if (contents.kind === "scenarios") throw wrongKindOfFile(path, contents);
  if (contents.kind === "picture" || isBetterTraced(args, contents, job)) {
    return (await import("./hand_over.ts")).handOver(args, host, contents);
  }
  args.refuse(["pdf-page"], "unless the file is a PDF");
  if (target) await checkAgainstInput(host, path, contents, target, job.options);
  if (contents.kind === "grid") return answerGrid(args, host, contents, job);
  return (await import("./puzzle.ts")).answerPuzzle(args, host, contents.puzzle, target);
}

/** A large lattice in our own text is packed as it is read, unless the job needs all its cells. */
async function readForSearch(
  file: FileInput,
  options: FileOptions,
  { options: search, target }: Job,
  isWatched: boolean,
): Promise<Contents | PackedContents> {
  const needsCells = isWatched || search.nearest || (target?.options.format ?? "text") !== "text";
  if (
    "size" in file && wantsRooms(search.algorithm, file.size, false) && !needsCells &&
    !hasReadOptions(options)
  ) {
    const { readPackedText } = await import("../../../core/files/text/packed_text.ts");
    const packed = readPackedText(file, search);
    if (packed) return packed;
  }
  return await readContents(file, { ...options, ends: search });
}

/** Checks the flags, so that a mistake shows before the file is read. */
async function jobOf(args: Arguments, host: Host): Promise<Job> {
  const output = args.text("output");
  args.refuse(["csv"], "without --scenarios");
  if (!args.has("json")) args.refuse(["path"], "without --json");
  if (output === undefined) args.refuse(Object.keys(WRITING_FLAGS), "without --output");
  if (args.has("json") || output === "-") args.refuse(["animate"], "when stdout carries data");
  if (args.has("animate")) {
    const { requireTerminal } = await import("../../terminal/screen.ts");
    requireTerminal(host, "solve --animate", { keys: false });
  }
  const options = {
    algorithm: algorithmOf(args),
    diagonal: args.has("diagonal"),
    nearest: args.has("nearest"),
    ...typedEnds(args),
  };
  const target = output === undefined ? undefined : await destination(args, host, output);
  return { options, target, stopwatch: new Stopwatch() };
}

/** Whether it is a picture that has no ends as a grid, and no flag asks for a grid. */
function isBetterTraced(args: Arguments, contents: Contents, { target }: Job): boolean {
  if (contents.kind !== "grid" || !contents.picture) return false;
  if (["start", "goal", "cell-size"].some((flag) => args.has(flag))) return false;
  return (target?.options.format ?? "png") === "png" && endsMissing(contents, {}).length > 0;
}
