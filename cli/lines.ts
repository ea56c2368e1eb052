/** Answering each line of a `.jsonl` file. @module */
import type { Contents, FileOptions } from "../core/files/contents.ts";
import { type JsonLine, jsonLines } from "../core/files/json/lines.ts";
import { readLine } from "../core/files/json/read_line.ts";
import type { Arguments } from "./arguments.ts";
import { attempt, DONE, FAILED, isNamed, report } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { inputName, readFile } from "./reading.ts";

/** Gives the worst of the statuses. A bad line is reported, and with `--json` keeps its place as an `error`. */
export function answerLines(
  args: Arguments,
  host: Host,
  path: string,
  options: FileOptions,
  answer: (contents: Contents, line: JsonLine) => number | Promise<number>,
): Promise<number> {
  const statusOf = async (line: JsonLine): Promise<number> => {
    const name = `line ${line.number} of ${inputName(path)}`;
    try {
      const contents = await attempt("read", name, () => readLine(line.text, options));
      return await attempt("answer", name, () => answer(contents, line));
    } catch (error) {
      if (isNamed(error, "BrokenPipe")) throw error;
      report(host, error);
      const fields = { line: line.number, error: (error as Error).message };
      if (args.has("json")) host.stdout.write(`${JSON.stringify(fields)}\n`);
      return FAILED;
    }
  };
  return readFile(host, path, async (file) => {
    let status: number | undefined;
    for await (const line of jsonLines(file)) {
      status = Math.max(status ?? DONE, await statusOf(line));
    }
    if (status === undefined) throw new Error("the file is empty");
    return status;
  }, { quiet: true });
}
