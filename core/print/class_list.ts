/** The names in a teacher's list: a name a line, or a table's column of names. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { decoderFor } from "../platform/decoding.ts";
import {
  firstNamesUnder,
  isHeading,
  isSurelyHeading,
  nameColumns,
  nameOf,
  unknownColumnNotes,
} from "./_list_headings.ts";
import { filledCells, isWords, type Row, rowsOf, rowText } from "./_list_rows.ts";

export interface ClassList {
  names: string[];
  /** One for each name, where the list has a column of them. */
  firstNames?: string[];
  /** What was passed over, and could have been a pupil or a part of a name. */
  notes: string[];
}

const ADD_HEADING = 'Begin the list with a heading: "Name", or "First name" and "Last name"';

/** Throws a `MazeFormatError` for a file that is no text. */
export function textOfList(
  file: Uint8Array,
  encoding: string | undefined,
  spell: Spelling,
): string {
  const text = decoderFor(file, encoding).decode(file);
  if (text.includes("\0")) {
    throw new MazeFormatError("it is no text\nSave a spreadsheet as CSV, or type a name a line");
  }
  if (!text.includes("\ufffd")) return text;
  const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
  throw new MazeFormatError(
    `line ${line} is not ${encoding ?? "UTF-8"}\nSave it as UTF-8, or try ${
      spell("encoding", "latin1")
    }`,
  );
}

/** Throws a `MazeFormatError` that names the line, where a pupil or a part of a name could be lost. */
export async function classListOf(text: string): Promise<ClassList> {
  const rows = await rowsOf(text);
  const titles = titlesOf(rows);
  const total = rows.slice(titles.length + 1).slice(-1).filter(isTotal);
  const table = rows.slice(titles.length, rows.length - total.length);
  if (table.length === 0) throw new MazeFormatError("it has no names");
  const [first, ...rest] = table;
  const hasHeading = isHeading(first, rest);
  refuseLateHeading(first, rest, hasHeading);
  const names = hasHeading ? namesUnder(first, rest) : namesWithoutHeading(table);
  const notes = [
    ...titles.map((row) => skipped(row, "a title")),
    ...hasHeading && !isSurelyHeading(first) ? [skipped(first, "the heading")] : [],
    ...hasHeading ? unknownColumnNotes(first, rest) : [],
    ...total.map((row) => skipped(row, "a total")),
  ];
  const firstNames = hasHeading ? firstNamesUnder(first, rest) : undefined;
  return { names, ...firstNames && { firstNames }, notes };
}

function skipped(row: Row, what: string): string {
  return `skipped line ${row.line} as ${what}: ${quoted(rowText(row))}`;
}

const TITLE_WORDS =
  /^#|:|\b(class|list|roster|register|school|term|(grade|year|room|period|form) \d+\w?|\d{4})\b/i;

/**
 * The rows above the table. One that could be a pupil's is a title only above a heading that has
 * several columns, or a blank line before it.
 */
function titlesOf(rows: Row[]): Row[] {
  const heading = headingAmong(rows);
  const width = heading < 0 ? 0 : filledCells(rows[heading]).length;
  const isSetApart = heading > 0 && rows[heading].line > rows[heading - 1].line + 1;
  const isAboveTable = (width > 1 || isSetApart) && isSurelyHeading(rows[heading]);
  const isTitle = (row: Row, at: number): boolean => {
    if (at === heading) return false;
    const cells = filledCells(row);
    if (cells.length === 1) return isAboveTable || TITLE_WORDS.test(cells[0]);
    return isAboveTable && (cells.length < width || cells.some((cell) => TITLE_WORDS.test(cell)));
  };
  const count = rows.findIndex((row, at) => !isTitle(row, at));
  // Where all rows are alike, such as "Class 1" and "Class 2", they are the names.
  return rows.slice(0, Math.max(0, count));
}

