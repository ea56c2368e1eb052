/** `maze solve` on a `.jsonl` file. @module */
import type { FileOptions } from "../../../core/files/contents.ts";
import { loadSearch } from "../../../core/solve/load_search.ts";
import type { Arguments } from "../../arguments.ts";
import { DONE, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { answerLines } from "../../lines.ts";
import { wrongKindOfFile } from "../../reading.ts";
import type { Job } from "./job.ts";
import { answerPuzzle } from "./puzzle.ts";
import { printJson, Stopwatch, summary } from "./report.ts";

export function solveLines(
  args: Arguments,
  host: Host,
  reading: FileOptions,
  { options }: Job,
): Promise<number> {
  const [path] = args.operands;
  return answerLines(args, host, path, reading, async (contents, line) => {
    if (contents.kind === "puzzle") return await answerPuzzle(args, host, contents.puzzle);
    if (contents.kind !== "grid") throw wrongKindOfFile(path, contents);
    const origin = args.has("origin") ? options.origin : line.origin;
    const stopwatch = new Stopwatch();
    const search = await loadSearch(contents, { ...options, origin });
    const result = await stopwatch.time("solve", search);
    const { algorithm } = options;
    const report = { result, algorithm, priced: false, micromouse: false, ms: stopwatch.ms };
    if (args.has("json")) printJson(host, report, args.has("path"));
    else host.stdout.write(`Line ${line.number}: ${summary(report).split("\n")[0]}\n`);
    return result.way ? DONE : NO;
  });
}
