/** The second step of reading, for rows in which each character is a cell. @module */
import { EMPTY, GOAL, type Grid, PATH, START } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted } from "../../../messages/wording.ts";
import { gcd } from "../../../util/numbers.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { changed, filled, type Line, type Lines, sampleOf } from "../_lines.ts";
import type { Header } from "../unwrap/_header.ts";
import type { Unwrapped } from "../unwrap/_unwrap.ts";
import { CharacterRows, charactersOf } from "./_character_rows.ts";
import { blankInside, Shape } from "./_shape.ts";
import { type Blanks, boxOf, cropped, noted, type Sheet } from "./_sheet.ts";

/** The cells of a row before its trailing blanks. */
function usedWidth(text: string): number {
  return charactersOf(text.trimEnd()).length;
}

/** Every column a cell, in the size that a `width height` header gives, or else the longest row. */
export function splitExactly(
  unwrapped: Unwrapped,
  header: Header | undefined,
  source: Source,
): Sheet {
  const shape = new Shape(header);
  let rows = new CharacterRows(source);
  let lines = withEmptyLines(unwrapped.rows);
  for (const line of lines) {
    shape.add(usedWidth(line.text), line.number);
    rows.add(line);
  }
  if (shape.lacksRows) {
    for (let left = unwrapped.emptyAfter(); left > 0 && shape.lacksRows; left--) {
      shape.add(0, 0);
      rows.add(emptyLine(0));
    }
  }
  const { width, height, skip, notes } = shape.finish();
  if (skip > 0) {
    lines = changed(lines, (line, row) => row >= skip ? line : undefined);
    rows = new CharacterRows(source);
    for (const line of lines) rows.add(line);
  }
  return noted(rows.toSheet(lines, width, height), ...notes);
}

function emptyLine(number: number): Line {
  return { text: "", number, offset: 0, gap: 0 };
}

function withEmptyLines(rows: Lines): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      for (const line of rows) {
        for (let gap = line.gap; gap > 0; gap--) yield emptyLine(line.number - gap);
        yield line;
      }
    },
  };
}

/** Sets aside the blanks round the cells, and those that only separate them. */
export function splitCharacters(all: Lines, source: Source): Sheet {
  // A line of blanks is a row only if it is spelled out to the full width.
  const fullWidth = Math.max(...sampleOf(filled(all)).map(usedWidth));
  const lines = filled(all, (text) => text.length < fullWidth && text.trim() === "");
  const rows = new CharacterRows(source);
  const gaps = new Gaps();
  let leastSpelled = Infinity;
  let isQuoted = false;
  for (const line of lines) {
    rows.add(line);
    if (line.text.trim() === "") continue;
    gaps.add(line);
    isQuoted = line.within === "quotes";
    const tab = line.text.indexOf("\t");
    leastSpelled = Math.min(
      leastSpelled,
      charactersOf(tab < 0 ? line.text : line.text.slice(0, tab)).length,
    );
  }
  const whole = rows.toSheet(lines);
  return withoutBlanks(noted(whole, ...gaps.check()), source, leastSpelled, isQuoted);
}

/** `leastSpelled` is the length of the shortest row that has any ink, with its trailing blanks. */
export function withoutBlanks(
  whole: Sheet,
  source: Source,
  leastSpelled = whole.grid.width,
  isQuoted = false,
): Sheet {
  const notes = [...whole.notes];
  const box = boxOf(whole.grid, (byte) => byte !== EMPTY);
  if (!box) throw new MazeFormatError("the maze is empty");
  const pitch = source.options.keepMargin ? 1 : pitchOf(whole.grid, box.left);
  if (pitch > 1) {
    notes.push(
      `took the blanks between cells for separators (${
        source.spell("keepMargin", true)
      } takes every column as a cell)`,
    );
  }
  const size = { width: Math.ceil(box.width / pitch), height: box.height };
  const isBelowTitle = box.top > 0 && source.body.titles.length > 0;
  const blanks: Blanks = {
    kind: isQuoted ? "quoted" : isBelowTitle ? "saved" : "typed",
    left: Math.floor(box.left / pitch),
    right: Math.floor(Math.max(0, leastSpelled - box.left - box.width) / pitch),
    top: box.top,
    bottom: whole.grid.height - box.top - box.height,
  };
  return { ...cropped(whole, box.left, box.top, size, pitch), blanks, notes };
}