/** The index of the first heading, or -1. "Our pupils' names" right above another heading is a title. */
function headingAmong(rows: Row[]): number {
  return rows.findIndex((row, at) => {
    const below = rows.slice(at + 1);
    const isTitle = filledCells(row).length === 1 && below.slice(0, 1).some(isSurelyHeading);
    return !isTitle && isHeading(row, below);
  });
}

function isTotal(row: Row): boolean {
  return /^totals?\b/i.test(rowText(row));
}

function refuseLateHeading(first: Row, rest: Row[], hasHeading: boolean): void {
  // Under a heading, a remark such as "goes by her middle name" is no second heading.
  const repeatsFirst = ({ cells }: Row): boolean =>
    cells.some((cell, column) => cell !== "" && cell === first.cells[column]);
  const late = rest.find((row) => isSurelyHeading(row) && (!hasHeading || repeatsFirst(row)));
  if (!late) return;
  throw new MazeFormatError(
    `looks like a heading, but the list began on line ${first.line} with ${
      quoted(rowText(first))
    }\n` +
      "Keep one heading, and remove what is above it",
    late.line,
  );
}

function namesUnder(heading: Row, rows: Row[]): string[] {
  if (rows.length === 0) {
    throw new MazeFormatError("is a heading, with no names below", heading.line);
  }
  if (heading.cells.length === 1 && rows.every(isOneName)) return rows.map(wholeLine);
  const columns = nameColumns(heading);
  return rows.map((row) => {
    if (row.cells.length > heading.cells.length) {
      throw new MazeFormatError(
        `has ${row.cells.length} columns, but the heading has ${heading.cells.length}\n` +
          "Give each column a heading, and put a name that has a comma in quotes",
        row.line,
      );
    }
    const stray = row.cells.findIndex((cell, column) => isWords(cell) && !heading.cells[column]);
    if (stray >= 0) {
      throw new MazeFormatError(
        `has ${quoted(row.cells[stray])} in column ${stray + 1}, which has no heading\n` +
          'Give it one, such as "Last name" or "Notes"',
        row.line,
      );
    }
    return checked(nameOf(row, columns), row);
  });
}

/** Two cells on one line may be one pupil's names. So many are a list of pupils. */
const FEWEST_ON_ONE_LINE = 3;

function namesWithoutHeading(rows: Row[]): string[] {
  const cells = filledCells(rows[0]);
  const isOneLine = rows.length === 1 && cells.length >= FEWEST_ON_ONE_LINE;
  if (isOneLine && cells.every(isWords)) return cells;
  if (rows.every(isOneName)) return rows.map(wholeLine);
  const wordsIn = (row: Row): number[] =>
    row.cells.flatMap((cell, column) => isWords(cell) ? [column] : []);
  const [column = 0] = rows.flatMap(wordsIn);
  for (const row of rows) {
    const other = wordsIn(row).find((other) => other !== column);
    if (other === undefined) continue;
    throw new MazeFormatError(
      `has ${quoted(row.cells[other])} in column ${other + 1}, and no heading says whether ` +
        `that belongs to the name in column ${column + 1}\n${ADD_HEADING}`,
      row.line,
    );
  }
  return rows.map((row) => checked(row.cells[column] ?? "", row));
}

/** One cell, or a name that was typed as "Lovelace, Ada". */
function isOneName({ cells, isProse }: Row): boolean {
  return cells.length === 1 || cells.length === 2 && isProse && cells.every(isWords);
}

/** Without the bullet or the number of a typed list. */
function wholeLine(row: Row): string {
  return checked(rowText(row).replace(/^([-*•]|\d+[.)]) /, ""), row);
}

function checked(name: string, row: Row): string {
  if (/\p{L}/u.test(name)) return name;
  const found = name
    ? `${quoted(name)} in place of a name`
    : `no name, only ${quoted(rowText(row))}`;
  throw new MazeFormatError(
    `has ${found}\nPut each pupil's name in a column whose heading is "Name", or remove the line`,
    row.line,
  );
}
