/** The numbers above a maze: its size, and perhaps its start and its goal. @module */
import { sizeFault } from "../../../grid/grid.ts";
import type { Size } from "../../../raster/picture.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted } from "../../../messages/wording.ts";
import type { Source } from "../../source.ts";
import type { Body } from "./body.ts";
import { changed, filled, firstOf, type Lines } from "../lines.ts";

export interface Header {
  /** One number, or two in either order. */
  size: number[];
  /** None, or four: the start and the goal. */
  points: number[];
  /** The number of its first line in the file, and how many lines it has. */
  line: number;
  length: number;
}

const NUMBERS = /^[\s(]*(-?\d+)(?:(?:\s*[,;x×]\s*|\s+)(-?\d+))?[\s,;)]*$/i;

/** The numbers of those first `lines` that are no rows. */
export function headerLines(lines: string[]): number[][] {
  // A line this far down is a row for sure.
  const row = lines[Math.min(6, lines.length - 1)];
  const digits = /[2-9]|^\d\d+\s*$/.test(row) ? /\d/g : /[01]/g;
  const looksLikeRow = (line: string): boolean =>
    line.trimEnd().length === row.trimEnd().length && row.search(digits) >= 0 &&
    [...line.replace(digits, "")].every((character) => row.includes(character));
  if (/^\s*[01]([,;][01])?[\s,;]*$/.test(lines[0])) return [];
  const header: number[][] = [];
  for (const line of lines.slice(0, 6)) {
    const match = NUMBERS.exec(line);
    if (!match || /\b0\d/.test(line)) break;
    // A lone line of two numbers is the header of rows that are all blank.
    if (lines.length > 1 ? looksLikeRow(line) : !/\d\s+\d/.test(line)) break;
    header.push(match.slice(1).filter(Boolean).map(Number));
  }
  return header;
}

/** Throws a `MazeFormatError` for numbers that make no header, or an impossible size. */
export function findHeader({ lines, firstLine: line, literal }: Body): Header | undefined {
  const given = literal ? [] : headerLines(lines);
  const numbers = given.flat();
  if (numbers.length === 0) return undefined;
  const points = numbers.length > 4 ? numbers.splice(-4) : [];
  if (numbers.length > 2) {
    const message = `begins a header of ${counted(given.flat().length, "number")}`;
    throw new MazeFormatError(`${message}, expected a size, and then perhaps two points`, line);
  }
  const fault = sizeFault(numbers[0], numbers[1] ?? 1);
  if (fault) throw new MazeFormatError(`is the header: ${fault}`, line);
  return { size: numbers, points, line, length: given.length };
}

/** The rows below a header. */
export function belowHeader(rows: Lines, header?: Header): Lines {
  if (!header) return rows;
  const last = firstOf(filled(rows, (text) => !/\d/.test(text)), header.length).at(-1)!.number;
  return changed(rows, (line) => line.number > last ? line : undefined);
}

export function swapNote([width, height]: number[]): string {
  return `read the header "${width} ${height}" as height and width: the maze is ${height}x${width}`;
}

/** Whether a header gives this size, in cells or in rooms. If so, it notes any guess. */
export function agrees({ size }: Header, { width, height }: Size, source: Source): boolean {
  const [a, b] = size;
  const is = (w: number, h: number): boolean => w === width && h === height;
  if (is(a, b ?? a)) return true;
  if (b === undefined && a === height) source.note(`read the header ${a} as the number of rows`);
  else if (is(b, a)) source.note(swapNote(size));
  else if (is(2 * a + 1, 2 * (b ?? a) + 1) || is(2 * b + 1, 2 * a + 1)) {
    source.note("read the header as a size in rooms");
  } else return false;
  return true;
}

export function requireAgreement(header: Header | undefined, size: Size, source: Source): void {
  if (!header || agrees(header, size, source)) return;
  const rows = `${size.width}x${size.height}`;
  throw new MazeFormatError(
    `is a header that gives ${header.size.join("x")}, but the rows are ${rows}`,
    header.line,
  );
}
