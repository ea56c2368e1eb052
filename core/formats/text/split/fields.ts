/** The second step of reading, for rows of values with separators between them. @module */
import { EMPTY, Grid } from "../../../grid/grid.ts";
import { IndexList } from "../../../util/index_list.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted } from "../../../messages/wording.ts";
import { checkPadding, checkSize, TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { filled, type Lines, sampleOf } from "../lines.ts";
import { Alphabet, boxOf, cropped, lineOfRow, type Place, type Sheet } from "./sheet.ts";

/** Blanks, however many. */
const BLANKS = " ";

const NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;

/** What separates the values of these rows, unless each character is a cell. */
export function separatorOf(rows: string[], legend: Map<string, number>): string | undefined {
  const most = (test: (row: string) => boolean): boolean =>
    2 * rows.filter(test).length > rows.length;
  // A row in the sample may have been cut, so its last value says nothing.
  const areValues = (fields: string[]): boolean =>
    fields.length > 1 &&
    2 * fields.filter((field) => isValue(symbolOf(field))).length >= fields.length;
  const separator = [";", "\t", ","].find((mark) =>
    !legend.has(mark) && most((row) => areValues((mark === "\t" ? row.trimEnd() : row).split(mark)))
  );
  if (separator) return separator;

  // Blanks separate numbers. But in `1 111 1` they are open cells, between walls of ones.
  const words = rows.map((row) => row.trim().split(/\s+/));
  const all = words.flat();
  if (
    all.some((word) => /^(0\d+|1[01]+|(\d)\2\2+)$/.test(word) && word !== "100" && word !== "10")
  ) return undefined;
  const symbols = all.map(symbolOf);
  const numbers = new Set(symbols.filter((symbol) => NUMBER.test(symbol)));
  const spelledOut = all.some((word, at) => word !== symbols[at] && isValue(symbols[at]));
  const spaced = 2 * words.filter((row) => row.length > 1).length > rows.length && numbers.size > 1;
  return (spaced || spelledOut) && 5 * symbols.filter(isValue).length > 4 * symbols.length
    ? BLANKS
    : undefined;
}

/** The same for rows that were lists in code. */
export function listSeparator(rows: Lines): string | undefined {
  const [first] = rows;
  return first?.isList ? first.text.includes(",") ? "," : BLANKS : undefined;
}

function isValue(symbol: string): boolean {
  return [...symbol].length <= 1 || NUMBER.test(symbol) && symbol.length < 9;
}

/** A field without its quotes, and a number in its shortest form. */
function symbolOf(field: string): string {
  const bare = field.trim().replace(/^(["'])(.*)\1$/, "$2").replaceAll("\ufe0f", "").trim();
  if (/^(true|false)$/i.test(bare)) return bare.length === 4 ? "1" : "0";
  return NUMBER.test(bare) && !/^0\d/.test(bare) ? String(Number(bare.replace(",", "."))) : bare;
}

/** Calls `take` with each field of a row, and returns their count. It makes no array of them. */
function eachField(
  text: string,
  separator: string,
  take: (field: string, column: number) => void,
): number {
  let column = 0;
  if (separator === BLANKS) {
    for (const [field] of text.matchAll(/'[^']*'|"[^"]*"|\S+/g)) take(field, column++);
    return column;
  }
  for (let at = 0; at <= text.length;) {
    let end = text.indexOf(separator, at);
    if (end < 0) end = text.length;
    take(text.slice(at, end), column++);
    at = end + 1;
  }
  return column;
}

/** With `exact`, a blank value at an edge is a cell like any other. */
export function splitFields(
  lines: Lines,
  separator: string,
  source: Source,
  maxCells: number,
  exact = false,
): Sheet {
  const sample = sampleOf(lines).map((row) => row.split(separator).map(symbolOf));
  // Where there are no zeros, a spreadsheet's empty values are its corridors.
  const blanksAreCells = source.legend.has(" ") ||
    separator !== BLANKS && !sample.flat().includes("0") &&
      sample.some((row) => row.includes("") && row.some(Boolean));
  const rows = filled(
    lines,
    (text) => blanksAreCells ? !text.includes(separator) && !text.trim() : /^[\s,;"]*$/.test(text),
  );

  const alphabet = new Alphabet();
  const known = new Map<string, number>();
  const byteOf = (field: string, line: number): number => {
    let byte = known.get(field);
    if (byte === undefined) {
      byte = alphabet.byteOf(symbolOf(field), line);
      if (known.size < 1000) known.set(field, byte);
    }
    return byte;
  };

  let height = 0;
  let width = 0;
  let given = 0;
  for (const { text } of rows) {
    if (height++ < 2 || blanksAreCells) {
      width = Math.max(width, eachField(text, separator, () => {}));
    }
    given += text.length + 1;
  }
  if (height === 0) throw new MazeFormatError("the maze is empty");
  checkSize(width, height, maxCells);
  checkPadding(width, height, given);

  const grid = Grid.filled(width, height, EMPTY);
  const gaps = new IndexList();
  let row = 0;
  let firstUsed = 0;
  for (const { text, number, gap, isList, offset } of rows) {
    const first = grid.index(0, row);
    let used = 0;
    eachField(text, separator, (field, column) => {
      const byte = byteOf(field, number);
      if (byte !== EMPTY) used = column + 1;
      if (column < width) grid.cells[first + column] = byte;
    });
    firstUsed ||= used;
    if (used !== firstUsed && !blanksAreCells) {
      throw new MazeFormatError(
        `has ${counted(used, "value")}, but the first row has ${firstUsed}`,
        number,
        isList ? offset : undefined,
      );
    }
    if (gap > 0 && row > 0) gaps.push(row);
    row++;
  }
  // A spreadsheet counts its columns in values, and an editor of code in characters.
  const placeOf = (at: number): Place => {
    const { text, number, offset, isList } = lineOfRow(rows, grid.rowOf(at));
    let column = grid.columnOf(at) + 1;
    let passed = 0;
    if (isList) {
      eachField(text, separator, (field, nth) => {
        passed = text.indexOf(field, passed) + field.length;
        if (nth === grid.columnOf(at)) column = offset + passed - field.trimStart().length + 1;
      });
    }
    return { line: number, column };
  };
  const whole = { grid, alphabet, placeOf };
  checkGaps(whole, gaps.view(), source);
  return exact && blanksAreCells || source.legend.has(" ")
    ? whole
    : withoutLabels(trimmed(whole, blanksAreCells, source), source);
}

/** A spreadsheet saves the empty columns beside a maze too. */
function trimmed(sheet: Sheet, blanksAreCells: boolean, source: Source): Sheet {
  const { width, height } = sheet.grid;
  const box = boxOf(sheet.grid, (byte) => byte !== EMPTY);
  if (!box) throw new MazeFormatError("the maze is empty");
  const { left, top } = box;
  const inner = cropped(sheet, left, top, box);
  if (blanksAreCells) {
    return {
      ...inner,
      blanks: { left, top, right: width - left - box.width, bottom: height - top - box.height },
    };
  }
  if (box.width < width && !source.body.literal) {
    source.note("dropped the empty columns beside the maze");
  }
  return inner;
}

/** Drops the row and the column of labels that pandas or a spreadsheet puts round a table. */
function withoutLabels(sheet: Sheet, source: Source): Sheet {
  const { grid, alphabet } = sheet;
  const { width, height } = grid;
  const counts = (length: number, at: (nth: number) => number): boolean => {
    const value = (nth: number): number => {
      const symbol = alphabet.symbolOf(grid.cells[at(nth)]);
      return parseInt(symbol, symbol.length === 1 ? 36 : 10); // "A" is 10.
    };
    return length >= 4 && length <= 128 && [0, 1, 10].includes(value(0)) &&
      Array.from({ length }).every((_, nth) => value(nth) === value(0) + nth);
  };
  const left = +[0, 1].some((top) => counts(height - top, (nth) => grid.index(0, top + nth)));
  const top = +counts(width - left, (nth) => grid.index(left + nth, 0));
  if (left + top > 0) source.leaveOut("dropped the labels of the rows or columns");
  return cropped(sheet, left, top, { width: width - left, height: height - top });
}

/** Blank lines are harmless below every row, or inside a frame that they leave open. */
function checkGaps({ grid, placeOf }: Sheet, gaps: Int32Array, source: Source): void {
  const isClosed = (row: number): boolean => {
    const cells = grid.row(row).filter((byte) => byte !== EMPTY);
    const wall = grid.row(0).find((byte) => byte !== EMPTY);
    return cells.filter((byte) => byte !== wall).length <= Math.min(2, cells.length / 4);
  };
  const isSingle = (at: number): boolean => (gaps[at] ?? grid.height) - (gaps[at - 1] ?? 0) === 1;
  const framed = gaps.length > 0 && isClosed(0);
  const parting = gaps.find((row, at) =>
    !(isSingle(at) || isSingle(at + 1)) && (!framed || isClosed(row - 1) && isClosed(row))
  );
  if (parting) throw new MazeFormatError(TWO_MAZES, placeOf(grid.index(0, parting)).line);
  if (gaps.length > 0) {
    source.note(`skipped blank lines in ${counted(gaps.length, "place")} between the rows`);
  }
}
