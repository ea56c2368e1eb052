/** Tables of numbers that list walls: a column for each side, or one matrix for each direction. @module */
import type { Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { checkSize } from "../faults.ts";
import { namesSides, placeInRecord, sideNamed, sidesOf } from "../json/_cells.ts";
import { readForeign } from "../json/_foreign.ts";
import type { Source } from "../source.ts";
import { changed, filled, firstOf, type Lines, linesOf } from "../text/_lines.ts";
import { valuesOf } from "../text/split/_values.ts";
import { decodedPieces } from "../text/unwrap/_pieces.ts";
import { unwrap } from "../text/unwrap/_unwrap.ts";
import { MAX_MOUSE_CELLS } from "./_mouse_cells.ts";
import { gridOfRooms, roomsBetween } from "./_room_bits.ts";

/** The maze, if the whole file is such a table. */
export function readWallTables(source: Source): Grid | undefined {
  if (source.legend.size > 0 || source.body.literal) return undefined;
  return namedSides(source) ?? twoMatrices(source);
}

function* tableOf(lines: Lines): Generator<{ values: string[]; line: number }> {
  let count = 0;
  for (const { text, number } of filled(lines, (line) => /^[\s,;"]*$/.test(line))) {
    const values = valuesOf(text);
    count += values.length;
    checkSize(count || 1, 1, 2 * MAX_MOUSE_CELLS, number);
    yield { values, line: number };
  }
}

/** A line of names such as `row,col,top,right,bottom,left`, and a line for each room. */
function namedSides(source: Source): Grid | undefined {
  // Rooms that are spelled in words look like titles, so the file is taken as it is.
  const pieces = (): IterableIterator<string> =>
    decodedPieces(source.file, source.options.encoding);
  const lines = linesOf({ pieces, number: 1, offset: 0 });
  const heading = firstOf(lines, source.body.titles.length + 5).find(({ text }) =>
    namesSides(text)
  );
  if (!heading) return undefined;
  const names = heading.text.trim().replaceAll('"', "").split(/\s*[,;\t]\s*|\s+/);
  const below = changed(lines, (line) => line.number > heading.number ? line : undefined);
  const rooms = [...tableOf(below)].filter(({ values }) => values.length > 4);
  const records = rooms.map(({ values }) =>
    Object.fromEntries(names.map((name, at) => [name, fieldOf(values[at] ?? "", name)]))
  );
  if (records.length === 0) {
    throw new MazeFormatError("is the heading of rooms, but none follows", heading.number);
  }
  if (!records.some(placeInRecord)) {
    throw new MazeFormatError("names four sides, but no x and y for each room", heading.number);
  }
  for (const [at, record] of records.entries()) {
    const { line } = rooms[at];
    if (sidesOf(record) === undefined) {
      throw new MazeFormatError("does not give 0 or 1 for each side of its room", line);
    }
    if (!placeInRecord(record)) {
      throw new MazeFormatError("does not give whole numbers for its room's x and y", line);
    }
  }
  return readForeign(records, source);
}

/** A side may be a word. Neighbours tell whether a set one is a wall or a door. */
function fieldOf(value: string, name: string): number | string {
  if (/^\d+$/.test(value)) return Number(value);
  if (!sideNamed(name)) return value === "E" ? "G" : value;
  if (/^(#|y|yes|closed|x)$/i.test(value)) return 1;
  return /^(|n|no|none|-)$/i.test(value) ? 0 : value;
}

/** `rows columns`, the walls at the right of each room, and the walls below each, as School 21 has them. */
function twoMatrices(source: Source): Grid | undefined {
  const { numbers, lines } = source.body;
  const [rows, columns] = numbers;
  const isClosed = (line: string): boolean => /^[01\s]*1\s*$/.test(line);
  if (numbers.length !== 2 || lines.length <= rows || !lines.slice(0, rows).every(isClosed)) {
    return undefined;
  }
  const table = Array.from(tableOf(unwrap(source).rows), ({ values }) => values.map(Number));
  const isWhole = table.length === 2 * rows && table.at(-1)!.every((wall) => wall === 1) &&
    table.every((walls) =>
      walls.length === columns && walls.every((wall) => wall === 0 || wall === 1)
    );
  return isWhole
    ? gridOfRooms(roomsBetween(table.slice(0, rows), table.slice(rows))!, true, source)
    : undefined;
}
