import { described, requireKind, wrongKind } from "../messages/kinds.ts";
import { counted } from "../messages/wording.ts";
import { EMPTY, GOAL, Grid, START, WALL } from "./grid.ts";

/** The characters are those that `Maze.toString` writes. */
const USUAL_FLOORS: readonly unknown[] = [0, false, ..." .SGP"];

/**
 * Any other value may be a wall or a floor, and is refused. So are `"0"` and `"1"`, since digits in
 * strings are as often prices or tiles, where 1 is the plainest floor.
 */
function isUsualWall(value: unknown, row: number, column: number): boolean {
  if (value === 1 || value === true || value === "#") return true;
  if (USUAL_FLOORS.includes(value)) return false;
  const shown = typeof value === "number" ? value : described(value);
  throw new RangeError(
    `rows[${row}][${column}] is ${shown}, which may be a wall or a floor: give isWall`,
  );
}

function openCell(value: unknown): number {
  if (value === "S") return START;
  return value === "G" ? GOAL : EMPTY;
}

/** The top row is first. */
export function gridFromRows<Cell>(
  rows: ArrayLike<ArrayLike<Cell>>,
  isWall?: (cell: Cell) => boolean,
): Grid {
  const isList = (value: unknown): boolean =>
    typeof Object(value).length === "number" && typeof value !== "function";
  if (!isList(rows) || typeof rows === "string") throw wrongKind("the rows", rows, "an array");
  if (isWall !== undefined) requireKind("isWall", isWall, "function");
  const cellsIn = (row: number): ArrayLike<Cell> => {
    if (!isList(rows[row])) throw wrongKind(`row ${row + 1}`, rows[row], "an array or a string");
    return typeof rows[row] === "string" ? Array.from(rows[row]) : rows[row];
  };
  const grid = Grid.filled(rows.length > 0 ? cellsIn(0).length : 0, rows.length, EMPTY);
  for (let row = 0; row < grid.height; row++) {
    const values = cellsIn(row);
    const cells = grid.row(row);
    if (values.length !== grid.width) {
      throw new RangeError(
        `Cannot make a maze: row ${row + 1} has ${
          counted(values.length, "cell")
        }, but the first has ${grid.width}`,
      );
    }
    for (let x = 0; x < grid.width; x++) {
      const value = values[x];
      const isSolid = isWall ? isWall(value) : isUsualWall(value, row, x);
      cells[x] = isSolid ? WALL : openCell(value);
    }
  }
  return grid;
}
