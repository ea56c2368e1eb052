/** One maze of maze-dataset's: two tables of passages, and points that are row, column. @module */
import { EMPTY, GOAL, Grid, PATH, START, WALL } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import type { FoundGrid } from "../_found.ts";
import { checkSize } from "../faults.ts";
import { MAX_MOUSE_CELLS } from "../walls/_mouse_cells.ts";
import { itemsOf, shown } from "./_arrays.ts";

/** A value of the JSON, and how a message names it. */
export interface Placed {
  value: unknown;
  place: string;
  /** Where it is a stretch of the list at `place`, the index of its first item there. */
  first?: number;
}

export interface MazeFields {
  connections: Placed;
  start?: Placed;
  goal?: Placed;
  solution?: Placed;
}

/** What each of the two tables says of a room. */
const TABLES = [
  { across: 0, down: 1, way: "down from the last row" },
  { across: 1, down: 0, way: "right from the last column" },
];

/** The solution becomes the path, and gives any end that is not named. */
export function gridOfConnections({ connections, start, goal, solution }: MazeFields): FoundGrid {
  const grid = wallsOf(connections);
  const route = isGiven(solution) ? markRoute(grid, solution) : [];
  const from = endOf(grid, start, route[0], "begins");
  const to = endOf(grid, goal, route.at(-1), "ends");
  if (to !== undefined) grid.cells[to] = GOAL;
  if (from !== undefined) grid.cells[from] = START;
  const isOneRoom = from !== undefined && from === to;
  return { grid, notes: isOneRoom ? ["marked only its start, which is also its goal"] : [] };
}

function isGiven(field?: Placed): field is Placed {
  return field?.value !== undefined && field.value !== null;
}

function wallsOf({ value, place }: Placed): Grid {
  const tables = itemsOf(value, place).map((table, nth) => itemsOf(table, `${place}[${nth}]`));
  if (tables.length !== TABLES.length) {
    throw new MazeFormatError(
      `${place} has ${counted(tables.length, "table")}, expected 2: the passages down, and right`,
    );
  }
  const rows = tables[0].length;
  const columns = rows > 0 ? itemsOf(tables[0][0], `${place}[0][0]`).length : 0;
  if (columns === 0) throw new MazeFormatError(`${place}[0] has no rooms`);
  checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS);
  const grid = Grid.filled(2 * columns + 1, 2 * rows + 1, WALL);
  for (const [nth, { across, down, way }] of TABLES.entries()) {
    requireLength(tables[nth], rows, "row", `${place}[${nth}]`);
    for (let row = 0; row < rows; row++) {
      const ofRow = `${place}[${nth}][${row}]`;
      const flags = itemsOf(tables[nth][row], ofRow);
      requireLength(flags, columns, "room", ofRow);
      for (const [column, flag] of flags.entries()) {
        const room = grid.index(2 * column + 1, 2 * row + 1);
        grid.cells[room] = EMPTY;
        if (flag === false || flag === 0) continue;
        if (flag !== true && flag !== 1) {
          throw new MazeFormatError(
            `${ofRow}[${column}] is ${shown(flag)}, expected true or false`,
          );
        }
        if (row + down === rows || column + across === columns) {
          throw new MazeFormatError(
            `${ofRow}[${column}] is a passage ${way}, where there is no room\n` +
              "The first table is true where a room is open downwards, and the second rightwards",
          );
        }
        grid.cells[room + across + down * grid.stride] = EMPTY;
      }
    }
  }
  return grid;
}

function requireLength(items: unknown[], length: number, noun: string, place: string): void {
  if (items.length === length) return;
  throw new MazeFormatError(
    `${place} has ${counted(items.length, noun)}, but the first has ${length}`,
  );
}

/** The index of the room at a point. */
function roomAt(grid: Grid, { value, place }: Placed): number {
  const point = itemsOf(value, place);
  if (point.length !== 2 || !point.every(Number.isInteger)) {
    throw new MazeFormatError(`${place} is ${shown(point)}, expected [row, column]`);
  }
  const [row, column] = point as number[];
  const rows = grid.height >> 1;
  const columns = grid.width >> 1;
  if (row < 0 || row >= rows || column < 0 || column >= columns) {
    throw new MazeFormatError(
      `${place} is ${shown(point)}, outside the ${counted(rows, "row")} and ` +
        `${counted(columns, "column")}, which count from 0`,
    );
  }
  return grid.index(2 * column + 1, 2 * row + 1);
}

/** Returns its rooms. */
function markRoute(grid: Grid, { value, place, first = 0 }: Placed): number[] {
  const { cells } = grid;
  const rooms: number[] = [];
  for (const [nth, point] of itemsOf(value, place).entries()) {
    const own = `${place}[${first + nth}]`;
    const room = roomAt(grid, { value: point, place: own });
    const before = rooms.at(-1) ?? room;
    const door = (before + room) / 2;
    const fault = ![0, 2, 2 * grid.stride].includes(Math.abs(room - before))
      ? "not next to"
      : cells[door] === WALL && "behind a wall from";
    if (fault) {
      throw new MazeFormatError(`${own} is ${shown(point)}, which is ${fault} the point before it`);
    }
    cells[door] = PATH;
    cells[room] = PATH;
    rooms.push(room);
  }
  return rooms;
}

/** The room of an end, which must be the solution's if there is one. */
function endOf(
  grid: Grid,
  named: Placed | undefined,
  ofRoute: number | undefined,
  verb: string,
): number | undefined {
  if (!isGiven(named)) return ofRoute;
  const room = roomAt(grid, named);
  if (ofRoute === undefined || ofRoute === room) return room;
  const pointOf = (at: number): string => shown([grid.rowOf(at) >> 1, grid.columnOf(at) >> 1]);
  throw new MazeFormatError(
    `${named.place} is ${pointOf(room)}, but the solution ${verb} at ${pointOf(ofRoute)}`,
  );
}
