/** An answer that repeats its maze, and how its walls differ from an original's. @module */
import { type Grid, WALL } from "../grid/grid.ts";
import type { Question } from "./question.ts";

/** A symbol with no known meaning is a byte from here up. */
export const FIRST_OTHER = 0x80;

export interface Drawing {
  grid: Grid;
  /** The symbol of each byte from `FIRST_OTHER` up. */
  others?: string[];
  /** Whether the reader may have dropped or misread a part of the file. */
  isDoubtful?: boolean;
  /** Whether a path may have been lost with the file's colours, or taken for its floor. */
  mayHideMarks?: boolean;
  /** The rest of the file's text. */
  words?: string;
}

/** How many cells are a wall in only one of two grids. It stops counting past `most`. */
export function countChanges(answer: Grid, original: Grid, most: number): number {
  if (answer.width !== original.width || answer.height !== original.height) return Infinity;
  const now = answer.cells;
  const before = original.cells;
  let changes = 0;
  for (let at = 0; at < now.length && changes <= most; at++) {
    if ((now[at] === WALL) !== (before[at] === WALL)) changes++;
  }
  return changes;
}

/** The first way in which an answer has changed the size or the walls of its maze. */
export function findChange(answer: Grid, question: Question): string | undefined {
  const size = ({ width, height }: Grid): string => `${width}x${height}`;
  if (size(answer) !== size(question.grid)) {
    return `the maze is ${size(answer)}, but the original is ${size(question.grid)}`;
  }
  const now = answer.cells;
  const before = question.grid.cells;
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before[at]) continue;
    if (before[at] === WALL) return `the original's wall at ${question.placeOf(at)} is missing`;
    if (now[at] === WALL) return `the wall at ${question.placeOf(at)} is not in the original`;
  }
}
