/** Rows of values with separators between them, gathered into a grid of symbols. @module */
import { EMPTY, type Grid } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { viewOf } from "../../../util/bytes.ts";
import { GrowingGrid } from "./_growing_grid.ts";
import { Alphabet, type ShortRow } from "./_sheet.ts";
import { fieldsOf, isOwnSymbol, packDigits, symbolOf } from "./_values.ts";

/** So many different fields are remembered, with their bytes. */
const MOST_REMEMBERED = 1000;

export class ValueRows {
  height = 0;
  #width = 0;
  #shortest?: ShortRow;
  readonly #separator: string;
  readonly #grid: GrowingGrid;
  readonly #alphabet = new Alphabet();
  readonly #bytes = new Map<string, number>();
  readonly #encoder = new TextEncoder();
  /** The row that is being read: first its text, then its cells. */
  #row = new Uint8Array(0);
  #words = viewOf(this.#row);

  constructor(separator: string, fileSize: number, maxCells: number) {
    this.#separator = separator;
    this.#grid = new GrowingGrid(fileSize, maxCells);
  }

  /** Adds a row, and returns how many values it has before its last empty ones. */
  add(text: string, line: number): number {
    if (this.#row.length <= text.length) {
      this.#row = new Uint8Array(text.length + 1);
      this.#words = viewOf(this.#row);
    }
    const row = this.#row;
    const { read, written } = this.#encoder.encodeInto(text, row);
    let count = read === text.length && written === read
      ? packSingles(row, this.#words, read, this.#separator)
      : 0;
    for (const field of count > 0 ? [] : fieldsOf(text, this.#separator)) {
      row[count++] = this.#byteOf(field, line);
    }
    if (count < (this.#shortest?.length ?? Infinity)) {
      this.#shortest = { row: this.height, line, length: count };
    }
    const first = this.#grid.open(this.height++, count);
    this.#grid.cells.set(row.subarray(0, count), first);
    this.#width = Math.max(this.#width, count);
    while (count > 0 && row[count - 1] === EMPTY) count--;
    return count;
  }

  finish(): { grid: Grid; alphabet: Alphabet; short?: ShortRow } {
    if (this.#width === 0) throw new MazeFormatError("the maze is empty");
    const short = this.#shortest!.length < this.#width ? this.#shortest : undefined;
    return { grid: this.#grid.finish(this.#width, this.height), alphabet: this.#alphabet, short };
  }

  #byteOf(field: string, line: number): number {
    const known = this.#bytes.get(field);
    if (known !== undefined) return known;
    const byte = this.#alphabet.byteOf(symbolOf(field), line);
    if (this.#bytes.size < MOST_REMEMBERED) this.#bytes.set(field, byte);
    return byte;
  }
}

/**
 * Most rows have one letter or digit a value, which is its own symbol. This moves those to the front
 * of `row`, and returns their count, or 0 for any other row.
 */
function packSingles(row: Uint8Array, words: DataView, length: number, separator: string): number {
  if (length % 2 === 0) return 0;
  const mark = separator.charCodeAt(0);
  row[length] = mark;
  for (let at = packDigits(words, 0, length, mark); at < length; at += 2) {
    if (row[at + 1] !== mark || !isOwnSymbol(row[at], mark)) return 0;
    row[at >> 1] = row[at];
  }
  return (length + 1) / 2;
}
