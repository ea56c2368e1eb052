import { CODES, type Grid } from "../grid/grid.ts";

const { EMPTY, EAST, WEST, SOUTH } = CODES;

/** Cells that end a straight line, a bit each, by rows and by columns. So a line is followed 32 cells at a time. */
export class Blockers {
  readonly #byRows: Int32Array;
  readonly #byColumns: Int32Array;
  readonly #stride: number;
  /** The cells in a column, with its frame. */
  readonly #depth: number;

  constructor({ cells, stride, height }: Grid) {
    this.#byRows = new Int32Array((cells.length >> 5) + 1);
    this.#byColumns = new Int32Array((cells.length >> 5) + 1);
    this.#stride = stride;
    this.#depth = height + 2;
  }

  copy(other: Blockers): void {
    this.#byRows.set(other.#byRows);
    this.#byColumns.set(other.#byColumns);
  }

  add(at: number): void {
    const turned = this.#turned(at);
    this.#byRows[at >> 5] |= 1 << at;
    this.#byColumns[turned >> 5] |= 1 << turned;
  }

  /** Adds the cells of a stretch that are not `EMPTY`. */
  addWalls(cells: Uint8Array, first: number, end: number): void {
    for (let at = first; at < end; at++) if (cells[at] !== EMPTY) this.add(at);
  }

  /** How many cells follow `at` in a straight direction before one of these. From `limit` on, it stops counting. */
  clearance(at: number, direction: number, limit: number): number {
    if (direction === EAST) return clearAfter(this.#byRows, at, limit);
    if (direction === WEST) return clearBefore(this.#byRows, at, limit);
    return direction === SOUTH
      ? clearAfter(this.#byColumns, this.#turned(at), limit)
      : clearBefore(this.#byColumns, this.#turned(at), limit);
  }

  #turned(at: number): number {
    const row = at / this.#stride | 0;
    return Math.imul(at - Math.imul(row, this.#stride), this.#depth) + row | 0;
  }
}

// A shift counts only the low five bits of a position, which are its place in its word.

function clearAfter(words: Int32Array, position: number, limit: number): number {
  let word = position + 1 >> 5;
  let bits = words[word] & -1 << position + 1;
  while (bits === 0 && (word + 1 << 5) - position <= limit) bits = words[++word];
  return bits === 0 ? limit : (word << 5) + 30 - Math.clz32(bits & -bits) - position;
}

function clearBefore(words: Int32Array, position: number, limit: number): number {
  let word = position - 1 >> 5;
  let bits = words[word] & ~(-2 << position - 1);
  while (bits === 0 && position - (word << 5) < limit) bits = words[--word];
  return bits === 0 ? limit : position - (word << 5) - 32 + Math.clz32(bits);
}
