import { NO_CELL_SIZE } from "../../../core/formats/faults.ts";
import type { GridContents } from "../../../core/contents.ts";
import type { ChosenEndpoints } from "../../../core/grid/endpoints.ts";
import { type Finding, solveGrid, type SolveOptions } from "../../../core/solvers/solve_grid.ts";
import { SOLVERS } from "../../../core/solvers/table.ts";
import { counted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags, pricesFrom } from "../../endpoints.ts";
import { DONE, failure, NO, printNotes } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName, loadAny, READING_FLAGS, readOptions, wrongKindOfFile } from "../../reading.ts";
import { withStatus } from "../../terminal/status.ts";
import { checkPrices, destination, saveGrid, WRITING_FLAGS } from "../../writing.ts";
import { algorithmOf } from "./algorithm.ts";
import { printJson, type SolveReport, summary } from "./report.ts";

export const command: Command = {
  summary: "find a way from the start to a goal",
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
    ...READING_FLAGS,
    ...WRITING_FLAGS,
  },
  lists: { Algorithms: SOLVERS },
  examples: [
    ["solve big.txt", "solve a sample"],
    ["solve lab.txt --start 1,1 --goal 13,13 -a recursive -o solved.txt", "solve a course file"],
    ["solve loops.txt -a recursive --animate", "watch the recursion"],
    ["solve maze.png --shortest -o key.png", "draw the shortest route through a picture"],
    ["solve arena.map --scenarios arena.map.scen", "run a benchmark"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const scenarios = args.text("scenarios");
  if (scenarios !== undefined) {
    const single = [
      ...Object.keys({ ...ENDPOINT_FLAGS, ...WRITING_FLAGS }),
      "costs",
      "nearest",
      "animate",
      "output",
      "path",
    ];
    args.refuse(single, "with --scenarios");
    const { solveScenarios } = await import("./scenarios.ts");
    return await solveScenarios(args, host, scenarios);
  }
  const [path] = args.operands;
  const output = args.text("output");
  args.refuse(["csv"], "without --scenarios");
  if (!args.has("json")) args.refuse(["path"], "without --json");
  if (output === undefined) args.refuse(Object.keys(WRITING_FLAGS), "without --output");
  if (output === "-") args.refuse(["json"], "with --output -: both need stdout");
  if (args.has("json") || output === "-") args.refuse(["animate"], "when stdout carries data");
  const animate = args.has("animate") && (await import("./animate.ts")).animator(host);
  const algorithm = algorithmOf(args);
  const diagonal = args.has("diagonal");
  const endpoints = new EndpointFlags(args);
  const target = output === undefined ? undefined : await destination(args, host, output);

  const ms = { read: 0, solve: 0, write: 0 };
  const timed = async <Result>(
    phase: keyof typeof ms,
    work: () => Promise<Result>,
  ): Promise<Result> => {
    const began = performance.now();
    const result = await work();
    ms[phase] = performance.now() - began;
    return result;
  };

  const handOver = async (picture: Uint8Array, why: string): Promise<number> =>
    await (await import("./hand_over.ts")).handOver(args, host, picture, why);

  const wishes = await readOptions(args);
  const reading = await timed(
    "read",
    () => loadAny(host, path, wishes, { sure: endpoints.leaves }),
  );
  if (reading.kind === "picture") return await handOver(reading.bytes, "it is not read as a grid");
  if (reading.kind === "puzzle") {
    const { solvePuzzle } = await import("../../puzzles.ts");
    return await solvePuzzle(args, host, reading.puzzle, target);
  }
  if (reading.kind !== "grid") throw wrongKindOfFile(path, reading);
  const { grid, cost } = reading;
  if (target) await checkPrices(args, host, path, target.path);
  const search = async (chosen: ChosenEndpoints): Promise<Finding> => {
    const options = {
      ...chosen,
      algorithm,
      diagonal,
      cost: pricesFrom(reading, chosen),
      nearest: args.has("nearest"),
      inPlace: true,
    };
    if (animate) await animate(grid, options);
    return await timed("solve", () => solveShowingProgress(host, reading, options));
  };
  const isDrawing = reading.notes.some((note) => note.startsWith(NO_CELL_SIZE));
  const mayTrace = reading.picture && !args.has("start") && !args.has("goal") &&
    !args.has("cell-size") &&
    (target?.options.format ?? "png") === "png";
  const result = await endpoints.apply<Finding | undefined>(
    host,
    reading,
    search,
    mayTrace ? () => undefined : undefined,
  )
    .catch((error: unknown) => Promise.reject(failure("solve", inputName(path), error)));
  if (!result) return await handOver(reading.picture!.bytes, "as a grid it has no start and goal");
  if (isDrawing) {
    printNotes(host, inputName(path), [
      "it looks like a drawing: maze trace draws the way on the picture itself",
    ]);
  }
  if (target) await timed("write", () => saveGrid(host, grid, target));

  const report: SolveReport = {
    result,
    algorithm,
    priced: cost !== undefined,
    micromouse: reading.micromouse === true,
    ms,
  };
  if (args.has("json")) printJson(host, report, args.has("path"));
  else if (output === "-") host.stderr.write(summary(report));
  else {
    (await import("./overview.ts")).printMaze(host, grid);
    host.stdout.write(summary(report));
  }
  if (!result.way && reading.invertible && !args.has("invert")) {
    printNotes(host, inputName(path), ["if its walls and open cells are swapped, try --invert"]);
  }
  return result.way ? DONE : NO;
}

function solveShowingProgress(
  host: Host,
  { grid, marks }: GridContents,
  options: SolveOptions,
): Promise<Finding> {
  return withStatus(host, (status) =>
    solveGrid(grid, options, {
      marks,
      onProgress: (visited) => status(() => `Solving: ${counted(visited, "cell")} visited`),
    }));
}
