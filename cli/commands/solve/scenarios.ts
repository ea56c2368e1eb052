/** `maze solve MAP --scenarios FILE`. @module */
import { bold } from "@std/fmt/colors";
import { readScenarios } from "../../../core/files/movingai/scenarios.ts";
import { counted, grouped } from "../../../core/messages/wording.ts";
import { type Answer, runScenarios } from "../../../core/router/scenarios.ts";
import { LOAD_SOLVER } from "../../../core/solve/load_search.ts";
import type { Arguments } from "../../arguments.ts";
import { WRITING_FLAGS } from "../../destination.ts";
import { ENDPOINT_FLAGS } from "../../endpoints.ts";
import { DONE, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { loadMaze, readFile, readOptions } from "../../reading.ts";
import { withStatus } from "../../terminal/status.ts";
import { algorithmOf } from "./algorithm.ts";
import { duration, tenths } from "./report.ts";

const ROWS_SHOWN = 10;
const SINGLE_SEARCH_FLAGS = [
  ...Object.keys({ ...ENDPOINT_FLAGS, ...WRITING_FLAGS }),
  ...["costs", "nearest", "animate", "output", "path"],
];

export async function solveScenarios(args: Arguments, host: Host): Promise<number> {
  const path = args.text("scenarios")!;
  args.refuse(SINGLE_SEARCH_FLAGS, "with --scenarios");
  if (args.has("csv")) args.refuse(["json"], "with --csv");
  // Only a solver counts the cells that it visits.
  const solver = args.has("algorithm") || args.has("csv")
    ? await LOAD_SOLVER[algorithmOf(args, true)]()
    : undefined;
  const options = await readOptions(args);
  const { grid } = await loadMaze(host, args.operands[0], options);
  const scenarios = await readFile(host, path, (file) => readScenarios(file, grid, options));
  const began = performance.now();
  const total = scenarios.length;
  const mismatches: Answer[] = [];
  if (args.has("csv")) host.stdout.write(`${COLUMNS}\n`);
  await withStatus(host, (status) => {
    let done = 0;
    for (const answer of runScenarios(grid, scenarios, solver)) {
      if (answer.differs) mismatches.push(answer);
      if (args.has("csv")) host.stdout.write(`${csvRow(answer)}\n`);
      done++;
      if (!args.has("csv") || !host.stdout.isTerminal) {
        status(() => `Scenario ${grouped(done)} of ${grouped(total)}`);
      }
    }
  });
  const ms = performance.now() - began;

  const rows = mismatches.slice(0, ROWS_SHOWN).map(describe).join("");
  if (args.has("csv")) host.stderr.write(rows);
  else if (args.has("json")) {
    host.stderr.write(rows);
    host.stdout.write(
      `${JSON.stringify({ scenarios: total, mismatches: mismatches.length, ms: tenths(ms) })}\n`,
    );
  } else {
    const verdict = counted(mismatches.length, "mismatch", "mismatches");
    host.stdout.write(
      `${rows}${counted(total, "scenario")} in ${duration(ms)}: ${bold(verdict)}.\n`,
    );
  }
  return mismatches.length === 0 ? DONE : NO;
}

function describe({ line, start, goal, length, found }: Answer): string {
  const actual = typeof found === "number" ? Number(found.toFixed(4)) : found;
  const ends = `(${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`;
  return `line ${line}: ${ends} should be ${length}, found ${actual}\n`;
}

const COLUMNS = "line,start_x,start_y,goal_x,goal_y,expected,length,visited,ms,expanded";

function csvRow({ line, start, goal, length, found, visited, expanded, ms }: Answer): string {
  const actual = typeof found === "number" ? Number(found.toFixed(8)) : "";
  return [line, start.x, start.y, goal.x, goal.y, length, actual, visited, ms.toFixed(3), expanded]
    .join();
}
