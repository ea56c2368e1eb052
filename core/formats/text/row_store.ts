import { viewOf } from "../../util/bytes.ts";
import { EDGE, EMPTY, Grid, gridBytes, MAX_GRID_BYTES } from "../../grid/grid.ts";

/**
 * Rows as they arrive, one after another, each ended by `EDGE`. When the size is known at last,
 * the same memory becomes the grid. Short rows are padded only then, so that a header which
 * promises more than the file holds costs nothing.
 */
export class RowStore {
  bytes = new Uint8Array(0);
  words = viewOf(this.bytes);
  length = 0;
  readonly #expected: number;

  /** `expected` is the room to make when the first chunk was not all. Unused, it costs nothing. */
  constructor(expected: number) {
    this.#expected = expected;
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.bytes.length) return;
    const wanted = this.length === 0 ? 0 : Math.max(this.#expected, 2 * this.bytes.length);
    const larger = new Uint8Array(Math.max(needed, Math.min(wanted, MAX_GRID_BYTES)));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.words = viewOf(larger);
  }

  /**
   * The grid of `height` rows that follow the first `skip`. `shortest` and `longest` bound the
   * lengths of those rows as stored. Short ones are padded as open, and long ones cut.
   */
  toGrid(
    { width, height }: { width: number; height: number },
    { skip, shortest, longest }: { skip: number; shortest: number; longest: number },
  ): Grid {
    const { bytes } = this;
    const size = gridBytes(width, height);
    const stride = width + 1;
    const inPlace = skip === 0 && longest <= width && size <= bytes.length;
    const grid = new Grid(width, height, inPlace ? bytes.subarray(0, size) : new Uint8Array(size));
    if (inPlace && shortest === width) {
      bytes.copyWithin(stride, 0, stride * height);
    } else {
      // From the last row up, so that no row is overwritten before it has moved.
      let end = -1;
      for (let row = 0; row < skip + height; row++) end = bytes.indexOf(EDGE, end + 1);
      for (let row = height - 1; row >= 0; row--) {
        const from = end === 0 ? 0 : bytes.lastIndexOf(EDGE, end - 1) + 1;
        const cells = bytes.subarray(from, Math.min(end, from + width));
        grid.row(row).set(cells);
        grid.row(row).fill(EMPTY, cells.length);
        end = from - 1;
      }
    }
    grid.drawFrame();
    return grid;
  }
}
