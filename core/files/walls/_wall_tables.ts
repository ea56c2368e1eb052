/** Tables of numbers that list walls: a column for each side, or one matrix for each direction. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped } from "../../messages/wording.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { checkSize } from "../faults.ts";
import { namesSides, placeInRecord, sideNamed, sidesOf } from "../json/_cells.ts";
import { readForeign } from "../json/_foreign.ts";
import type { Source } from "../source.ts";
import { filled, firstOf, linesOf, passageFrom, passageOf } from "../text/_lines.ts";
import { FLOOR, symbolOf, valuesOf } from "../text/split/_values.ts";
import { decodedPieces } from "../text/unwrap/_pieces.ts";
import { unwrap } from "../text/unwrap/_unwrap.ts";
import { MAX_MOUSE_CELLS } from "./_mouse_cells.ts";
import { recordsIn } from "./_records.ts";
import { gridOfRooms, roomsBetween } from "./_room_bits.ts";

/** The maze, if the whole file is such a table. */
export async function readWallTables(source: Source): Promise<FoundGrid | undefined> {
  if (source.legend.size > 0 || source.body.literal) return undefined;
  return await namedSides(source) ?? twoMatrices(source);
}

/** A line for each room takes more memory than a maze of this size can be worth. */
const MOST_TABLE_BYTES = 100_000_000;

/** A line of names such as `row,col,top,right,bottom,left`, and a line for each room. */
async function namedSides(source: Source): Promise<FoundGrid | undefined> {
  // Rooms that are spelled in words may look like titles, so the file is taken as it is.
  const pieces = (): IterableIterator<string> =>
    decodedPieces(source.file, source.options.encoding);
  const whole = { pieces, number: 1, offset: 0 };
  const heading = firstOf(linesOf(whole), source.body.titles.length + 5).find(({ text }) =>
    namesSides(text)
  );
  if (!heading) return undefined;
  if (source.file.size > MOST_TABLE_BYTES) {
    throw new MazeFormatError(
      `a table of rooms is past its limit of ${grouped(MOST_TABLE_BYTES)} bytes`,
    );
  }
  const passage = passageOf(whole);
  const [{ fields: names }, ...below] = await recordsIn(
    passageFrom(passage, passage.text.indexOf(heading.text)),
  );
  const rooms = below.filter(({ fields }) =>
    fields.filter(Boolean).length > 1 && fields.length > 4
  );
  // An empty side is no wall only in a table that has no other way to say so.
  const spellsNo = rooms.some(({ fields }) =>
    names.some((name, at) => sideNamed(name) && fieldOf(fields[at] || "?", name) === 0)
  );
  const records = rooms.map(({ fields }) =>
    Object.fromEntries(
      names.map((name, at) => [name, fieldOf(fields[at] || (spellsNo ? "" : "no"), name)]),
    )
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
function fieldOf(field: string, name: string): number | string {
  const value = symbolOf(field);
  if (/^\d+$/.test(value)) return Number(value);
  if (!sideNamed(name)) return value === "E" ? "G" : value;
  if (/^(#|y|yes|closed|x)$/i.test(value)) return 1;
  return /^(n|no|none|-)$/i.test(value) || value === FLOOR ? 0 : value;
}

/** `rows columns`, the walls at the right of each room, and the walls below each, as School 21 has them. */
function twoMatrices(source: Source): FoundGrid | undefined {
  const { numbers, lines } = source.body;
  const [rows, columns] = numbers;
  const isClosed = (line: string): boolean => /^[01\s]*1\s*$/.test(line);
  if (numbers.length !== 2 || lines.length <= rows || !lines.slice(0, rows).every(isClosed)) {
    return undefined;
  }
  checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS);
  const unwrapped = unwrap(source);
  const table = firstOf(filled(unwrapped.rows), 2 * rows + 1).map(({ text }) =>
    valuesOf(text).map(Number)
  );
  const isWhole = table.length === 2 * rows && table.at(-1)!.every((wall) => wall === 1) &&
    table.every((walls) =>
      walls.length === columns && walls.every((wall) => wall === 0 || wall === 1)
    );
  return isWhole
    ? withNotes(
      unwrapped.notes,
      gridOfRooms(roomsBetween(table.slice(0, rows), table.slice(rows))!, true)!,
    )
    : undefined;
}
