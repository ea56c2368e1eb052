/** The three things that can be said of an answer. @module */
import type { MarkedPath } from "../measure/answer.ts";
import type { Question } from "./question.ts";

export const UNMARKED = "no path is marked";

export function right(moves: number): MarkedPath {
  return { valid: true, moves, reason: null };
}

/** Only for an answer that was understood. */
export function wrong(reason: string, moves = 0): MarkedPath {
  return { valid: false, moves, reason };
}

/** For the teacher to look at. */
export function undecided(reason: string, moves = 0): MarkedPath {
  return { valid: null, moves, reason };
}

/** For any answer to a maze whose ends are not known. */
export function withoutEnds(question: Question): MarkedPath {
  return undecided(`the original has no start and goal: ${question.askForEnds}`);
}

/** A gap is taken at its middle, and a pupil may fairly have begun at another of its cells. */
export function unlessGapIsWide(question: Question, verdict: MarkedPath): MarkedPath {
  if (verdict.valid !== false || question.hasNamedEnds) return verdict;
  const { grid, ends } = question;
  const isOnBorder = (at: number): boolean =>
    [0, grid.width - 1].includes(grid.columnOf(at)) ||
    [0, grid.height - 1].includes(grid.rowOf(at));
  const isWide = (end: number): boolean =>
    grid.steps.subarray(0, 4).some((step) => grid.isOpenAt(end + step) && isOnBorder(end + step));
  if (![ends!.start, ...ends!.goals].some(isWide)) return verdict;
  const doubt = `but an end is the middle of a wide gap: ${question.askForEnds}`;
  return undecided(`${verdict.reason}, ${doubt}`, verdict.moves);
}
