/**
 * A grid's cells, rearranged in place for a search that spreads over all of it.
 *
 * In a wide grid each row lies on its own page of memory, so a long frontier touches more pages than
 * the processor can keep track of. Here several rows make a band, which is stored column by column.
 *
 * @module
 */
import type { Grid } from "../grid/grid.ts";

/** A smaller grid gains less than moving its cells costs. The last bands of any are slower to search. */
const FEWEST_CELLS = 2 ** 24;
const FEWEST_ROWS = 512;

/** Bands of one row are the grid as it is. */
export function bandRowsFor({ cells, height }: Grid): number {
  return cells.length >= FEWEST_CELLS && height >= FEWEST_ROWS ? 16 : 1;
}

export class Bands {
  /** A power of two. It is also the step from a place to the one east of it. */
  readonly rows: number;
  /** The step from a band's last row to the first of the next. */
  readonly leap: number;
  /** Before this place, those steps lead to all four neighbours. */
  readonly regular: number;
  readonly #grid: Grid;
  readonly #size: number;
  /** Where the whole bands end. */
  readonly #end: number;

  constructor(grid: Grid, rows: number) {
    this.rows = rows;
    this.#grid = grid;
    this.#size = this.rows * grid.stride;
    this.#end = grid.cells.length - grid.cells.length % this.#size;
    this.leap = this.#size - this.rows + 1;
    this.regular = this.#end - this.#size;
  }

  /** Where the cell with an index lies now. */
  placeOf(index: number): number {
    if (index >= this.#end) return index;
    const { stride } = this.#grid;
    const within = index % this.#size;
    return index - within + within % stride * this.rows + Math.floor(within / stride);
  }

  indexOf(place: number): number {
    if (place >= this.#end) return place;
    const within = place % this.#size;
    return place - within + within % this.rows * this.#grid.stride + Math.floor(within / this.rows);
  }

  arrange(): void {
    this.#transposeEach(this.rows, this.#grid.stride);
  }

  /** Puts the cells back in rows. */
  restore(): void {
    this.#transposeEach(this.#grid.stride, this.rows);
  }

  #transposeEach(lines: number, length: number): void {
    if (this.rows === 1) return;
    const copy = new Uint8Array(this.#size);
    for (let first = 0; first < this.#end; first += this.#size) {
      const band = this.#grid.cells.subarray(first, first + this.#size);
      copy.set(band);
      transpose(copy, band, lines, length);
    }
  }
}

/** `from` has so many lines of this length, which become the columns of `to`. */
function transpose(from: Uint8Array, to: Uint8Array, lines: number, length: number): void {
  let source = 0;
  for (let line = 0; line < lines; line++) {
    const end = source + length;
    for (let target = line; source < end; target = target + lines | 0) to[target] = from[source++];
  }
}
