/** A maze in other people's JSON: its largest table, and the ends that are named beside it. @module */
import { EMPTY, GOAL, Grid, START, WALL } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, quoted } from "../../messages/wording.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { type NamedLevel, pickLevel } from "../_level_choice.ts";
import { checkPadding, checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { giveMeanings } from "../text/meanings/_meanings.ts";
import { type Stated, statedInWords, withStatedEnds } from "../text/meanings/_stated_ends.ts";
import { charactersOf } from "../text/split/_character_rows.ts";
import { Alphabet, type Sheet } from "../text/split/_sheet.ts";
import { gridOfRooms, type RoomBits, roomsBetween } from "../walls/_room_bits.ts";
import { isFields, saysWhatItIs, sidesOf, symbolOfCell } from "./_cells.ts";
import { sizeBeside, type Table, tablesIn, usualLength } from "./_tables.ts";

const MAX_CELLS = 100_000_000;
const MAZE_KEY = /maze|labyrinth|grid|map|wall|cell|tile|layout|board|collision/i;
const OTHER_KEY = /solution|solved|path|route|visit|dist|cost|weight|step|colou?r/i;

export function readForeign(json: unknown, source: Source): FoundGrid {
  const tables = [...tablesIn(json)];
  if (tables.length === 0) {
    throw new MazeFormatError(
      "it holds no rows of cells, no rooms that fill a rectangle, and no flat list beside its width",
    );
  }
  const upright = tables.find(({ key }) => /^v(_?walls?|ert)|vertical|right/i.test(key));
  const level = tables.find(({ key }) => /^h(_?walls?|or)|horizontal|bottom|down/i.test(key));
  const rooms = upright && level && (roomsBetween(flagsOf(upright), flagsOf(level)));
  const { table } = pickLevel(
    rooms ? [{ table: upright }] : mazesAmong(tables),
    source.options.level,
  );
  const stated = statedInWords(
    table.owners.map((owner) => JSON.stringify(owner, withoutLists)).join("\n"),
  );
  const found = rooms ? withEnds(rooms, stated) : fromTable(table, stated, source);
  return withNotes(table.key ? [`took the maze from ${quoted(table.key)}`] : [], found);
}

function fromTable(table: Table, stated: Stated | undefined, source: Source): FoundGrid {
  const rows = rowsAsSized(table);
  if (rows.every((row) => row.every((cell) => sidesOf(cell) !== undefined))) {
    const bits = rows.map((row) => Uint8Array.from(row, (cell) => sidesOf(cell)!));
    const rooms = {
      columns: rows[0].length,
      rows: rows.length,
      bitsAt: (x: number, y: number) => bits[y][x],
    };
    return withEnds(rooms, stated, rows);
  }
  const found = giveMeanings(sheetOf(rows, table.key), source, { stated });
  const [[record]] = rows;
  if (!isFields(record) || found.grid.cells.includes(WALL) || saysWhatItIs(record)) return found;
  const fields = Object.keys(record).slice(0, 6).map(quoted).join(", ");
  throw new MazeFormatError(
    `the records of ${
      quoted(table.key)
    } have the fields ${fields}, and none is known to give a wall\n` +
      'Give each a flag such as "wall", or its four sides',
  );
}

function areaOf({ rows, key }: Table): number {
  const area = rows.length * rows[0].length;
  // A list of points is two wide, and a long one is larger than many a maze.
  return rows[0].length === 2 || OTHER_KEY.test(key) ? area / (area + 1) : area;
}

/** Of the tables that are about as large as the largest, those that are named as a maze is, or else all. */
function mazesAmong(tables: Table[]): (NamedLevel & { table: Table })[] {
  const largest = tables.reduce((most, table) => areaOf(table) > areaOf(most) ? table : most);
  const isLarge = (table: Table): boolean =>
    4 * areaOf(table) > areaOf(largest) || table.key === largest.key && areaOf(table) > 1;
  const large = tables.filter(isLarge);
  const named = large.filter(({ key }) => MAZE_KEY.test(key));
  return (named.length > 0 ? named : large).map((table) => {
    const { name, title, id } = table.owners[0] ?? {};
    const isAmongLike = large.some((other) => other !== table && other.key === table.key);
    const own = [name, title, id].find((value) => typeof value === "string") as string | undefined;
    return { table, name: isAmongLike ? own : table.key };
  });
}

/** Keeps a point, and drops any longer list. */
function withoutLists(_: string, value: unknown): unknown {
  return Array.isArray(value) && value.length > 2 || String(value).length > 200 ? undefined : value;
}

function flagsOf({ rows }: Table): number[][] {
  return rows.map((row) => Array.from(row, (cell) => +!!Number(cell)));
}

/** The cells in rows. A table of columns is turned, where the size beside it says that it is one. */
function rowsAsSized({ rows: given, owners, key }: Table): unknown[][] {
  const widest = given.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(widest, given.length, MAX_CELLS);
  checkPadding(widest, given.length, given.reduce((sum, row) => sum + row.length, 0));
  const rows = given.map((row) => typeof row === "string" ? [...charactersOf(row)] : row);
  const length = usualLength(rows);
  const odd = rows.findIndex((row) => row.length !== length);
  if (odd >= 0) {
    throw new MazeFormatError(
      `row ${odd + 1} of ${quoted(key)} has ${
        counted(rows[odd].length, "cell")
      }, but most have ${length}`,
    );
  }
  const { width, height } = sizeBeside(owners);
  if (width === height || width !== rows.length || height !== length) return rows;
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

function sheetOf(rows: unknown[][], key: string): Sheet {
  const alphabet = new Alphabet();
  const grid = Grid.filled(rows[0].length, rows.length, EMPTY);
  const bytes = new Map<unknown, number>();
  const byteOf = (cell: unknown): number => {
    const byte = bytes.get(cell) ?? alphabet.byteOf(symbolOfCell(cell));
    if (typeof cell !== "object") bytes.set(cell, byte);
    return byte;
  };
  rows.forEach((row, at) => grid.row(at).set(row.map(byteOf)));
  const placeOf: Sheet["placeOf"] = (at) => ({
    line: grid.rowOf(at) + 1,
    column: grid.columnOf(at) + 1,
    within: quoted(key),
  });
  return { grid, alphabet, placeOf, notes: [] };
}

/** The grid of some rooms, with the ends that their `cells` mark or that are named beside them. */
function withEnds(rooms: RoomBits, stated?: Stated, cells: unknown[][] = []): FoundGrid {
  const found = gridOfRooms(rooms, true)!;
  const { grid } = found;
  for (const [symbol, marker] of [["S", START], ["G", GOAL]] as const) {
    const y = cells.findIndex((row) => row.some((cell) => symbolOfCell(cell) === symbol));
    const x = cells[y]?.findIndex((cell) => symbolOfCell(cell) === symbol);
    if (y >= 0) grid.cells[grid.index(2 * x + 1, 2 * y + 1)] = marker;
  }
  return withStatedEnds(found, stated && { ...stated, inRooms: true });
}
