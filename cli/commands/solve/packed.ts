/** `maze solve` on a large lattice that was packed as it was read. @module */
import type { PackedContents } from "../../../core/files/contents.ts";
import { writeText } from "../../../core/files/text/own_text.ts";
import { searchRooms } from "../../../core/solve/rooms/search_rooms.ts";
import { findingOf } from "../../../core/solve/solve_grid.ts";
import type { Arguments } from "../../arguments.ts";
import type { Host } from "../../host/host.ts";
import { saveBytes } from "../../writing.ts";
import { printAnswer, timedSearch } from "./grid.ts";
import type { Job } from "./job.ts";

export async function answerPacked(
  args: Arguments,
  host: Host,
  { grid }: PackedContents,
  job: Job,
): Promise<number> {
  const { options: { algorithm, origin }, target, stopwatch } = job;
  const outcome = await timedSearch(host, job, (show) => searchRooms(algorithm, grid, show));
  const result = findingOf(grid, grid.ends!, outcome, origin);
  if (target) await stopwatch.time("write", () => saveBytes(host, target.path, writeText(grid)));
  const report = { result, algorithm, priced: false, micromouse: false, ms: stopwatch.ms };
  return await printAnswer(args, host, report);
}
