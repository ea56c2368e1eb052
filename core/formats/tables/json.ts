/** `json`: our own object, or a bare array of matrix rows or of strings. @module */
import { encodeAll } from "../../util/bytes.ts";
import { EMPTY, Grid, START } from "../../grid/grid.ts";
import { MazeFormatError } from "../../util/maze_format_error.ts";
import { counted, quoted } from "../../util/wording.ts";
import { checkSize } from "../faults.ts";
import type { Format } from "../format.ts";
import { parseJson } from "./json_syntax.ts";
import { badValue, valueReader } from "./matrix_values.ts";
import { JSON_START } from "../preamble.ts";
import type { Source } from "../source.ts";
import { cellsOfDialect, dropLoneDots } from "../text/dialect.ts";
import { wholeLines } from "../whole_file.ts";

const VERSION = 1;
const MAX_CELLS = 100_000_000;

export const json: Format = {
  summary: "an object with the rows as strings",
  extensions: [".json"],
  options: ["legend", "invert"],
  maxCells: MAX_CELLS,
  recognize: ({ body }) => JSON_START.test(body.lines[0]),
  read: (source) =>
    wholeLines(source, (lines, first) => fromValue(parseJson(lines, first), source)),
  write: (grid) => encodeAll(pieces(grid)),
};

function* pieces(grid: Grid): Generator<string> {
  const { width, height } = grid, decoder = new TextDecoder();
  yield `{"format": "mazekit", "version": ${VERSION}, "width": ${width}, "height": ${height}, "rows": [`;
  for (let row = 0; row < height; row++) {
    yield `${row ? "," : ""}\n"${decoder.decode(grid.row(row))}"`;
  }
  yield "\n]}\n";
}

function fromValue(value: unknown, source: Source): Grid {
  if (Array.isArray(value)) return fromRows(value, source);
  const { format, version, width, height, rows } = Object(value) as Record<string, unknown>;
  if (format !== "mazekit") {
    throw new MazeFormatError('the JSON is neither an array of rows nor has "format": "mazekit"');
  }
  if (version !== VERSION) {
    const found = version === undefined
      ? "no version"
      : `version ${typeof version === "number" ? version : quoted(textOf(version))}`;
    const remedy = typeof version === "number" && version > VERSION
      ? "\nA newer mazekit wrote it"
      : "";
    throw new MazeFormatError(`the JSON has ${found}, expected version ${VERSION}${remedy}`);
  }
  if (typeof width !== "number" || typeof height !== "number" || !Array.isArray(rows)) {
    throw new MazeFormatError(
      'the JSON needs the numbers "width" and "height", and an array "rows"',
    );
  }
  checkSize(width, height, MAX_CELLS);
  if (rows.length !== height) {
    throw new MazeFormatError(
      `the JSON has ${counted(rows.length, "row")}, but a height of ${height}`,
    );
  }
  return fromRows(rows, source, width);
}

/** Our own object gives `width`. Short rows are padded only in a bare array of text rows. */
function fromRows(rows: unknown[], source: Source, givenWidth?: number): Grid {
  const stray = rows.findIndex((row) => typeof row !== "string" && !Array.isArray(row));
  if (stray >= 0) {
    throw new MazeFormatError(`row ${stray + 1} of the JSON is no array and no string`);
  }
  const lists = rows as (string | unknown[])[];
  const fieldsOf = (row: string | unknown[]): unknown[] => typeof row === "string" ? [...row] : row;
  const sample = lists.slice(0, 1000).map((row) =>
    fieldsOf(row).slice(0, 1000).map(textOf).join("")
  ).join("");
  const isMatrix = /[01]/.test(sample) && !sample.includes("#");
  if (!isMatrix && source.options.invert) {
    throw new RangeError(`${source.spell("invert")} applies only to ones and zeros`);
  }

  const lengths = lists.map((row) => fieldsOf(row).length);
  const padded = givenWidth === undefined && !isMatrix;
  const width = givenWidth ??
    (padded ? lengths.reduce((a, b) => Math.max(a, b), 0) : lengths[0] ?? 0);
  checkSize(width, lists.length, MAX_CELLS);
  const odd = lengths.findIndex((length) => length !== width);
  if (odd >= 0 && padded) {
    source.notes.push(`padded short rows with open cells to the width of ${width}`);
  }

  const cellOf = isMatrix
    ? valueReader(source)
    : cellsOfDialect(new TextEncoder().encode(sample), source);
  const grid = Grid.filled(width, odd >= 0 && !padded ? odd + 1 : lists.length, EMPTY);
  let started = false;
  lists.forEach((list, row) => {
    if (row === odd && !padded) {
      throw new MazeFormatError(
        `row ${row + 1} of the JSON has ${counted(lengths[row], "cell")}, expected ${width}`,
      );
    }
    fieldsOf(list).forEach((field, column) => {
      const text = textOf(field), cell = cellOf(text);
      const refuse = (fault: string): MazeFormatError =>
        new MazeFormatError(`row ${row + 1}, column ${column + 1} of the JSON ${fault}`);
      if (cell === undefined) {
        throw refuse(
          isMatrix ? badValue(text, source) : `has ${quoted(text)}, which is no kind of cell`,
        );
      }
      if (cell === START && started) throw refuse("has a second start");
      started ||= cell === START;
      grid.cells[grid.index(column, row)] = cell;
    });
  });
  if (padded) dropLoneDots(grid, source);
  return grid;
}

function textOf(field: unknown): string {
  if (typeof field === "object" && field !== null) return Array.isArray(field) ? "[...]" : "{...}";
  return String(typeof field === "boolean" ? +field : field);
}
