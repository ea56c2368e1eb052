/** The numbers round a maze: its size, a count of cases, and its start and its goal. @module */
import { sizeFault } from "../../../grid/grid.ts";
import type { Size } from "../../../image/picture.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted, grouped } from "../../../messages/wording.ts";
import { type Stated, statedInWords } from "../meanings/_stated_ends.ts";
import type { Body } from "./_body.ts";
import type { Surroundings } from "./_body_text.ts";

/** One way to take the numbers above a maze. */
export interface Header {
  /** One number, or two in either order. None where the numbers are only points. */
  size: number[];
  others: number[];
  /** The number of its first line in the file. */
  line: number;
}

/** Every way, the likeliest first. Throws a `MazeFormatError` for a size that is impossible. */
export function headersOf({ numbers, numbersLine: line }: Body): Header[] {
  const { length } = numbers;
  const taking = (count: number, at: number): Header => ({
    size: numbers.slice(at, at + count),
    others: numbers.toSpliced(at, count),
    line,
  });
  if (length === 0) return [];
  if (length <= 2) {
    const fault = sizeFault(numbers[0], numbers[1] ?? 1);
    if (fault) throw new MazeFormatError(`is the header: ${fault}`, line);
    return [taking(length, 0), ...length === 2 && numbers[0] === 1 ? [taking(1, 1)] : []];
  }
  // Points come in pairs, so an odd number of numbers has a size of one, or a count of cases.
  const places = length % 2 === 0 ? [[2, 0], [2, length - 2], [1, 1]] : [[1, 0], [2, 1], [2, 0]];
  const headers = places.map(([count, at]) => taking(count, at));
  if (length === 3) headers.push(headers.shift()!);
  const possible = headers.filter(({ size }) => !sizeFault(size[0], size[1] ?? 1));
  return length === 4 || possible.length === 0 ? [...possible, taking(0, 0)] : possible;
}

export function swapNote([width, height]: number[]): string {
  return `read the header "${width} ${height}" as height and width: the maze is ${height}x${width}`;
}

/** How a header gives a size. */
export interface Agreement extends Header {
  note?: string;
  /** The order of its size, which its points will have too. A square has none. */
  order?: Stated["likely"];
  inRooms?: boolean;
}

/** The first of `headers` that gives this size: in cells, in rooms, or without the frame. */
export function agreement(headers: Header[], { width, height }: Size): Agreement | undefined {
  for (const header of headers) {
    if (header.size.length === 0) return header.others.length === 4 ? header : undefined;
    const [a, b = a] = header.size;
    const orderOf = (cells: (number: number) => number): Agreement | undefined => {
      const isAcross = cells(a) === width && cells(b) === height;
      if (!isAcross && !(cells(b) === width && cells(a) === height)) return undefined;
      return { ...header, order: a === b ? undefined : isAcross ? "x y" : "row column" };
    };
    const inCells = orderOf((cells) => cells);
    if (inCells) return { ...inCells, note: a === width ? undefined : swapNote(header.size) };
    if (header.size.length === 1 && a === height) {
      return { ...header, note: `read the header ${a} as the number of rows` };
    }
    const inRooms = orderOf((rooms) => 2 * rooms + 1);
    if (inRooms) return { ...inRooms, inRooms: true, note: "read the header as a size in rooms" };
  }
}

/** The error for rows that no header gives. Where their width is right, their count is to blame. */
export function disagreement(headers: Header[], { width, height }: Size): MazeFormatError {
  const { size, line } = headers.find(({ size }) => size.includes(width)) ?? headers[0];
  if (size.length === 2 && size.includes(width)) {
    const promised = counted(size[0] === width ? size[1] : size[0], "row");
    return new MazeFormatError(
      `is a header that promises ${promised}, but the file has ${grouped(height)}\n` +
        "A row may be lost or doubled. If not, correct the header",
      line,
    );
  }
  const gives = size.length > 0 ? `gives ${size.join("x")}` : "gives no size";
  return new MazeFormatError(
    `is a header that ${gives}, but the rows are ${width}x${height}`,
    line,
  );
}

/** The points among the other numbers, above the rows or below, or else in the words. The notes tell all that was skipped. */
export function pointsBeside(
  header: Agreement | undefined,
  around: Surroundings,
): { stated?: Stated; notes: string[] } {
  const { others = [], note, order: likely, inRooms } = header ?? {};
  const { footer, words } = around;
  const notes = note ? [...around.notes, note] : around.notes;
  const above = others.length % 2 === 1 && others[0] === 1 ? others.slice(1) : others;
  // A last line of zeros only ends the cases of a contest.
  const isEndOfCases = footer.length <= 3 && footer.every((number) => number <= 0) &&
    above.length !== 2;
  const numbers = isEndOfCases ? above : [...above, ...footer];
  const where = above.length > 0 ? "the header" : "below the rows";
  if (numbers.length === 2 || numbers.length === 4) {
    return { stated: { numbers, where, likely, inRooms }, notes };
  }
  const ignored = numbers.length > 0
    ? [`ignored the numbers ${numbers.join(" ")} beside the rows`]
    : [];
  return { stated: statedInWords(words), notes: [...notes, ...ignored] };
}
