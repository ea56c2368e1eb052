/** Marking a `.jsonl` file, which has an answer on each line. @module */
import type { FileOptions } from "../../../core/files/contents.ts";
import { type JsonLine, jsonLines, pairedLines } from "../../../core/files/json/lines.ts";
import { objectOn, readLine } from "../../../core/files/json/read_line.ts";
import type { Mark } from "../../../core/marking/mark.ts";
import { markLine } from "../../../core/marking/mark_line.ts";
import { Question } from "../../../core/marking/question.ts";
import type { Task } from "../../../core/measure/answer.ts";
import { attempt, failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { hasMazeALine, inputName, readFile } from "../../reading.ts";
import { asFlag } from "../../spelling.ts";
import type { Gradebook } from "./gradebook.ts";

export interface MarkingJob {
  host: Host;
  options: FileOptions;
  task: Task;
  gradebook: Gradebook;
  /** Whether `--origin` was given, which outranks what a line says. */
  hasOwnOrigin: boolean;
}

const QUIET = { quiet: true };

/** Marks each line against the same line of `against`. */
export async function markAgainstLines(
  job: MarkingJob,
  file: string,
  against: string,
): Promise<void> {
  const { host, gradebook } = job;
  if (file !== "-" && !hasMazeALine(file)) {
    const cause = `${inputName(against)} has a maze on each line, so its answers are a .jsonl file`;
    throw failure("mark", file, new Error(`${cause}\nOr pick one maze with --level N`));
  }
  const mark = async (answer?: JsonLine, maze?: JsonLine): Promise<Mark> => {
    if (!maze) throw new Error(`${inputName(against)} has no maze on that line`);
    if (!answer) throw new Error(`it is missing, and ${inputName(against)} has a maze there`);
    const name = `line ${maze.number} of ${inputName(against)}`;
    const question = await attempt("read", name, () => questionOf(maze, job));
    return { marked: await markLine(objectOn(answer.text), question, maze.seed), question };
  };
  await readFile(host, against, (mazes) =>
    readFile(host, file, async (answers) => {
      for await (const [answer, maze] of pairedLines(answers, mazes)) {
        await addLine(gradebook, file, (answer ?? maze)!.number, () => mark(answer, maze));
      }
    }, QUIET), QUIET);
}

/** Marks each line against one maze. */
export function markAgainstOne(job: MarkingJob, file: string, question: Question): Promise<void> {
  return readFile(job.host, file, async (answers) => {
    let count = 0;
    for await (const { number, text } of jsonLines(answers)) {
      const mark = async (): Promise<Mark> => ({
        marked: await markLine(objectOn(text), question),
        question,
      });
      await addLine(job.gradebook, file, number, mark);
      count++;
    }
    if (count === 0) throw new Error("the file is empty");
  }, QUIET);
}

function addLine(
  gradebook: Gradebook,
  file: string,
  line: number,
  mark: () => Promise<Mark>,
): Promise<void> {
  const name = `line ${line} of ${inputName(file)}`;
  return gradebook.add({ file, line }, () => attempt("mark", name, mark));
}

async function questionOf(maze: JsonLine, job: MarkingJob): Promise<Question> {
  const contents = await readLine(maze.text, job.options);
  if (contents.kind !== "grid") {
    throw new Error("it is no grid of cells, and only those are marked");
  }
  const origin = job.hasOwnOrigin ? job.task.origin : maze.origin;
  return new Question(contents.grid, { ...job.task, origin }, asFlag);
}
