/** Blanks at the edge of a maze. They may be a margin, open cells, or what is left of a row that was cut. @module */
import { gapsAround } from "../../../grid/border_gaps.ts";
import { flood } from "../../../grid/flood.ts";
import { EMPTY, type Grid, isOpen, WALL } from "../../../grid/grid.ts";
import { findMarks } from "../../../grid/marks.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted } from "../../../messages/wording.ts";
import { suggesting } from "../../faults.ts";
import { type Blanks, padded, type Sheet, type Side, SIDES } from "../split/_sheet.ts";

/** A side with this share of walls is a frame, and the rest of it doors. */
const WALLED = 2 / 3;

/** The cells along one side. */
function along(grid: Grid, side: Side): number[] {
  const { width, height } = grid;
  if (side === "top" || side === "bottom") {
    const first = grid.index(0, side === "top" ? 0 : height - 1);
    return Array.from({ length: width }, (_, column) => first + column);
  }
  const column = side === "left" ? 0 : width - 1;
  return Array.from({ length: height }, (_, row) => grid.index(column, row));
}

function isWalled(grid: Grid, side: Side): boolean {
  const cells = along(grid, side);
  return cells.filter((at) => grid.cells[at] === WALL).length >= WALLED * cells.length;
}

/** A copy of the cells, in which all that can be reached from `first` is wall. */
function filledFrom(grid: Grid, first: number): Uint8Array {
  const { cells } = grid.clone();
  cells[first] = WALL;
  flood(grid, first, (next) => {
    if (!isOpen(cells[next])) return false;
    cells[next] = WALL;
    return true;
  });
  return cells;
}

/** Whether a way round the outside of these sides would join doors that are not joined inside. */
function wouldJoinDoors(grid: Grid, sides: Side[]): boolean {
  const [door, ...others] = sides.flatMap((side) => along(grid, side)).filter((at) =>
    isOpen(grid.cells[at])
  );
  if (others.length === 0) return false;
  const unreached = filledFrom(grid, door);
  return others.some((at) => isOpen(unreached[at]));
}

function hasWay(grid: Grid): boolean {
  const { starts: [start], goals } = findMarks(grid);
  if (start === undefined) return false;
  const unreached = filledFrom(grid, start);
  return [...goals].some((at) => unreached[at] === WALL);
}

/**
 * Those of the `blanks` that are open cells, in a maze whose floor is blank. Along a frame they are a
 * margin. One typed line of them without which there is no way is cells. Any other is refused.
 */
export function openEdges({ grid, placeOf }: Sheet, blanks: Blanks): Side[] {
  const blank = SIDES.filter((side) => blanks[side] > 0);
  const open = blank.filter((side) => !isWalled(grid, side));
  if (blanks.kind === "quoted" && open.length > 0) return open;
  const isTypedLine = blanks.kind === "typed" && open.every((side) => blanks[side] === 1);
  if (open.length === 0 && !wouldJoinDoors(grid, blank)) return [];
  if (open.length > 0 && isTypedLine && !hasWay(grid) && hasWay(padded(grid, blanks, open))) {
    return open;
  }

  const [side] = open.length > 0 ? open : blank;
  const { line } = placeOf(along(grid, side)[0]);
  const where = {
    top: "an empty row above it",
    bottom: "an empty row below it",
    left: "blanks at its left",
    right: "blanks at its right",
  }[side];
  const message =
    `has ${where}, which could be a margin or open cells\nIf it is a margin, remove it`;
  throw suggesting(new MazeFormatError(message, line), { keepMargin: true });
}

/**
 * Editors strip trailing blanks, so a short row may end in open cells. But where the floor is no blank,
 * or it would open a frame that has its ends without it, the row has lost something else.
 */
export function refuseCutRow({ grid, short }: Sheet, hasBlankFloor: boolean, ends: number[]): void {
  if (!short) return;
  const used = grid.row(short.row).findLastIndex((byte) => byte !== EMPTY) + 1;
  const message = `has ${counted(used, "cell")}, but the longest row has ${grid.width}`;
  if (!hasBlankFloor) throw new MazeFormatError(message, short.line);
  // One cell less is a door in the frame, which leads to nothing.
  if (used >= grid.width - 1 || !isWalled(grid, "right")) return;
  const { starts, goals } = findMarks(grid);
  const markers = Math.min(1, starts.length) + Math.min(1, goals.length);
  const door = grid.index(grid.width - 1, short.row);
  if (markers + gapsAround(grid).length === 2 || ends.includes(door)) return;
  const error = new MazeFormatError(
    `${message}
Mend it, unless it ends in open cells`,
    short.line,
  );
  throw suggesting(error, { keepMargin: true });
}
