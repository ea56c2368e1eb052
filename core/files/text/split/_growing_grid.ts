import { EMPTY, Grid, gridBytes, MAX_GRID_BYTES } from "../../../grid/grid.ts";
import { checkPadding, checkSize } from "../../faults.ts";

/** When a row is longer than any before, there is room for this much more, lest the next be too. */
const WIDENING = 1.25;

/** A grid that is filled row by row, in one pass over a file, before its size is known. */
export class GrowingGrid {
  /** Any call may replace this array. */
  cells = new Uint8Array(0);
  #width = 0;
  #height = 0;
  readonly #fileSize: number;
  readonly #maxCells: number;

  constructor(fileSize: number, maxCells: number) {
    this.#fileSize = fileSize;
    this.#maxCells = maxCells;
  }

  /** Adds blank rows down to `row`, with room for `length` cells. Returns where that row begins. */
  open(row: number, length: number): number {
    const height = Math.max(this.#height, row + 1);
    if (length > this.#width || gridBytes(this.#width, height) > this.cells.length) {
      this.#enlarge(length, height);
    }
    const stride = this.#width + 1;
    this.cells.fill(EMPTY, (this.#height + 1) * stride, (height + 1) * stride);
    this.#height = height;
    return (row + 1) * stride;
  }

  /** The grid, in the same memory. No row may have a cell beyond this size. */
  finish(width: number, height: number): Grid {
    this.#check(width, height);
    this.open(height - 1, width);
    this.#moveRows(this.cells, width, height);
    const grid = new Grid(width, height, this.cells.subarray(0, gridBytes(width, height)));
    grid.drawFrame();
    return grid;
  }

  #enlarge(length: number, height: number): void {
    const needed = Math.max(length, this.#width);
    this.#check(needed, height);
    const wider = length > this.#width ? Math.floor(WIDENING * this.#width) : 0;
    const width = gridBytes(wider, height) > MAX_GRID_BYTES ? needed : Math.max(needed, wider);
    // Room for all that the file could hold. The pages that stay unused cost nothing.
    const rows = Math.max(2 * height, Math.ceil(this.#fileSize / width));
    const larger = new Uint8Array(Math.min(gridBytes(width, rows), MAX_GRID_BYTES));
    this.#moveRows(larger, width, this.#height);
    this.cells = larger;
    this.#width = width;
  }

  /** Copies rows into `to`, laid out for `width`. That may be the same array, if it is no wider. */
  #moveRows(to: Uint8Array, width: number, height: number): void {
    if (to === this.cells && width === this.#width) return;
    const kept = Math.min(width, this.#width);
    for (let row = 1; row <= height; row++) {
      const from = row * (this.#width + 1);
      to.set(this.cells.subarray(from, from + kept), row * (width + 1));
      to.fill(EMPTY, row * (width + 1) + kept, (row + 1) * (width + 1));
    }
  }

  #check(width: number, height: number): void {
    checkSize(width, height, this.#maxCells);
    checkPadding(width, height, this.#fileSize);
  }
}
