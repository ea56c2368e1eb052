import { IndexList } from "../util/index_list.ts";

/** A bucket is two to this power of cells. */
const BUCKET_BITS = 5;

/** Some of a grid's cells, numbered in their order. It is far smaller than a number for every cell. */
export class SortedCells {
  readonly list = new IndexList();
  /** For each bucket that is closed, how many of them come before its end. */
  readonly #ends: Int32Array;
  #closed = 0;

  constructor(size: number) {
    this.#ends = new Int32Array((size >> BUCKET_BITS) + 1);
  }

  /** It must lie beyond all so far. */
  push(at: number): void {
    while (this.#closed < at >> BUCKET_BITS) this.#ends[this.#closed++] = this.list.length;
    this.list.push(at);
  }

  /** The number of the last that is not beyond `at`. */
  numberAt(at: number): number {
    const { items, length } = this.list;
    const bucket = at >> BUCKET_BITS;
    let number = (bucket < this.#closed ? this.#ends[bucket] : length) - 1;
    while (items[number] > at) number--;
    return number;
  }
}
