/** `maze inspect --against`. @module */
import type { FileOptions } from "../../../core/files/contents.ts";
import { marginFault } from "../../../core/files/ends.ts";
import { HandIn } from "../../../core/marking/hand_in.ts";
import { type Mark, markHandIn } from "../../../core/marking/mark.ts";
import { Originals } from "../../../core/marking/originals.ts";
import { Question } from "../../../core/marking/question.ts";
import type { Task } from "../../../core/measure/answer.ts";
import type { Arguments } from "../../arguments.ts";
import { attempt, failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { hasMazeALine, inputName, loadMaze, optionsAt, readFile } from "../../reading.ts";
import { asFlag } from "../../spelling.ts";
import { filesAt, numberedFiles } from "./folders.ts";
import { Gradebook } from "./gradebook.ts";
import { markAgainstLines, markAgainstOne } from "./marking_lines.ts";

export async function markAll(
  args: Arguments,
  host: Host,
  reading: FileOptions,
  task: Task,
): Promise<number> {
  const against = args.text("against")!;
  // A puzzle and its answers may be in different formats, and a flag be meant for only one.
  const options = { ...reading, lenient: true };
  const hasLines = (path: string): boolean => hasMazeALine(path) && !args.has("level");
  const originals = hasLines(against)
    ? undefined
    : await findOriginals(host, against, options, task);
  const gradebook = new Gradebook(args, host);
  const job = { host, options, task, gradebook, hasOwnOrigin: args.has("origin") };
  const markFile = async (file: string): Promise<void> => {
    if ((await host.files.list(file).catch(() => undefined)) !== undefined) {
      throw failure("mark", file, new Error("the folder is empty"));
    }
    if (!originals) return await markAgainstLines(job, file, against);
    if (hasLines(file) && !against.includes("{n}")) {
      return await markAgainstOne(job, file, await originals.all[0].load());
    }
    const own = optionsAt(host, file, options);
    const handIn = await readFile(host, file, (input) => HandIn.read(input, own));
    const mark = (): Promise<Mark> => markHandIn(handIn, file, originals);
    await gradebook.add({ file }, () => attempt("mark", inputName(file), mark));
  };
  for (const operand of args.operands) {
    for await (const file of filesAt(host, operand)) {
      await markFile(file).catch((error) => gradebook.addFailure({ file }, error));
    }
  }
  gradebook.close();
  return gradebook.status;
}

/** A single original is read at once, so that its fault is reported once and not for each answer. */
async function findOriginals(
  host: Host,
  against: string,
  options: FileOptions,
  task: Task,
): Promise<Originals> {
  const load = async (path: string): Promise<Question> => {
    const contents = await loadMaze(host, path, options, task);
    return await attempt("read", inputName(path), () => {
      const fault = marginFault(contents, task);
      if (fault) throw new Error(`${fault}\nTry: --keep-margin`);
      return new Question(contents.grid, task, asFlag);
    });
  };
  if (!against.includes("{n}")) {
    const originals = new Originals([{ name: inputName(against), load: () => load(against) }]);
    await originals.all[0].load();
    return originals;
  }
  const files = await numberedFiles(host, against);
  if (files.length === 0) {
    throw failure("read", against, new Error("there is no such file, with any number for {n}"));
  }
  const stem = /([a-z]*)[ _-]*\{n\}/i.exec(against)![1];
  return new Originals(
    files.map(({ path, number }) => ({ name: path, number, load: () => load(path) })),
    stem,
  );
}
