/** `maze solve MAP --scenarios FILE`. @module */
import { bold } from "@std/fmt/colors";
import { type Mismatch, runScenarios } from "../../../core/formats/movingai/run_scenarios.ts";
import { scenarioReader } from "../../../core/formats/movingai/scenarios.ts";
import { gridOf } from "../../../core/maze.ts";
import { Router } from "../../../core/router.ts";
import { counted, grouped } from "../../../core/util/wording.ts";
import type { Arguments } from "../../arguments.ts";
import { DONE, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { loadMaze, readFile, readOptions } from "../../reading.ts";
import { withStatus } from "../../terminal/status.ts";
import { duration, tenths } from "./report.ts";

const ROWS_SHOWN = 10;

export async function solveScenarios(args: Arguments, host: Host, path: string): Promise<number> {
  const { maze } = await loadMaze(host, args.operands[0], readOptions(args));
  const scenarios = await readFile(host, path, async ({ chunks }) => {
    const reader = scenarioReader(gridOf(maze));
    for await (const chunk of chunks) reader.push(chunk);
    return reader.end();
  });
  const began = performance.now(), total = scenarios.length;
  const router = new Router(maze, { diagonal: true });
  const mismatches = await withStatus(
    host,
    (status) =>
      runScenarios(
        gridOf(maze),
        scenarios,
        (start, goal) => router.distance(start, goal),
        (done) => status(() => `Scenario ${grouped(done)} of ${grouped(total)}`),
      ),
  );
  const ms = performance.now() - began;

  const rows = mismatches.slice(0, ROWS_SHOWN).map(describe).join("");
  if (args.has("json")) {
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

function describe({ line, start, goal, length, found }: Mismatch): string {
  const actual = typeof found === "number" ? Number(found.toFixed(4)) : found;
  const ends = `(${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`;
  return `line ${line}: ${ends} should be ${length}, found ${actual}\n`;
}
