/**
 * What the three micromouse formats share. A maze of n by m mouse cells is a grid of 2n + 1 by
 * 2m + 1, with a post at every corner. Mouse cells count from the bottom left.
 *
 * @module
 */
import { findGapPair } from "../../border_gaps.ts";
import { placeOf } from "../../coordinates.ts";
import { EAST, EMPTY, GOAL, Grid, NORTH, SOUTH, START, WALL, WEST } from "../../grid.ts";
import { findMarks } from "../../marks.ts";
import { MazeFormatError } from "../../maze_format_error.ts";
import { counted } from "../../words.ts";

export const MAX_MOUSE_CELLS = 10_000_000;

/** The walls of a mouse cell, in the order of their bits in `maz` and their fields in `num`. */
const SIDES = [NORTH, EAST, SOUTH, WEST];

function mouseIndex(grid: Grid, x: number, y: number): number {
  return grid.index(2 * x + 1, grid.height - 2 - 2 * y);
}

/** A mouse cell's walls: north 1, east 2, south 4, west 8. */
export function wallBits(grid: Grid, x: number, y: number): number {
  const at = mouseIndex(grid, x, y);
  return SIDES.reduce(
    (bits, side, bit) => bits | +(grid.cells[at + grid.steps[side]] === WALL) << bit,
    0,
  );
}

/** A grid with its posts, and no walls between them yet. */
export function postGrid(columns: number, rows: number): Grid {
  const grid = Grid.filled(2 * columns + 1, 2 * rows + 1, EMPTY);
  for (let row = 0; row < grid.height; row += 2) {
    for (let column = 0; column < grid.width; column += 2) {
      grid.cells[grid.index(column, row)] = WALL;
    }
  }
  return grid;
}

/** Builds a maze from each cell's `wallBits`. A wall stands if either cell beside it says so. */
export function gridFromBits(
  columns: number,
  rows: number,
  bitsAt: (x: number, y: number) => number,
  notes: string[],
): Grid {
  const grid = postGrid(columns, rows);
  let oneSided = 0;
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      const bits = bitsAt(x, y), at = mouseIndex(grid, x, y);
      SIDES.forEach((side, bit) => {
        if (bits >> bit & 1) grid.cells[at + grid.steps[side]] = WALL;
      });
      if (y > 0) oneSided += (bits >> 2 ^ bitsAt(x, y - 1)) & 1;
      if (x > 0) oneSided += (bits >> 3 ^ bitsAt(x - 1, y) >> 1) & 1;
    }
  }
  if (oneSided > 0) notes.push(`kept ${counted(oneSided, "wall")} that only one of two cells has`);
  return withContestEndpoints(grid, notes);
}

/** Adds the markers that are missing: the start at the bottom left, the goals at the centre. */
export function withContestEndpoints(grid: Grid, notes: string[]): Grid {
  const { starts, goals } = findMarks(grid);
  if (starts.length + goals.length === 0 && findGapPair(grid)) return grid;
  const mark = (x: number, y: number, cell: number): boolean => {
    const at = mouseIndex(grid, x, y), free = grid.cells[at] === EMPTY;
    if (free) grid.cells[at] = cell;
    return free;
  };
  const middles = (side: number): number[] => [(side - 3) >> 2, (side - 1) >> 2];
  const added: string[] = [];
  if (starts.length === 0 && mark(0, 0, START)) added.push("the start at the bottom left");
  if (goals.length === 0) {
    const marked = middles(grid.width).flatMap((x) =>
      middles(grid.height).map((y) => mark(x, y, GOAL))
    );
    if (marked.includes(true)) added.push("the goal at the centre");
  }
  if (added.length > 0) notes.push(`put ${added.join(" and ")}, as in a contest`);
  return grid;
}

/** The size in mouse cells. Throws a `MazeFormatError` unless the walls are a micromouse maze's. */
export function mouseSize(grid: Grid): { columns: number; rows: number } {
  const refuse = (why: string): MazeFormatError =>
    new MazeFormatError(`a micromouse format cannot hold this maze: ${why}`);
  const { width, height } = grid;
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3) {
    throw refuse(`it is ${width}x${height}, expected odd sides from 3 up`);
  }
  for (let row = 0; row < height; row++) {
    for (let column = row % 2; column < width; column += 2) {
      const at = grid.index(column, row), isPost = row % 2 === 0;
      if ((grid.cells[at] === WALL) === isPost) continue;
      throw refuse(
        `${placeOf(grid, at)} is ${isPost ? "open, expected a post" : "a wall, expected a cell"}`,
      );
    }
  }
  return { columns: width >> 1, rows: height >> 1 };
}
