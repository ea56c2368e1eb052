/** `matrix`: ones and zeros, as spreadsheets and NumPy save them. @module */
import type { Chunks } from "../../util/bytes.ts";
import { EMPTY, GOAL, Grid, START, WALL } from "../../grid/grid.ts";
import { MazeFormatError } from "../../util/maze_format_error.ts";
import { counted } from "../../util/wording.ts";
import { checkSize, secondStart } from "../faults.ts";
import type { Format } from "../format.ts";
import { badValue, valueReader } from "./matrix_values.ts";
import { parseSizeHeader, SIZE_HEADER, type SizeHeader, swapNote } from "../text/size_header.ts";
import type { Source } from "../source.ts";
import { wholeLines } from "../whole_file.ts";

const MAX_CELLS = 100_000_000;

export const matrix: Format = {
  summary: "1 for a wall, 0 for an open cell, S and G",
  extensions: [".csv"],
  options: ["legend", "invert"],
  maxCells: MAX_CELLS,
  drops: ["marks"],
  recognize,
  read: (source) => wholeLines(source, (lines, firstLine) => parse(lines, firstLine, source)),
  write,
};

function recognize({ body: { lines }, legend }: Source): boolean {
  const separatorsAreCells = legend.has(",") || legend.has(";");
  const sheet = !separatorsAreCells && isSheetRow(lines[0]) && isSheetRow(lines[1] || lines[0]);
  return sheet || isMostlyDigits(lines, legend);
}

/** Single characters between separators, whatever they stand for. */
function isSheetRow(line: string): boolean {
  return /^[^,;\t]?([,;\t][^,;\t]?)+$/.test(line) && !line.endsWith("\t");
}

/** Whether most of what is neither a separator nor a marker is ones and zeros. */
function isMostlyDigits(lines: string[], legend: Source["legend"]): boolean {
  // "1 1" could be a row or a header, so the lines below it decide.
  const header = SIZE_HEADER.test(lines[0]) && !/^\s*[01][,;][01][\s,;]*$/.test(lines[0]);
  const sample = lines.slice(+header, 20).join("\n");
  const digits = sample.match(/[01]/g)?.length ?? 0;
  const named = [...legend.keys()].join("");
  const others = sample.match(/[^\s01,;"'.SGEF]/gi)?.filter((other) => !named.includes(other)) ??
    [];
  // Digits that a legend names may be cells of a text maze, unless they have separators.
  if (legend.size > 0 && !/\d"?[\t,; ]"?\d/.test(sample) && others.length > 0) return false;
  return digits > others.length;
}

function parse(lines: string[], firstLine: number, source: Source): Grid {
  // Where the legend gives empty values a meaning, none of them is padding.
  const isPadding = source.legend.has(" ") ? (): boolean => false : isBlank;
  const header = hasHeader(lines) ? parseSizeHeader(lines.shift()!, firstLine++) : undefined;
  const rows = lines.map((text, at) => ({ text, line: firstLine + at })).filter(({ text }) =>
    text !== "" && !isPadding(text)
  );
  if (rows.length === 0) throw new MazeFormatError("the maze is empty");
  const skipped = rows.at(-1)!.line - rows[0].line + 1 - rows.length;
  if (skipped > 0) source.notes.push(`skipped ${counted(skipped, "blank line")} between the rows`);

  const split = splitter(rows[0].text, isPadding), cellOf = valueReader(source);
  // A spreadsheet saves the empty columns to the left of a maze too.
  const margin = rows.slice(0, 2).map(({ text }) =>
    split(text).findIndex((field) => !isPadding(field))
  )
    .reduce((a, b) => Math.min(a, b));
  const width = split(rows[0].text).length - margin;
  if (margin > 0 || /[,;\t]\s*$/.test(rows[0].text) && isPadding("")) {
    source.notes.push("dropped the empty columns beside the maze");
  }
  checkSize(width, rows.length, MAX_CELLS);
  if (header) checkHeader(header, width, rows.length, source.notes);
  // A row with fewer characters than cells is sure to be refused, so no room is made beyond it.
  const doomed = rows.findIndex(({ text }) => text.length < width - 1);
  const grid = Grid.filled(width, doomed < 0 ? rows.length : doomed + 1, EMPTY);

  let startLine = 0;
  rows.forEach(({ text, line }, row) => {
    const fields = split(text), cells = grid.row(row);
    for (let at = 0; at < fields.length && at < margin + width; at++) {
      if (at < margin && isBlank(fields[at])) continue;
      if (at < margin) throw new MazeFormatError("is left of the first row's values", line, at + 1);
      const cell = cellOf(fields[at]);
      if (cell === undefined) throw new MazeFormatError(badValue(fields[at], source), line, at + 1);
      if (cell === START && startLine) throw secondStart(startLine, line, at + 1);
      if (cell === START) startLine = line;
      cells[at - margin] = cell;
    }
    if (fields.length !== margin + width) {
      const found = counted(fields.length - margin, "value");
      throw new MazeFormatError(`has ${found}, but the first row has ${width}`, line);
    }
  });
  return grid;
}

function isBlank(text: string): boolean {
  return /^[\s,;"]*$/.test(text);
}

function hasHeader(lines: string[]): boolean {
  return lines.length > 1 && SIZE_HEADER.test(lines[0]) && /[2-9]|\d\d/.test(lines[0]);
}

/** Splits rows as the first one is split, and drops the empty fields at their ends. */
function splitter(
  first: string,
  isPadding: (field: string) => boolean,
): (line: string) => string[] {
  const separator = [";", "\t", ","].find((candidate) => first.includes(candidate));
  if (!separator) {
    const spaced = /\S\s+\S|[."']/.test(first);
    return (line) => spaced ? line.trim().split(/\s+/) : [...line.trim()];
  }
  return (line) => {
    const fields = line.split(separator);
    while (fields.length > 0 && isPadding(fields.at(-1)!)) fields.pop();
    return fields;
  };
}

function checkHeader(header: SizeHeader, width: number, height: number, notes: string[]): void {
  if (header.width === width && header.height === height) return;
  if (header.width === height && header.height === width) return void notes.push(swapNote(header));
  throw new MazeFormatError(
    `is a header that gives ${header.width}x${header.height}, but the rows are ${width}x${height}`,
    header.line,
  );
}

function* write(grid: Grid): Chunks {
  const values = new Uint8Array(256).fill(0x30);
  values[WALL] = 0x31;
  values[START] = START;
  values[GOAL] = GOAL;
  const rowsAtOnce = Math.ceil(2 ** 17 / grid.width);
  for (let first = 0; first < grid.height; first += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, grid.height - first);
    const chunk = new Uint8Array(2 * grid.width * rows).fill(0x2c);
    for (let row = 0, at = 0; row < rows; row++) {
      for (const cell of grid.row(first + row)) {
        chunk[at] = values[cell];
        at += 2;
      }
      chunk[at - 1] = 0x0a;
    }
    yield chunk;
  }
}
