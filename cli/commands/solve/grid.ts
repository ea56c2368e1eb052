/** `maze solve` on a grid. @module */
import type { GridContents } from "../../../core/files/contents.ts";
import type { Grid } from "../../../core/grid/grid.ts";
import type { PackedGrid } from "../../../core/grid/packed/packed_grid.ts";
import { counted } from "../../../core/messages/wording.ts";
import { loadSearch } from "../../../core/solve/load_search.ts";
import type { Finding } from "../../../core/solve/solve_grid.ts";
import type { Progress } from "../../../core/util/progress.ts";
import type { Arguments } from "../../arguments.ts";
import { completeEnds } from "../../endpoints.ts";
import { attempt, DONE, NO, printNotes } from "../../errors.ts";
import type { Host, ScreenSize } from "../../host/host.ts";
import { inputName } from "../../reading.ts";
import { colorRow } from "../../terminal/palette.ts";
import { withStatus } from "../../terminal/status.ts";
import { save } from "../../writing.ts";
import type { Job } from "./job.ts";
import { printJson, type SolveReport, summary } from "./report.ts";

export async function answerGrid(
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

  const { cost, micromouse = false } = contents;
  return printAnswer(args, host, {
    result,
    algorithm,
    priced: !!cost,
    micromouse,
    ms: stopwatch.ms,
  });
}

async function find(
  args: Arguments,
  host: Host,
  contents: GridContents,
  job: Job,
): Promise<Finding> {
  const options = { ...job.options, ...await completeEnds(host, contents, job.options) };
  if (args.has("animate")) await (await import("./animate.ts")).animate(host, contents, options);
  return await timedSearch(host, job, await loadSearch(contents, options));
}

/** Runs a search, and shows its progress. */
export function timedSearch<Result>(
  host: Host,
  { stopwatch }: Job,
  search: (onProgress: Progress) => Result,
): Promise<Result> {
  return withStatus(host, (status) => {
    const show = (visited: number): void =>
      status(() => `Solving: ${counted(visited, "cell")} visited`);
    return stopwatch.time("solve", () => search(show));
  });
}

/** Prints what was found, and returns the exit status. */
export async function printAnswer(
  args: Arguments,
  host: Host,
  report: SolveReport,
): Promise<number> {
  if (args.has("json")) printJson(host, report, args.has("path"));
  else if (args.text("output") === "-") host.stderr.write(summary(report));
  else host.stdout.write(`${await pictureOf(host, report.result.grid)}\n${summary(report)}`);
  return report.result.way ? DONE : NO;
}

const PIPED_SIZE = { columns: 120, rows: 70 };

/** The lines that the summary and the next prompt need. */
const SUMMARY_ROWS = 4;

/** The maze itself where it fits, or else an overview. */
async function pictureOf(host: Host, grid: Grid | PackedGrid): Promise<string> {
  const room = roomOn(host);
  if (grid.width <= room.columns && grid.height <= room.rows) return colorRow(grid.toString());
  const { overview } = await import("./overview.ts");
  return overview(grid, room).join("\n");
}

function roomOn(host: Host): ScreenSize {
  if (!host.stdout.isTerminal) return PIPED_SIZE;
  const { columns, rows } = host.screenSize();
  return { columns: Math.max(columns, 10), rows: Math.max(rows - SUMMARY_ROWS, 8) };
}
