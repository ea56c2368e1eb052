/** What splitting gives: a rectangle of symbols that have no meaning yet. @module */
import { EMPTY, Grid, gridBytes } from "../../../grid/grid.ts";
import type { Size } from "../../../image/picture.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { ByteCounts } from "../../../platform/simd/byte_counts.ts";
import type { Line, Lines } from "../_lines.ts";

export interface TextPlace {
  line: number;
  column: number;
  /** The part of a JSON file whose rows `line` counts, in place of the file's lines. */
  within?: string;
}

export const SIDES = ["left", "right", "top", "bottom"] as const;
export type Side = typeof SIDES[number];

/** How many blank columns or rows the file spells out beside a sheet. */
export interface Blanks extends Record<Side, number> {
  /** Whether they stood in quotes, were typed, or may have come with a spreadsheet or a title. */
  kind: "quoted" | "typed" | "saved";
}

/** A row from 0, with its line and its length in the file. */
export interface ShortRow {
  row: number;
  line: number;
  length: number;
}

export interface Sheet {
  /** A byte a cell, which stands for its symbol. `EMPTY` is a blank. */
  grid: Grid;
  alphabet: Alphabet;
  placeOf(index: number): TextPlace;
  /** Absent where the size is certain. */
  blanks?: Blanks;
  /** The shortest row that had to be padded. */
  short?: ShortRow;
  /** Whether its cells were values, so that a blank was put there on purpose. */
  isTable?: boolean;
  /** The counts of a grid's bytes, which hold for as long as that is the sheet's grid. */
  counted?: ByteCounts & { grid: Grid };
  /** What was skipped or mended on the way to it. */
  notes: string[];
}

const BLANKS = ["", "\xa0", "\t", "\u3000"];

/** Gives each symbol a byte: a printable ASCII character its own code, any other one from 128 up. */
export class Alphabet {
  readonly #bytes = new Map(BLANKS.map((blank) => [blank, EMPTY]));
  readonly #others: string[] = [];

  /** `line` is for the error, when there are more symbols than bytes. */
  byteOf(symbol: string, line?: number): number {
    const code = symbol.charCodeAt(0);
    if (symbol.length === 1 && code >= 0x20 && code < 0x7f) return code;
    let byte = this.#bytes.get(symbol);
    if (byte !== undefined) return byte;
    byte = 0x7f + this.#others.push(symbol);
    if (byte > 0xff) {
      throw new MazeFormatError(
        (line ? "" : "it ") +
          "brings the different symbols to over 128\nCheck that this file is a maze",
        line,
      );
    }
    this.#bytes.set(symbol, byte);
    return byte;
  }

  symbolOf(byte: number): string {
    return byte < 0x80 ? String.fromCharCode(byte) : this.#others[byte - 0x80];
  }
}

/** A part of a sheet, or every `pitch`th column of that part. It takes over the sheet's memory. */
export function cropped(sheet: Sheet, left: number, top: number, size: Size, pitch = 1): Sheet {
  const old = sheet.grid;
  const { width, height } = size;
  if (width === old.width && height === old.height) return sheet;
  const { cells } = old;
  const grid = new Grid(width, height, cells.subarray(0, gridBytes(width, height)));
  for (let row = 0; row < height; row++) {
    const from = old.index(left, top + row);
    const to = grid.index(0, row);
    for (let at = 0; at < width; at++) cells[to + at] = cells[from + at * pitch];
  }
  grid.drawFrame();
  const placeOf = (at: number): TextPlace =>
    sheet.placeOf(old.index(left + pitch * grid.columnOf(at), top + grid.rowOf(at)));
  return {
    ...sheet,
    grid,
    placeOf,
    short: sheet.short && { ...sheet.short, row: sheet.short.row - top },
  };
}

/** The smallest rectangle that holds every cell which `counts`, if any does. */
export function boxOf(
  grid: Grid,
  counts: (byte: number) => boolean,
): (Size & { left: number; top: number }) | undefined {
  const { cells } = grid;
  let left = grid.width;
  let right = -1;
  let top = -1;
  let bottom = -1;
  for (let row = 0; row < grid.height; row++) {
    const start = grid.index(0, row);
    let first = 0;
    let last = grid.width - 1;
    while (first <= last && !counts(cells[start + first])) first++;
    if (first > last) continue;
    while (!counts(cells[start + last])) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    bottom = row;
    if (top < 0) top = row;
  }
  return top < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The line that holds the row with this index, where every one of `lines` is a row. */
export function lineOfRow(lines: Lines, row: number): Line {
  let found: Line | undefined;
  for (found of lines) if (row-- <= 0) break;
  return found!;
}

/** The size of a grid with the blanks on these `sides` of it. */
export function paddedSize(
  { width, height }: Size,
  blanks?: Blanks,
  sides: readonly Side[] = SIDES,
): Size {
  const count = (side: Side): number => blanks && sides.includes(side) ? blanks[side] : 0;
  return {
    width: count("left") + width + count("right"),
    height: count("top") + height + count("bottom"),
  };
}

export function padded(grid: Grid, blanks?: Blanks, sides: readonly Side[] = SIDES): Grid {
  const { width, height } = paddedSize(grid, blanks, sides);
  if (width === grid.width && height === grid.height) return grid;
  const left = sides.includes("left") ? blanks!.left : 0;
  const top = sides.includes("top") ? blanks!.top : 0;
  const larger = Grid.filled(width, height, EMPTY);
  for (let row = 0; row < grid.height; row++) larger.row(top + row).set(grid.row(row), left);
  return larger;
}

/** A sheet whose cells include the blanks beside it. */
export function withBlanks(sheet: Sheet): Sheet {
  const { grid: old, blanks, short } = sheet;
  if (!blanks) return sheet;
  const grid = padded(old, blanks);
  const placeOf = (at: number): TextPlace =>
    sheet.placeOf(old.index(grid.columnOf(at) - blanks.left, grid.rowOf(at) - blanks.top));
  return {
    ...sheet,
    grid,
    placeOf,
    blanks: undefined,
    short: short && { ...short, row: short.row + blanks.top },
  };
}

export function noted(sheet: Sheet, ...notes: string[]): Sheet {
  return { ...sheet, notes: [...sheet.notes, ...notes] };
}

export function faultAt({ line, column, within }: TextPlace, message: string): MazeFormatError {
  if (within === undefined) return new MazeFormatError(message, line, column);
  return new MazeFormatError(`row ${line}, column ${column} of ${within} ${message}`);
}
