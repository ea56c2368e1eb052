/**
 * What the formats of rooms and walls share. A maze of n by m mouse cells is a grid of 2n + 1 by
 * 2m + 1, with a post at every corner. Mouse cells count from the bottom left.
 *
 * @module
 */
import { findGapPair } from "../../grid/border_gaps.ts";
import { placeOf } from "../../grid/coordinates.ts";
import {
  EAST,
  EMPTY,
  GOAL,
  Grid,
  isOpen,
  NORTH,
  SOUTH,
  START,
  WALL,
  WEST,
} from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import type { FoundGrid } from "../_found.ts";

export const MAX_MOUSE_CELLS = 10_000_000;

/** The bit for each wall of a mouse cell in `maz`. The fields of `num` have the same order. */
export const WALL_BITS = { north: 1, east: 2, south: 4, west: 8 };

const SIDES = [
  { direction: NORTH, bit: WALL_BITS.north },
  { direction: EAST, bit: WALL_BITS.east },
  { direction: SOUTH, bit: WALL_BITS.south },
  { direction: WEST, bit: WALL_BITS.west },
];

export function mouseIndex(grid: Grid, x: number, y: number): number {
  return grid.index(2 * x + 1, grid.height - 2 - 2 * y);
}

/** A mouse cell's walls, as a sum of `WALL_BITS`. */
export function wallBits(grid: Grid, x: number, y: number): number {
  const at = mouseIndex(grid, x, y);
  return SIDES.reduce(
    (bits, { direction, bit }) =>
      grid.cells[at + grid.steps[direction]] === WALL ? bits + bit : bits,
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
): FoundGrid {
  const grid = postGrid(columns, rows);
  const has = (x: number, y: number, bit: number): boolean => (bitsAt(x, y) & bit) !== 0;
  let oneSided = 0;
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      const at = mouseIndex(grid, x, y);
      for (const { direction, bit } of SIDES) {
        if (has(x, y, bit)) grid.cells[at + grid.steps[direction]] = WALL;
      }
      if (y > 0 && has(x, y, WALL_BITS.south) !== has(x, y - 1, WALL_BITS.north)) oneSided++;
      if (x > 0 && has(x, y, WALL_BITS.west) !== has(x - 1, y, WALL_BITS.east)) oneSided++;
    }
  }
  const notes = oneSided > 0
    ? [`kept ${counted(oneSided, "wall")} that only one of two cells has`]
    : [];
  return { grid, notes };
}

/** Adds the markers that are missing: the start at the bottom left, the goals at the centre. */
export function withContestEndpoints(found: FoundGrid): FoundGrid {
  const { grid, notes } = found;
  const { starts, goals } = findMarks(grid);
  if (starts.length + goals.length === 0 && findGapPair(grid)) return found;
  const mark = (x: number, y: number, cell: number): boolean => {
    const at = mouseIndex(grid, x, y);
    const free = grid.cells[at] === EMPTY;
    if (free) grid.cells[at] = cell;
    return free;
  };
  // The middle two of so many mouse cells, or the middle one twice.
  const middles = (cells: number): number[] => [Math.floor((cells - 1) / 2), Math.floor(cells / 2)];
  const added: string[] = [];
  if (starts.length === 0 && mark(0, 0, START)) added.push("the start at the bottom left");
  if (goals.length === 0) {
    const marked = middles((grid.width - 1) / 2).flatMap((x) =>
      middles((grid.height - 1) / 2).map((y) => mark(x, y, GOAL))
    );
    if (marked.includes(true)) added.push("the goal at the centre");
  }
  if (added.length === 0) return found;
  return { ...found, notes: [...notes, `put ${added.join(" and ")}, as in a contest`] };
}

function refuse(why: string): MazeFormatError {
  return new MazeFormatError(`a format of rooms, as for micromouse, cannot hold this maze: ${why}`);
}

export function checkMouseSize(width: number, height: number): void {
  if (width % 2 === 1 && height % 2 === 1 && width >= 3 && height >= 3) return;
  throw refuse(`it is ${width}x${height}, expected odd sides from 3 up`);
}

/** The size in mouse cells. Throws a `MazeFormatError` unless the walls are a micromouse maze's. */
export function mouseSize(grid: Grid): { columns: number; rows: number } {
  const { width, height } = grid;
  for (let row = 0; row < height; row++) {
    for (let column = row % 2; column < width; column += 2) {
      const at = grid.index(column, row);
      const isPost = row % 2 === 0;
      if ((grid.cells[at] === WALL) === isPost) continue;
      throw refuse(
        `${placeOf(grid, at)} is ${isPost ? "open, expected a post" : "a wall, expected a cell"}`,
      );
    }
  }
  return { columns: width >> 1, rows: height >> 1 };
}

/** Whether any mouse cell at the edge lacks its outer wall. */
export function hasBorderGap(grid: Grid): boolean {
  const { width, height } = grid;
  for (let row = 0; row < height; row++) {
    const cells = grid.row(row);
    const whole = row === 0 || row === height - 1;
    if (whole ? cells.some(isOpen) : isOpen(cells[0]) || isOpen(cells[width - 1])) return true;
  }
  return false;
}

export const BORDER_GAP_NOTE = "its border has gaps, so micromouse tools may refuse it";
