/** The second step of reading, for rows of values with separators between them. @module */
import { EMPTY } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted, quoted } from "../../../messages/wording.ts";
import { IndexList } from "../../../util/index_list.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { filled, type Line, type Lines, sampleOf } from "../_lines.ts";
import type { Body } from "../unwrap/_body.ts";
import { boxOf, cropped, lineOfRow, noted, type Sheet, type TextPlace } from "./_sheet.ts";
import { ValueRows } from "./_value_rows.ts";
import { fieldsOf, symbolOf } from "./_values.ts";

export function splitFields(
  lines: Lines,
  separator: string,
  source: Source,
  maxCells: number,
): Sheet {
  const [first] = lines;
  const isList = first?.within === "brackets";
  const blanksAreCells = source.legend.has(" ") || hasBlankCorridors(sampleOf(lines), separator);
  const isBlank = (text: string): boolean =>
    blanksAreCells ? !text.includes(separator) && !text.trim() : /^[\s,;"]*$/.test(text);
  refuseRecords(source.body, separator);
  const sheet = tableOf(filled(lines, isBlank), separator, blanksAreCells, source, maxCells);
  // In a list, or where the legend names it, an empty value is a cell like any other.
  const areAllCells = source.legend.has(" ") || blanksAreCells && isList;
  return areAllCells ? sheet : withoutLabels(trimmed(sheet, blanksAreCells, isList));
}

/** The same for a sheet that was copied whole, and so has no empty values. */
export function tableOfEven(sheet: Sheet, separator: string, { body, legend }: Source): Sheet {
  refuseRecords(body, separator);
  return legend.has(" ") ? sheet : withoutLabels(sheet);
}

/** Columns of cells may be numbered, as in `V1,V2`. Those with names of their own hold something else. */
function refuseRecords({ titles, columns, firstLine }: Body, separator: string): void {
  const heading = titles.at(-1) ?? "";
  const names = Array.from(
    fieldsOf(heading, separator),
    (field) => field.trim().replace(/\d+/g, ""),
  );
  const areNames = names.length === columns && !names.includes("") && new Set(names).size > 2;
  if (!areNames || names.every((name) => /^"?[A-Z]{1,2}"?$/.test(name))) return;
  throw new MazeFormatError(
    `is below the heading ${quoted(heading)}, so its values are no row of cells\n` +
      "A table of rooms needs x, y and four sides. Above a grid, remove the heading",
    firstLine,
  );
}

/** Where there are no zeros, a spreadsheet's empty values are its corridors. */
function hasBlankCorridors(sample: string[], separator: string): boolean {
  const symbolsIn = (row: string): string[] =>
    Array.from(new Set(fieldsOf(row, separator)), symbolOf);
  if (sample.some((row) => symbolsIn(row).includes("0"))) return false;
  return sample.map(symbolsIn).some((row) => row.includes("") && row.some(Boolean));
}

function tableOf(
  rows: Lines,
  separator: string,
  blanksAreCells: boolean,
  source: Source,
  maxCells: number,
): Sheet {
  const values = new ValueRows(separator, source.file.size, maxCells);
  const gaps = new IndexList();
  const emptyRows = new IndexList();
  let firstUsed = 0;
  for (const { text, number, gap, within, offset } of rows) {
    if (gap > 0 && values.height > 0) gaps.push(values.height);
    const used = values.add(text, number);
    if (used === 0) emptyRows.push(values.height - 1);
    firstUsed ||= used;
    if (used === firstUsed || blanksAreCells) continue;
    const message = `has ${counted(used, "value")}, but the first row has ${firstUsed}`;
    throw new MazeFormatError(message, number, within === "brackets" ? offset : undefined);
  }
  const { grid, alphabet, short } = values.finish();
  const placeOf = (at: number): TextPlace =>
    placeIn(lineOfRow(rows, grid.rowOf(at)), grid.columnOf(at), separator);
  const sheet = {
    grid,
    alphabet,
    placeOf,
    isTable: true,
    short: blanksAreCells ? short : undefined,
    notes: [],
  };
  refuseSecondMaze(sheet, gaps.view(), emptyRows.view());
  if (gaps.length === 0) return sheet;
  return noted(sheet, `skipped blank lines in ${counted(gaps.length, "place")} between the rows`);
}

/** A spreadsheet counts its columns in values, and an editor of code in characters. */
function placeIn(
  { text, number, offset, within }: Line,
  column: number,
  separator: string,
): TextPlace {
  let passed = 0;
  let nth = 0;
  for (const field of within === "brackets" ? fieldsOf(text, separator) : []) {
    passed = text.indexOf(field, passed) + field.length;
    if (nth++ === column) {
      return { line: number, column: offset + passed - field.trimStart().length + 1 };
    }
  }
  return { line: number, column: column + 1 };
}

/** A spreadsheet saves the empty columns beside a maze too. */
function trimmed(sheet: Sheet, blanksAreCells: boolean, isList: boolean): Sheet {
  const { width, height } = sheet.grid;
  const box = boxOf(sheet.grid, (byte) => byte !== EMPTY);
  if (!box) throw new MazeFormatError("the maze is empty");
  const { left, top } = box;
  const { short } = sheet;
  const isShort = short && short.length < left + box.width && short.row >= top &&
    short.row < top + box.height;
  const inner = cropped({ ...sheet, short: isShort ? short : undefined }, left, top, box);
  if (blanksAreCells) {
    const right = width - left - box.width;
    const bottom = height - top - box.height;
    return { ...inner, blanks: { kind: "saved", left, top, right, bottom } };
  }
  return box.width < width && !isList
    ? noted(inner, "dropped the empty columns beside the maze")
    : inner;
}

/** Fewer numbers may count up by chance, and an alphabet holds no more. */
const LABELS = { fewest: 4, most: 128 };

/** Drops the row and the column of labels that pandas or a spreadsheet puts round a table. */
function withoutLabels(sheet: Sheet): Sheet {
  const { grid, alphabet } = sheet;
  const { width, height } = grid;
  const countsUp = (bytes: number[]): boolean => {
    const values = bytes.map((byte) => alphabet.symbolOf(byte)).map((symbol) =>
      parseInt(symbol, symbol.length === 1 ? 36 : 10)
    );
    // "A" is 10.
    const beginsWell = [0, 1, 10].includes(values[0]);
    return beginsWell && bytes.length >= LABELS.fewest &&
      values.every((value, nth) => value === values[0] + nth);
  };
  const firstColumn = height > LABELS.most
    ? []
    : Array.from({ length: height }, (_, row) => grid.cells[grid.index(0, row)]);
  const hasRowLabels = countsUp(firstColumn) || countsUp(firstColumn.slice(1));
  const left = hasRowLabels ? 1 : 0;
  const firstRow = width > LABELS.most ? [] : [...grid.row(0).subarray(left)];
  const top = countsUp(firstRow) ? 1 : 0;
  if (left + top === 0) return sheet;
  // Prices may count up too. A last label is a value that no cell has.
  const last = hasRowLabels ? firstColumn.at(-1)! : firstRow.at(-1)!;
  if (left + top === 1 && grid.cells.indexOf(last) !== grid.cells.lastIndexOf(last)) return sheet;
  const inner = cropped(sheet, left, top, { width: width - left, height: height - top });
  return noted(inner, "dropped the labels of the rows or columns");
}

/** Blank lines are harmless below every row, or inside a frame that they leave open. Empty rows part two frames. */
function refuseSecondMaze({ grid, placeOf }: Sheet, gaps: Int32Array, emptyRows: Int32Array): void {
  if (gaps.length + emptyRows.length === 0) return;
  const box = boxOf(grid, (byte) => byte !== EMPTY);
  if (!box) return;
  const wall = grid.row(box.top).find((byte) => byte !== EMPTY);
  const isClosed = (row: number): boolean => {
    const cells = grid.row(row).subarray(box.left, box.left + box.width);
    const used = cells.subarray(0, cells.findLastIndex((byte) => byte !== EMPTY) + 1);
    return used[0] === wall &&
      used.filter((byte) => byte !== wall).length <= Math.min(2, used.length / 4);
  };
  const isSingle = (at: number): boolean => (gaps[at] ?? grid.height) - (gaps[at - 1] ?? 0) === 1;
  const isFramed = isClosed(box.top);
  const isBetweenWalls = (row: number): boolean => isClosed(row - 1) && isClosed(row);
  const afterGap = gaps.find((row, at) =>
    !isSingle(at) && !isSingle(at + 1) && (!isFramed || isBetweenWalls(row))
  );
  const isInside = (row: number): boolean => row > box.top && row < box.top + box.height;
  const empty = isFramed ? emptyRows.filter(isInside) : [];
  const isParting = empty.length > 0 && isClosed(empty[0] - 1) && isClosed(empty.at(-1)! + 1);
  const afterEmpty = isParting ? empty.at(-1)! + 1 : undefined;
  const parting = afterGap ?? afterEmpty;
  if (parting) throw new MazeFormatError(TWO_MAZES, placeOf(grid.index(0, parting)).line);
}
