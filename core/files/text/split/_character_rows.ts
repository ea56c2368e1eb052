/** Rows in which each character is a cell, gathered into a sheet. @module */
import { MAX_CELLS } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Source } from "../../source.ts";
import type { Line, Lines } from "../_lines.ts";
import { GrowingGrid } from "./_growing_grid.ts";
import { Alphabet, lineOfRow, type Sheet, type ShortRow, type TextPlace } from "./_sheet.ts";

/** A row's characters. U+FE0F only asks for the emoji form of the character before it. */
export function charactersOf(text: string): string | string[] {
  return /[\ud800-\udfff\ufe0f]/.test(text) ? [...text.replaceAll("\ufe0f", "")] : text;
}

/** A shorter row is quicker to copy by hand than by a call to the encoder. */
const LONG_ROW = 64;

export class CharacterRows {
  height = 0;
  /** The cells of the longest row, without its trailing blanks and with them. */
  used = 0;
  spelled = 0;
  readonly #grid: GrowingGrid;
  readonly #alphabet = new Alphabet();
  readonly #encoder = new TextEncoder();
  /** Each row that is shorter than all above it. */
  readonly #shortest: ShortRow[] = [];

  constructor(source: Source) {
    this.#grid = new GrowingGrid(source.file.size, MAX_CELLS);
  }

  add({ text, number, offset }: Line): void {
    const row = this.height++;
    const ink = text.trimEnd();
    const tab = ink.indexOf("\t");
    if (tab >= 0) {
      throw new MazeFormatError(
        "has a tab\nPut a space for each open cell",
        number,
        offset + tab + 1,
      );
    }
    const characters = charactersOf(ink);
    const length = characters.length + text.length - ink.length;
    if (length < (this.#shortest.at(-1)?.length ?? Infinity)) {
      this.#shortest.push({ row, line: number, length });
    }
    this.used = Math.max(this.used, characters.length);
    this.spelled = Math.max(this.spelled, length);
    if (ink !== "") this.#copy(characters, this.#grid.open(row, characters.length), number);
  }

  /** `lines` are those that were added, for naming the place of a fault. */
  toSheet(lines: Lines, width = this.used, height = this.height): Sheet {
    if (width === 0 || height === 0) throw new MazeFormatError("the maze is empty");
    const grid = this.#grid.finish(width, height);
    const short = this.#shortest.findLast(({ row, length }) => length < width && row < height);
    const placeOf = (at: number): TextPlace => {
      const { number, offset } = lineOfRow(lines, grid.rowOf(at));
      return { line: number, column: offset + grid.columnOf(at) + 1 };
    };
    return { grid, alphabet: this.#alphabet, placeOf, short, notes: [] };
  }

  #copy(characters: string | string[], first: number, line: number): void {
    const { cells } = this.#grid;
    const { length } = characters;
    if (typeof characters === "string" && length >= LONG_ROW) {
      // ASCII stands for itself, and only ASCII fits in a byte a character.
      const { read } = this.#encoder.encodeInto(characters, cells.subarray(first, first + length));
      if (read === length) return;
    }
    for (let at = 0; at < length; at++) {
      cells[first + at] = this.#alphabet.byteOf(characters[at], line);
    }
  }
}

/** A row for each line. With `trailingBlanks`, those are cells too. */
export function sheetOfCharacters(lines: Lines, source: Source, trailingBlanks = false): Sheet {
  const rows = new CharacterRows(source);
  for (const line of lines) rows.add(line);
  return rows.toSheet(lines, trailingBlanks ? rows.spelled : rows.used);
}
