/** `maze solve` on a grid. @module */
import type { GridContents } from "../../../core/contents.ts";
import { counted } from "../../../core/messages/wording.ts";
import { type Finding, search, type SolveOptions } from "../../../core/search.ts";
import type { Arguments } from "../../arguments.ts";
import { completeEnds } from "../../endpoints.ts";
import { attempt, DONE, NO, printNotes } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName } from "../../reading.ts";
import { withStatus } from "../../terminal/status.ts";
import { type Destination, save } from "../../writing.ts";
import { printJson, type SolveReport, type Stopwatch, summary } from "./report.ts";

export interface Job {
  options: SolveOptions & Pick<SolveReport, "algorithm">;
  target?: Destination;
  stopwatch: Stopwatch;
}

export async function solveGrid(
  args: Arguments,
  host: Host,
  contents: GridContents,
  job: Job,
): Promise<number> {
  const { options: { algorithm }, target, stopwatch } = job;
  const name = inputName(args.operands[0]);
  const result = await attempt("solve", name, () => find(args, host, contents, job));
  if (contents.looksDrawn) {
    printNotes(host, name, [
      "it looks like a drawing: maze trace draws the way on the picture itself",
    ]);
  }
  if (target) await stopwatch.time("write", () => save(host, contents.grid, target));

  const { cost, micromouse = false, invertible } = contents;
  await print(args, host, { result, algorithm, priced: !!cost, micromouse, ms: stopwatch.ms });
  if (!result.way && invertible && !args.has("invert")) {
    printNotes(host, name, ["if its walls and open cells are swapped, try --invert"]);
  }
  return result.way ? DONE : NO;
}

async function find(
  args: Arguments,
  host: Host,
  contents: GridContents,
  job: Job,
): Promise<Finding> {
  const options = { ...job.options, ...await completeEnds(host, contents, job.options) };
  if (args.has("animate")) await (await import("./animate.ts")).animate(host, contents, options);
  return await withStatus(host, (status) => {
    const show = (visited: number): void =>
      status(() => `Solving: ${counted(visited, "cell")} visited`);
    return job.stopwatch.time("solve", () => search(contents, options, show));
  });
}

async function print(args: Arguments, host: Host, report: SolveReport): Promise<void> {
  if (args.has("json")) return printJson(host, report, args.has("path"));
  if (args.text("output") === "-") return host.stderr.write(summary(report));
  (await import("./overview.ts")).printMaze(host, report.result.grid);
  host.stdout.write(summary(report));
}
