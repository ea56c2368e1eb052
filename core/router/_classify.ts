/**
 * The convex corners of a map, after Uras and Koenig's subgoal graphs. A shortest way is a string
 * pulled tight: it bends only at cells that lie diagonally beside the tip of a wall.
 *
 * A way to the north-east or the south-west can bend only round a wall that lies north-west or
 * south-east of it, and the other way about. So corners are of two classes, and each of the four
 * quadrants sees only one. That keeps the steps of a staircase from all being joined to each other.
 *
 * Quadrant `q` lies between the directions `q` and `q + 1`, and its class is `q % 2`.
 *
 * @module
 */
import { CODES, type Grid } from "../grid/grid.ts";
import { viewOf } from "../util/bytes.ts";
import { oneIf } from "../util/numbers.ts";
import { SortedCells } from "./_sorted_cells.ts";
import { inSlices, type Work } from "./_work.ts";

const { EMPTY } = CODES;

export interface Classified {
  /** For each cell, the classes of corner that it is, as bits. */
  classes: Uint8Array;
  /** The cell of each corner. */
  cells: SortedCells;
}

/** The grid has `EMPTY` for open. */
export function* classifyCorners(grid: Grid): Work<Classified> {
  const { length } = grid.cells;
  const classified = { classes: new Uint8Array(length), cells: new SortedCells(length) };
  yield* inSlices(length, 1, (first, end) => classify(grid, first, end, classified));
  return classified;
}

function classify(
  { cells, stride }: Grid,
  from: number,
  end: number,
  { classes, cells: corners }: Classified,
): void {
  const words = viewOf(cells);
  const last = Math.min(end, cells.length - stride - 1);
  for (let at = Math.max(from, stride); at < last; at++) {
    const hasRoomForWord = at + 4 < last && at > stride;
    if (hasRoomForWord && isEven(words, at - stride) && isEven(words, at + stride)) {
      at += 3;
      continue;
    }
    if (cells[at] !== EMPTY) continue;
    const east = cells[at + 1] === EMPTY;
    const west = cells[at - 1] === EMPTY;
    const north = cells[at - stride] === EMPTY;
    const south = cells[at + stride] === EMPTY;
    const tipNorthWest = north && west && cells[at - stride - 1] !== EMPTY;
    const tipSouthEast = south && east && cells[at + stride + 1] !== EMPTY;
    const tipNorthEast = north && east && cells[at - stride + 1] !== EMPTY;
    const tipSouthWest = south && west && cells[at + stride - 1] !== EMPTY;
    const first = tipNorthWest || tipSouthEast;
    const second = tipNorthEast || tipSouthWest;
    if (!first && !second) continue;
    classes[at] = oneIf(first) | oneIf(second) << 1;
    corners.push(at);
  }
}

/** Whether four cells, and one more on each side, are all the same. Then no wall has its tip there. */
function isEven(words: DataView, at: number): boolean {
  const four = words.getInt32(at, true);
  return four === words.getInt32(at - 1, true) && four === words.getInt32(at + 1, true);
}