/**
 * A sheet without blanks whose top or bottom wall is one cell off, with that wall as long as the other
 * rows. A wall that has a gap is left as it is, since the gap could be off too.
 */
export function withEvenFrame(sheet: Sheet): Sheet | undefined {
  const { grid, short } = sheet;
  if (!short || grid.height < 4) return undefined;
  const lengthOf = (row: number): number =>
    grid.row(row).findLastIndex((byte) => byte !== EMPTY) + 1;
  const width = lengthOf(1);
  const wall = grid.row(0)[0];
  const isWall = (row: number): boolean =>
    grid.row(row).subarray(0, lengthOf(row)).every((byte) => byte === wall);
  const edges = [0, grid.height - 1].filter((row) => lengthOf(row) !== width);
  let hasFloor = false;
  for (let row = 1; row < grid.height - 1; row++) {
    const cells = grid.row(row).subarray(0, width);
    if (lengthOf(row) !== width || cells.includes(EMPTY) || cells.includes(PATH)) return undefined;
    hasFloor ||= cells.some((byte) => ![wall, START, GOAL].includes(byte));
  }
  if (!hasFloor || !edges.every((row) => isWall(row) && Math.abs(lengthOf(row) - width) === 1)) {
    return undefined;
  }
  const even = grid.clone();
  for (const row of edges) even.row(row).fill(wall);
  const mended = cropped({ ...sheet, grid: even, short: undefined }, 0, 0, {
    width,
    height: grid.height,
  });
  return noted(
    mended,
    `made its top and bottom walls as long as the other rows, which have ${counted(width, "cell")}`,
  );
}

/** Blank lines between all the rows are spacing. Any other could hide a row, or part two mazes. */
class Gaps {
  #rows = 0;
  #gaps = 0;
  #last?: Line;
  #first?: [above: Line, below: Line];

  add(line: Line): void {
    if (this.#last && line.gap > 0) {
      this.#gaps++;
      this.#first ??= [this.#last, line];
    }
    this.#last = line;
    this.#rows++;
  }

  /** Returns the notes. */
  check(): string[] {
    if (!this.#first) return [];
    if (this.#gaps === this.#rows - 1 && this.#rows > 2) {
      return ["skipped the blank line below each row"];
    }
    const isClosed = ({ text }: Line): boolean =>
      /^(\S)\1*(.\1+)?$/.test(text.trim().slice(0, 4096));
    const [above, below] = this.#first;
    throw isClosed(above) && isClosed(below) && this.#rows > 5
      ? new MazeFormatError(TWO_MAZES, below.number)
      : blankInside(above.number + 1);
  }
}

/** No file puts more columns than this from one cell to the next. */
const WIDEST_PITCH = 4;

/** The columns from one cell to the next: more than 1 where all those between are blank. */
function pitchOf(grid: Grid, left: number): number {
  if (grid.height < 2) return 1;
  let pitch = 0;
  let right = left;
  let fullest = 0;
  for (let row = 0; row < grid.height && pitch !== 1; row++) {
    const cells = grid.row(row);
    let ink = 0;
    for (let column = left; column < cells.length && pitch !== 1; column++) {
      if (cells[column] === EMPTY) continue;
      if (pitch === 0 || (column - left) % pitch !== 0) pitch = gcd(pitch, column - left);
      right = Math.max(right, column);
      ink++;
    }
    fullest = Math.max(fullest, ink);
  }
  if (pitch < 2 || pitch > WIDEST_PITCH) return 1;
  // A few cells may line up by chance, so one row must be half full.
  return fullest >= Math.max(3, (right - left) / pitch / 2) ? pitch : 1;
}
