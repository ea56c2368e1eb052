/** All that the page can ask of a worker. @module */
import type { Suggestion } from "../../mod.ts";
import { compare, race } from "./explore.ts";
import { puzzle, puzzleFile } from "./make.ts";
import { course, isPlayable } from "./play.ts";
import { classList, page, pdf, unheldLevels } from "./print.ts";
import { answerFile, check, example, solution } from "./solve.ts";

export const JOBS = {
  puzzle,
  puzzleFile,
  page,
  pdf,
  unheldLevels,
  classList,
  check,
  solution,
  answerFile,
  example,
  compare,
  race,
  course,
  isPlayable,
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<typeof JOBS[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<typeof JOBS[Name]>>;

export interface Request {
  name: JobName;
  input: unknown;
  font: ArrayBuffer;
}

export type Reply =
  | { progress: number }
  | { output: unknown }
  | { message: string; suggestion?: Suggestion };
