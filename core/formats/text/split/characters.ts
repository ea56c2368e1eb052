/** The second step of reading, for rows in which each character is a cell. @module */
import { EMPTY, Grid, MAX_CELLS } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { gcd } from "../../../util/numbers.ts";
import { counted } from "../../../messages/wording.ts";
import { checkPadding, checkSize, TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import type { Header } from "../unwrap/header.ts";
import { changed, filled, type Line, type Lines } from "../lines.ts";
import { blankInside, Shape } from "./shape.ts";
import { Alphabet, boxOf, cropped, lineOfRow, type Place, type Sheet } from "./sheet.ts";
import type { Unwrapped } from "../unwrap/unwrap.ts";

/** A row's characters. U+FE0F only asks for the emoji form of the character before it. */
function charactersOf(text: string): string | string[] {
  return /[\ud800-\udfff\ufe0f]/.test(text) ? [...text.replaceAll("\ufe0f", "")] : text;
}

/** The cells of a row before its trailing blanks. */
function usedWidth(text: string): number {
  return charactersOf(text.trimEnd()).length;
}

/** A row for each line. Its width is that of the longest, with or without its trailing blanks. */
export function sheetOfCharacters(rows: Lines, trailingBlanks: boolean, width?: number): Sheet {
  let height = 0;
  let longest = 0;
  let given = 0;
  for (const { text } of rows) {
    longest = Math.max(longest, trailingBlanks ? charactersOf(text).length : usedWidth(text));
    given += text.length + 1;
    height++;
  }
  if (height === 0 || !(width ??= longest)) throw new MazeFormatError("the maze is empty");
  checkSize(width, height, MAX_CELLS);
  checkPadding(width, height, given);

  const grid = Grid.filled(width, height, EMPTY);
  const alphabet = new Alphabet();
  let row = 0;
  let short: Sheet["short"];
  for (const { text, number, offset } of rows) {
    const characters = charactersOf(text);
    const first = grid.index(0, row);
    const { length } = characters;
    const tab = text.trimEnd().indexOf("\t");
    if (tab >= 0) {
      throw new MazeFormatError(
        "has a tab\nPut a space for each open cell",
        number,
        offset + tab + 1,
      );
    }
    for (let at = Math.min(length, width) - 1; at >= 0; at--) {
      grid.cells[first + at] = alphabet.byteOf(characters[at], number);
    }
    if (length < width) short ??= { row, line: number, length };
    row++;
  }
  const placeOf = (at: number): Place => {
    const { number, offset } = lineOfRow(rows, grid.rowOf(at));
    return { line: number, column: offset + grid.columnOf(at) + 1 };
  };
  return { grid, alphabet, placeOf, short };
}

/** Every column a cell, in the size that a `width height` header gives, or else the longest row. */
export function splitExactly(
  { rows, emptyAfter }: Unwrapped,
  header: Header | undefined,
  source: Source,
): Sheet {
  const shape = new Shape(header);
  const all = withEmptyLines(rows, emptyAfter());
  for (const { text, number } of all) shape.add(usedWidth(text), number);
  const { width, height, skip } = shape.finish(source.notes);
  if (skip > 0 && header) source.note(`skipped ${counted(skip, "blank line")} above the first row`);
  return sheetOfCharacters(
    changed(all, (line, row) => row >= skip && row < skip + height ? line : undefined),
    false,
    width,
  );
}

function withEmptyLines(rows: Lines, emptyAfter: number): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      let last = 0;
      const empty = (number: number): Line => ({ text: "", number, offset: 0, gap: 0 });
      for (const line of rows) {
        for (let gap = line.gap; gap > 0; gap--) yield empty(line.number - gap);
        yield line;
        last = line.number;
      }
      for (let after = 1; after <= emptyAfter; after++) yield empty(last + after);
    },
  };
}

/** Sets aside the blanks round the cells, and those that only separate them. */
export function splitCharacters(lines: Lines, source: Source): Sheet {
  let used = 0;
  let spelled = Infinity;
  for (const { text } of filled(lines)) {
    used = Math.max(used, usedWidth(text));
    spelled = Math.min(spelled, charactersOf(text.replace(/\t[^]*/, "")).length);
  }
  // A line of blanks is a row only if it is spelled out to the full width.
  const rows = filled(lines, (text) => text.length < used && text.trim() === "");
  const whole = sheetOfCharacters(rows, false);
  const box = boxOf(whole.grid, (byte) => byte !== EMPTY)!;
  checkGaps(
    changed(rows, (line, row) => row >= box.top && row < box.top + box.height ? line : undefined),
    source,
  );

  const pitch = pitchOf(whole.grid, box.left);
  if (pitch > 1) {
    source.note(`took the blanks between cells for separators (${everyColumn(source)})`);
  }
  const size = { width: Math.ceil(box.width / pitch), height: box.height };
  const blanks = {
    left: Math.floor(box.left / pitch),
    right: Math.floor(Math.max(0, spelled - used) / pitch),
    top: box.top,
    bottom: whole.grid.height - box.top - box.height,
  };
  return { ...cropped(whole, box.left, box.top, size, pitch), blanks };
}

/** How to undo a guess about blanks. */
export function everyColumn({ spell }: Source): string {
  return `${spell("inputFormat", "plain")} takes every column as a cell`;
}

/** Blank lines between all the rows are spacing. Any other could hide a row, or part two mazes. */
function checkGaps(rows: Lines, source: Source): void {
  let count = 0;
  let gaps = 0;
  let first: [above: Line, below: Line] | undefined;
  let above: Line | undefined;
  for (const line of rows) {
    if (above && line.gap > 0) [gaps, first] = [gaps + 1, first ?? [above, line]];
    [above, count] = [line, count + 1];
  }
  if (!first) return;
  if (gaps === count - 1 && count > 2) return source.note("skipped the blank line below each row");
  const isClosed = ({ text }: Line): boolean => /^(\S)\1*(.\1+)?$/.test(text.trim().slice(0, 4096));
  throw first.every(isClosed) && count > 5
    ? new MazeFormatError(TWO_MAZES, first[1].number)
    : blankInside(first[0].number + 1);
}

/** The columns from one cell to the next: more than 1 where all those between are blank. */
export function pitchOf(grid: Grid, left: number): number {
  let pitch = 0;
  let last = left;
  for (let row = 0; row < grid.height && pitch !== 1; row++) {
    const cells = grid.row(row);
    for (let column = left + 1; column < cells.length && pitch !== 1; column++) {
      if (cells[column] !== EMPTY) {
        [pitch, last] = [gcd(pitch, column - left), Math.max(last, column)];
      }
    }
  }
  // A few cells may line up by chance.
  const ink = (row: number): number =>
    grid.row(row).reduce((sum, byte) => sum + +(byte !== EMPTY), 0);
  const isFull = (row: number): boolean => ink(row) >= Math.max(3, (last - left) / pitch / 2);
  if (pitch < 2 || pitch > 4 || grid.height < 2) return 1;
  for (let row = 0; row < grid.height; row++) if (isFull(row)) return pitch;
  return 1;
}
