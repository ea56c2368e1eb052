/** Judging an answer that repeats its maze, with the path drawn in. @module */
import { EMPTY, GOAL, type Grid, PATH, START, VISITED } from "../grid/grid.ts";
import { checkMarkedPath } from "../grid/marked_path.ts";
import { findMarks } from "../grid/marks.ts";
import type { MarkedPath } from "../measure/answer.ts";
import { quoted } from "../messages/wording.ts";
import { right, undecided, unlessGapIsWide, UNMARKED, withoutEnds, wrong } from "./_verdicts.ts";
import { type Drawing, findChange, FIRST_OTHER } from "./drawing.ts";
import type { Question } from "./question.ts";

/** Where a drawing has no blanks, these are its floor. */
const FLOOR_LIKE = /^[.0_·⬜□░-]$/u;

/** The one that was set, and one of its own. With more, S is the answer's mark for something else. */
const MOST_STARTS = 2;

export function judgeDrawing(drawing: Drawing, question: Question): MarkedPath {
  const change = findChange(drawing.grid, question);
  if (change) return (drawing.isDoubtful ? undecided : wrong)(change);
  const blank = question.blank();
  const symbols = symbolsOnFloor(drawing.grid, blank);
  const others = symbols.filter((byte) => byte >= FIRST_OTHER);
  const marks = others.filter((byte) => !FLOOR_LIKE.test(symbolOf(drawing, byte)));
  // Among several unknown symbols, an S may as well stand for south.
  const areMarkersSure = symbols.includes(PATH) || marks.length < 2;
  const ownEnds = judgeOwnEnds(drawing.grid, blank, question, areMarkersSure);
  if (ownEnds) return ownEnds;
  if (!question.ends) return withoutEnds(question);

  const tryAsPath = (bytes: number[]): MarkedPath => judgePath(drawing.grid, bytes, question);
  if (symbols.includes(PATH)) return unlessGapIsWide(question, tryAsPath([PATH]));
  const candidates = others.map((byte) => [byte]);
  if (marks.length > 1) candidates.push(marks);
  // Ends that lie side by side need no mark between them.
  candidates.push([]);
  if (symbols.includes(VISITED)) candidates.push([VISITED]);
  const verdicts = candidates.map(tryAsPath);
  const found = verdicts.find(({ valid }) => valid) ?? verdicts.find(({ valid }) => valid === null);
  if (found && symbols.length === 1 && others.length > marks.length && found.moves > 1) {
    return undecided(`${quoted(symbolOf(drawing, others[0]))} may be the path, or only the floor`);
  }
  if (found) return found;

  const names = marks.map((byte) => quoted(symbolOf(drawing, byte))).join(", ");
  if (marks.length === 0) return judgeUnmarked(drawing, question);
  if (!question.hasWay) return undecided(`there is no path, and ${names} may or may not be one`);
  if (marks.length > 1) return undecided(`none of ${names} leads from the start to the goal`);
  const { reason, moves } = tryAsPath(marks);
  return unlessGapIsWide(question, wrong(`with ${names} as the path, ${reason}`, moves));
}

function symbolOf({ others }: Drawing, byte: number): string {
  return others![byte - FIRST_OTHER];
}

/** What the answer has where the maze has floor. Its markers are judged apart. */
function symbolsOnFloor({ cells }: Grid, blank: Grid): number[] {
  const isSeen = new Uint8Array(256);
  const floor = blank.cells;
  for (let at = 0; at < cells.length; at++) if (floor[at] === EMPTY) isSeen[cells[at]] = 1;
  const symbols = [EMPTY, PATH, VISITED].filter((byte) => isSeen[byte]);
  for (let byte = FIRST_OTHER; byte < 256; byte++) if (isSeen[byte]) symbols.push(byte);
  return symbols;
}

/** The verdict on an answer that has a start or a goal where none was set. */
function judgeOwnEnds(
  answer: Grid,
  { cells: blank }: Grid,
  question: Question,
  isSure: boolean,
): MarkedPath | undefined {
  const { starts, goals } = findMarks(answer);
  const isOwn = (at: number): boolean =>
    answer.cells[at] !== question.grid.cells[at] && blank[at] !== START && blank[at] !== GOAL;
  const own = [starts, goals].flatMap((places) => {
    for (const at of places) {
      const role = answer.cells[at] === START ? "start" : "goal";
      if (isOwn(at)) return `${role} at ${question.placeOf(at)}`;
    }
    return [];
  });
  if (own.length === 0) return undefined;
  if (question.hasNamedEnds) {
    const isMark = starts.length > MOST_STARTS;
    return (isSure && !isMark ? wrong : undecided)(`the ${own[0]} is not the one that was set`);
  }
  return undecided(
    `it has its own ${own.join(" and ")}, and the original marks none: ${question.askForEnds}`,
  );
}

/** Whether the cells that hold any of `bytes` are one walk between the ends. */
function judgePath(answer: Grid, bytes: number[], question: Question): MarkedPath {
  const grid = question.blank();
  const { cells } = grid;
  const isPath = new Uint8Array(256);
  for (const byte of bytes) isPath[byte] = 1;
  let count = 0;
  let areAllRooms = true;
  for (let at = 0; at < cells.length; at++) {
    if (!isPath[answer.cells[at]] || cells[at] !== EMPTY) continue;
    cells[at] = PATH;
    count++;
    areAllRooms &&= question.isRoom(at);
  }
  const isByRooms = count > 0 && areAllRooms && question.isLattice;
  if (isByRooms) count += markDoors(grid);

  const { ends, task } = question;
  if (count === 0 && question.isGoal(ends!.start)) return right(0);
  const verdict = checkMarkedPath(grid, ends!.start, count, task.diagonal);
  if (verdict.valid) return right(count + 1);
  const reason = verdict.reason((at) => question.placeOf(at));
  // With loops, two marked rooms may have a door between them that the path did not take.
  const isSure = verdict.valid === false && !(isByRooms && question.inspection.loops > 0);
  return (isSure ? wrong : undecided)(reason, count + 1);
}

/** Marks each door of a lattice that lies between two marked rooms, and returns their number. */
function markDoors({ cells, stride }: Grid): number {
  const isMarked = (at: number): boolean => [PATH, START, GOAL].includes(cells[at]);
  const doors: number[] = [];
  cells.forEach((cell, at) => {
    const joins = (step: number): boolean => isMarked(at - step) && isMarked(at + step);
    if (cell === EMPTY && (joins(1) || joins(stride))) doors.push(at);
  });
  for (const at of doors) cells[at] = PATH;
  return doors.length;
}

function judgeUnmarked({ isDoubtful, mayHideMarks }: Drawing, question: Question): MarkedPath {
  if (!question.hasWay) return right(0);
  return isDoubtful || mayHideMarks ? undecided("no path could be read in it") : wrong(UNMARKED);
}
