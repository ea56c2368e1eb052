/** The second step of reading, for rows of values with separators between them. @module */
import { EMPTY } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted } from "../../../messages/wording.ts";
import { IndexList } from "../../../util/index_list.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { filled, type Lines, sampleOf } from "../_lines.ts";
import { boxOf, cropped, lineOfRow, type Sheet, type TextPlace } from "./_sheet.ts";
import { ValueRows } from "./_value_rows.ts";
import { BLANKS, fieldsOf, NUMBER, symbolOf } from "./_values.ts";

/** What separates the values of these rows, unless each character is a cell. */
export function separatorOf(rows: string[], legend: Map<string, number>): string | undefined {
  const most = (test: (row: string) => boolean): boolean =>
    2 * rows.filter(test).length > rows.length;
  // A row in the sample may have been cut, so its last value says nothing.
  const areValues = (fields: string[]): boolean =>
    fields.length > 1 &&
    2 * fields.filter((field) => field.length === 1 || isValue(symbolOf(field))).length >=
      fields.length;
  const separator = [";", "\t", ","].find((mark) =>
    !legend.has(mark) &&
    most((row) => areValues([...fieldsOf(mark === "\t" ? row.trimEnd() : row, mark)]))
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
  const isSpelledOut = (word: string, at: number): boolean =>
    word !== symbols[at] && isValue(symbols[at]);
  const spelled = all.filter(isSpelledOut);
  const spelledOut = spelled.some((word) => !/^[a-z]+$/i.test(word)) ||
    2 * spelled.length > all.length;
  const spaced = 2 * words.filter((row) => row.length > 1).length > rows.length &&
    numbers.size > 1 &&
    5 * symbols.filter((symbol) => NUMBER.test(symbol)).length > symbols.length;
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

/** With `exact`, a blank value at an edge is a cell like any other. */
export function splitFields(
  lines: Lines,
  separator: string,
  source: Source,
  maxCells: number,
  exact = false,
): Sheet {
  const sample = sampleOf(lines);
  const symbolsIn = (row: string): string[] =>
    Array.from(new Set(fieldsOf(row, separator)), symbolOf);
  // Where there are no zeros, a spreadsheet's empty values are its corridors.
  const blanksAreCells = source.legend.has(" ") ||
    !sample.some((row) => symbolsIn(row).includes("0")) &&
      sample.map(symbolsIn).some((row) => row.includes("") && row.some(Boolean));
  const rows = filled(
    lines,
    (text) => blanksAreCells ? !text.includes(separator) && !text.trim() : /^[\s,;"]*$/.test(text),
  );

  const values = new ValueRows(separator, source.file.size, maxCells);
  const gaps = new IndexList();
  let firstUsed = 0;
  for (const { text, number, gap, isList, offset } of rows) {
    if (gap > 0 && values.height > 0) gaps.push(values.height);
    const used = values.add(text, number);
    firstUsed ||= used;
    if (used === firstUsed || blanksAreCells) continue;
    const message = `has ${counted(used, "value")}, but the first row has ${firstUsed}`;
    throw new MazeFormatError(message, number, isList ? offset : undefined);
  }
  const { grid, alphabet } = values.finish();
  // A spreadsheet counts its columns in values, and an editor of code in characters.
  const placeOf = (at: number): TextPlace => {
    const { text, number, offset, isList } = lineOfRow(rows, grid.rowOf(at));
    const wanted = grid.columnOf(at);
    let passed = 0;
    let column = 0;
    for (const field of isList ? fieldsOf(text, separator) : []) {
      passed = text.indexOf(field, passed) + field.length;
      if (column++ === wanted) {
        return { line: number, column: offset + passed - field.trimStart().length + 1 };
      }
    }
    return { line: number, column: wanted + 1 };
  };
  const whole = { grid, alphabet, placeOf, isTable: true };
  checkGaps(whole, gaps.view(), source);
  return exact && blanksAreCells || source.legend.has(" ") ||
      blanksAreCells && source.options.keepMargin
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
