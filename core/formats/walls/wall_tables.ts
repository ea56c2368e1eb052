/** Tables of numbers that list walls: a column for each side, or one matrix for each direction. @module */
import type { Grid } from "../../grid/grid.ts";
import { sideNamed } from "../json/cells.ts";
import { readForeign } from "../json/foreign.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled } from "../text/lines.ts";
import { symbolOf } from "../text/split/values.ts";
import { unwrap } from "../text/unwrap/unwrap.ts";
import { MAX_MOUSE_CELLS } from "./mouse_cells.ts";
import { gridOfRooms, roomsBetween } from "./room_bits.ts";

/** The maze, if the whole file is such a table. */
export function readWallTables(source: Source): Grid | undefined {
  if (source.legend.size > 0 || source.body.literal) return undefined;
  return namedSides(source) ?? twoMatrices(source);
}

function valuesOf(line: string): string[] {
  return line.trim().split(/\s*[,;\t]\s*|\s+/).map(symbolOf);
}

function* tableOf(source: Source): Generator<string[]> {
  let count = 0;
  for (const { text, number } of filled(unwrap(source).rows, (line) => /^[\s,;"]*$/.test(line))) {
    const values = valuesOf(text);
    count += values.length;
    checkSize(count || 1, 1, 2 * MAX_MOUSE_CELLS, number);
    yield values;
  }
}

/** A line of names such as `row,col,top,right,bottom,left`, and a line for each room. */
function namedSides(source: Source): Grid | undefined {
  const { titles, opening } = source.body;
  const hasSides = (line: string): boolean =>
    new Set(valuesOf(line).map(sideNamed).filter(Boolean)).size === 4;
  const heading = [opening, titles.at(-1) ?? ""].find((line) =>
    line.length < 200 && hasSides(line)
  );
  if (!heading) return undefined;
  const names = heading.trim().replaceAll('"', "").split(/\s*[,;\t]\s*|\s+/);
  const rooms = [...tableOf(source)].slice(+(heading === opening));
  if (!rooms.every((values) => /^\d+$/.test(values[0]))) return undefined;
  const records = rooms.map((values) =>
    Object.fromEntries(names.map((name, at) => [name, Number(values[at])]))
  );
  return readForeign(records, source);
}

/** `rows columns`, the walls at the right of each room, and the walls below each, as School 21 has them. */
function twoMatrices(source: Source): Grid | undefined {
  const { numbers, lines } = source.body;
  const [rows, columns] = numbers;
  const isClosed = (line: string): boolean => /^[01\s]*1\s*$/.test(line);
  if (numbers.length !== 2 || lines.length <= rows || !lines.slice(0, rows).every(isClosed)) {
    return undefined;
  }
  const table = Array.from(tableOf(source), (values) => values.map(Number));
  const isWhole = table.length === 2 * rows && table.at(-1)!.every((wall) => wall === 1) &&
    table.every((walls) =>
      walls.length === columns && walls.every((wall) => wall === 0 || wall === 1)
    );
  return isWhole
    ? gridOfRooms(roomsBetween(table.slice(0, rows), table.slice(rows))!, true, source)
    : undefined;
}
