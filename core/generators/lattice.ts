/** What all generators share: rooms on a lattice, and the walls between them. @module */
import { EMPTY, Grid, hasDirection, isOpen, WALL } from "../grid/grid.ts";
import { type Progress, PROGRESS_MASK } from "../util/progress.ts";
import type { Random } from "../util/random.ts";

/** Joins all the rooms of a lattice into one tree, and leaves each of them `EMPTY`. */
export type Carver = (lattice: Lattice, random: Random) => void;

/** A room that is not yet part of the maze. */
export const UNCARVED = 0;

/** Sets of 1, 2, 3 or 4 members all share twelve entries evenly. Released seeds depend on it. */
const SHARES = 12;

/** For each set of four directions, as bits, the entries that its members share. */
const PICKS = Uint8Array.from({ length: 16 * SHARES }, (_, entry) => {
  const set = Math.floor(entry / SHARES), share = entry % SHARES;
  const members = [0, 1, 2, 3].filter((direction) => hasDirection(set, direction));
  return members[Math.floor(share * members.length / SHARES)];
});

/** A random member of a set of directions, which must not be empty. */
export function pickDirection(set: number, random: Random): number {
  // The draw does not depend on the set, so the processor can make it ahead of time.
  return PICKS[SHARES * set + random.below(SHARES)];
}

/**
 * A grid of walls with an `UNCARVED` room at every other cell of every other row. A room is named
 * by its index in the grid. An even side gets a double wall at the top or the right.
 */
export class Lattice {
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
    const first = this.room(0, 0), end = first + 2 * this.columns;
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
    const { cells } = this, down = 2 * this.grid.stride;
    return +(cells[room + 2] === cell) | +(cells[room - down] === cell) << 1 |
      +(cells[room - 2] === cell) << 2 | +(cells[room + down] === cell) << 3;
  }

  /** A random one of the directions in which there is a next room. */
  anyDirection(room: number, random: Random): number {
    for (;;) {
      const direction = random.below(4);
      if (isOpen(this.cells[this.beside(room, direction)])) return direction;
    }
  }

  /** Removes the wall on one side of `room`, and returns the room behind it. */
  openWall(room: number, direction: number): number {
    const step = this.grid.steps[direction];
    this.cells[room + step] = EMPTY;
    this.countPassages(1);
    return room + 2 * step;
  }

  /** Notes that walls were opened, and now and then reports the progress. */
  countPassages(count: number): void {
    // A finished maze has about one passage to four cells.
    const before = this.#cellsDone, after = this.#cellsDone += 4 * count;
    const passedAMillion = (before | PROGRESS_MASK) < after;
    if (passedAMillion) this.#onProgress?.(after);
  }

  /** `openWall`, which also makes both rooms `EMPTY`. */
  join(room: number, direction: number): number {
    const next = this.openWall(room, direction);
    this.cells[room] = this.cells[next] = EMPTY;
    return next;
  }
}
