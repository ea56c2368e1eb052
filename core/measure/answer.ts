/** Marking an answer: whether its path is one, and whether it has left its puzzle as it was. @module */
import { placeOf } from "../grid/coordinates.ts";
import {
  type ChosenEndpoints,
  findEndpoints,
  missingEnds,
  placeEndpoints,
} from "../grid/endpoints.ts";
import { GOAL, type Grid, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import { checkMarkedPath } from "../grid/marked_path.ts";
import { findMarks } from "../grid/marks.ts";
import { shortestWay } from "../solve/shortest_way.ts";

/** The check of a marked path. */
export interface MarkedPath {
  /** Whether one walk from start to goal takes in every `PATH` cell once. `null` if not known. */
  valid: boolean | null;
  /** The number of `PATH` cells, plus one. 0 where there is no path, and rightly none is marked. */
  moves: number;
  /** What is wrong and where, or `null` for a valid path. */
  reason: string | null;
}

export interface Task extends ChosenEndpoints {
  /** The puzzle that was set. */
  original?: Grid;
  diagonal: boolean;
}

export function markAnswer(given: Grid, task: Task): MarkedPath {
  const { original, diagonal } = task;
  const answer = given.clone();
  const marks = findMarks(answer);
  const missing = missingEnds(answer, marks, task);
  const endpoints = missing.length === 0 ? findEndpoints(answer, marks, task) : undefined;
  if (endpoints) placeEndpoints(answer, marks, endpoints);
  const count = findMarks(answer).path;
  const moves = count + 1;
  const wrong = (reason: string): MarkedPath => ({ valid: false, moves, reason });
  const place = (at: number): string => placeOf(answer, at, task.origin);

  const change = original && findChange(answer, original, place);
  if (change) return wrong(change);
  if (!endpoints) return wrong(`the maze has no ${missing.join(" and no ")}`);
  if (count === 0 && original) {
    if (hasNoWay(given, task) && hasNoWay(original, task)) {
      return { valid: true, moves: 0, reason: null };
    }
    // An answer must not get by without marks, by putting a start and a goal of its own side by side.
    if (findMarks(original).starts.length === 0 && !task.start) return wrong(UNMARKED);
  }
  const verdict = checkMarkedPath(answer, endpoints.start, count, diagonal);
  if (verdict.valid) return { valid: true, moves, reason: null };
  return { valid: verdict.valid, moves, reason: count === 0 ? UNMARKED : verdict.reason(place) };
}

const UNMARKED = "no path is marked";

/** The textbook's solver writes over the start and the goal. This puts them back, on a copy. */
export function withMarkersOf(original: Grid, answer: Grid): Grid {
  if (original.width !== answer.width || original.height !== answer.height) return answer;
  const { starts, goals } = findMarks(original);
  const mended = answer.clone();
  const { cells } = mended;
  for (const at of starts) if (cells[at] === PATH || cells[at] === VISITED) cells[at] = START;
  for (const at of goals) if (cells[at] === PATH) cells[at] = GOAL;
  return mended;
}

function hasNoWay(grid: Grid, task: Task): boolean {
  return missingEnds(grid, findMarks(grid), task).length === 0 && !shortestWay(grid, task).way;
}

/** The first way in which an answer has changed its puzzle. */
function findChange(
  answer: Grid,
  original: Grid,
  place: (at: number) => string,
): string | undefined {
  const size = ({ width, height }: Grid): string => `${width}x${height}`;
  if (size(answer) !== size(original)) {
    return `the maze is ${size(answer)}, but the original is ${size(original)}`;
  }
  const { starts, goals } = findMarks(original);
  const kept: [number, string][] = [[WALL, "wall"]];
  if (starts.length > 0) kept.push([START, "start"]);
  if (goals.length > 0) kept.push([GOAL, "goal"]);
  for (let at = 0; at < answer.cells.length; at++) {
    const now = answer.cells[at];
    const before = original.cells[at];
    if (now === before) continue;
    for (const [cell, name] of kept) {
      if (before === cell) return `the original's ${name} at ${place(at)} is missing`;
      if (now === cell) return `the ${name} at ${place(at)} is not in the original`;
    }
  }
}
