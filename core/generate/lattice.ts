import { CODES, Grid, hasDirection } from "../grid/grid.ts";
import { oneIf } from "../util/numbers.ts";
import { type Progress, PROGRESS_MASK } from "../util/progress.ts";
import type { Random } from "../util/random.ts";
import { type Rooms, UNCARVED } from "./rooms.ts";

const { EMPTY, WALL, EAST, SOUTH } = CODES;

/** Sets of 1, 2, 3 or 4 members all share twelve entries evenly. Released seeds depend on it. */
export const SHARES = 12;

/** For each set of four directions, as bits, the entries that its members share. */
export const PICKS = Uint8Array.from({ length: 16 * SHARES }, (_, entry) => {
  const set = Math.floor(entry / SHARES);
  const share = entry % SHARES;
  const members = [0, 1, 2, 3].filter((direction) => hasDirection(set, direction));
  return members[Math.floor(share * members.length / SHARES)];
});

/**
 * A grid of walls with an `UNCARVED` room at every other cell of every other row. A room is named
 * by its index in the grid. An even side gets a double wall at the top or the right.
 */
export class Lattice implements Rooms {
  readonly sides = 4;
  readonly onwardSides = [EAST, SOUTH];
  readonly grid: Grid;
  readonly cells: Uint8Array;
  /** The size in rooms. */
  readonly columns: number;
  readonly rows: number;
  readonly rooms: number;
  readonly #topLeft: number;
  readonly #onProgress?: Progress;
  #cellsDone = 0;

  constructor(width: number, height: number, onProgress?: Progress) {
    this.grid = Grid.filled(width, height, WALL);
    this.cells = this.grid.cells;
    this.columns = (width - 1) >> 1;
    this.rows = (height - 1) >> 1;
    this.rooms = this.columns * this.rows;
    this.#topLeft = this.grid.index(1, 2 - height % 2);
    this.#onProgress = onProgress;
    const first = this.room(0, 0);
    const end = first + 2 * this.columns;
    for (let room = first; room < end; room += 2) this.cells[room] = UNCARVED;
    for (let row = 1; row < this.rows; row++) this.cells.copyWithin(this.room(0, row), first, end);
  }

  /** The room in a column and a row of rooms, counted from the top left. */
  room(column: number, row: number): number {
    return this.#topLeft + 2 * (row * this.grid.stride + column);
  }

  /** The room with this number, in reading order. */
  nthRoom(number: number): number {
    return this.room(number % this.columns, (number / this.columns) | 0);
  }

  /** Where the next room in `direction` would be. Past the last room, that is a wall or an edge. */
  beside(room: number, direction: number): number {
    return room + 2 * this.grid.steps[direction];
  }

  /** The directions, as bits, in which the next room holds `cell`. */
  directionsTo(room: number, cell: number): number {
    const { cells } = this;
    const down = 2 * this.grid.stride;
    return oneIf(cells[room + 2] === cell) | oneIf(cells[room - down] === cell) << 1 |
      oneIf(cells[room - 2] === cell) << 2 | oneIf(cells[room + down] === cell) << 3;
  }

  numberBeside(number: number, direction: number): number {
    const other = number + (direction === SOUTH ? this.columns : 1);
    return (direction === SOUTH ? other < this.rooms : other % this.columns !== 0) ? other : -1;
  }

  sideBack(_room: number, direction: number): number {
    return direction ^ 2;
  }

  passages(room: number): number {
    const { cells, grid: { stride } } = this;
    return oneIf(cells[room + 1] !== WALL) | oneIf(cells[room - stride] !== WALL) << 1 |
      oneIf(cells[room - 1] !== WALL) << 2 | oneIf(cells[room + stride] !== WALL) << 3;
  }

  pick(set: number, random: Random): number {
    // The draw does not depend on the set, so the processor can make it ahead of time.
    return PICKS[SHARES * set + random.below(SHARES)];
  }

  /** Removes the wall on one side of `room`, and returns the room behind it. */
  openWall(room: number, direction: number): number {
    const step = this.grid.steps[direction];
    this.cells[room + step] = EMPTY;
    this.countOpened(1);
    return room + 2 * step;
  }

  /** A finished maze has about one passage to four cells. */
  countOpened(walls: number): void {
    const before = this.#cellsDone;
    this.#cellsDone += 4 * walls;
    if ((before ^ this.#cellsDone) > PROGRESS_MASK) this.#onProgress?.(this.#cellsDone);
  }
}
