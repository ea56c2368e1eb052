import { requireKind, wrongKind } from "../messages/kinds.ts";
import { counted } from "../messages/wording.ts";
import { EMPTY, GOAL, Grid, START, WALL } from "./grid.ts";

function isUsualWall(cell: unknown): boolean {
  return cell === 1 || cell === true || cell === "#";
}

function openCell(value: unknown): number {
  if (value === "S") return START;
  return value === "G" ? GOAL : EMPTY;
}

/** The top row is first. */
export function gridFromRows<Cell>(
  rows: ArrayLike<ArrayLike<Cell>>,
  isWall: (cell: Cell) => boolean = isUsualWall,
): Grid {
  const isList = (value: unknown): boolean =>
    typeof Object(value).length === "number" && typeof value !== "function";
  if (!isList(rows) || typeof rows === "string") throw wrongKind("the rows", rows, "an array");
  requireKind("isWall", isWall, "function");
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
      cells[x] = isWall(values[x]) ? WALL : openCell(values[x]);
    }
  }
  return grid;
}
