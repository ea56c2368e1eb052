/**
 * Rows of bytes, rearranged in place for a search that spreads over all of them.
 *
 * In a wide maze each row lies on its own page of memory, so a long frontier touches more pages than
 * the processor can keep track of. Here several rows make a band, which is stored column by column.
 *
 * @module
 */
import { hasSimd, workbench } from "../platform/simd/simd.ts";
import type { Grid } from "./grid.ts";

export const ROWS_IN_BAND = 16;

/** A smaller grid gains less than moving its cells costs. The last bands of any are slower to search. */
const FEWEST_CELLS = 2 ** 24;
const FEWEST_ROWS = 512;

/** What the transposing loops need beside the band itself. */
const SPARE_BYTES = 512;

/** Bands of one row are the grid as it is. */
export function bandRowsFor({ cells, height }: Grid): number {
  return cells.length >= FEWEST_CELLS && height >= FEWEST_ROWS ? ROWS_IN_BAND : 1;
}

export class Bands {
  /** 1 or `ROWS_IN_BAND`. It is also the step from a place to the one east of it. */
  readonly rows: number;
  /** The step from a band's last row to the first of the next. */
  readonly leap: number;
  /** Before this place, those steps lead to all four neighbours. */
  readonly regular: number;
  readonly #bytes: Uint8Array;
  readonly #stride: number;
  readonly #size: number;
  /** Where the whole bands end. */
  readonly #end: number;

  /** `stride` is the length of a row. */
  constructor(bytes: Uint8Array, stride: number, rows: number) {
    this.rows = rows > 1 && hasSimd() ? rows : 1;
    this.#bytes = bytes;
    this.#stride = stride;
    this.#size = this.rows * stride;
    this.#end = bytes.length - bytes.length % this.#size;
    this.leap = this.#size - this.rows + 1;
    this.regular = this.#end - this.#size;
  }

  /** Where the byte with an index lies now. */
  placeOf(index: number): number {
    if (index >= this.#end) return index;
    const within = index % this.#size;
    return index - within + within % this.#stride * this.rows + Math.floor(within / this.#stride);
  }

  indexOf(place: number): number {
    if (place >= this.#end) return place;
    const within = place % this.#size;
    return place - within + within % this.rows * this.#stride + Math.floor(within / this.rows);
  }

  arrange(): void {
    this.#transposeEach("rowsToColumns");
  }

  /** Puts the bytes back in rows. */
  restore(): void {
    this.#transposeEach("columnsToRows");
  }

  #transposeEach(loop: "rowsToColumns" | "columnsToRows"): void {
    if (this.rows === 1) return;
    const size = this.#size;
    const { loops, bytes, places: [from, to, spare] } = workbench(size, size, SPARE_BYTES);
    for (let first = 0; first < this.#end; first += size) {
      bytes.set(this.#bytes.subarray(first, first + size), from);
      loops[loop](from, to, this.#stride, spare);
      this.#bytes.set(bytes.subarray(to, to + size), first);
    }
  }
}
