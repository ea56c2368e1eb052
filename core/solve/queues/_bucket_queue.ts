import { doubled } from "../../util/arrays.ts";

/**
 * Dial's queue: a ring of buckets, each for the keys of one interval. It gives an item of the lowest
 * bucket, in no order within it. That is all Dijkstra's algorithm needs if no step is cheaper than
 * a bucket is wide, and it spares the heap's comparisons, which a processor cannot predict.
 */
export class BucketQueue {
  size = 0;
  readonly #perKey: number;
  /** The newest entry of each bucket, or 0. Their count is a power of two. */
  readonly #newest: Int32Array;
  /** Pairs: an item, and the entry before it in its bucket. The spare pairs are chained too. */
  #entries = new Int32Array(1024);
  #spare = 0;
  #used = 2;
  #current = 0;

  /** No key may be more than `span` above the last that was popped, nor below that. */
  constructor(width: number, span: number) {
    this.#perKey = 1 / width;
    this.#newest = new Int32Array(2 ** Math.ceil(Math.log2(span / width + 3)));
  }

  push(key: number, item: number): void {
    const newest = this.#newest;
    const bucket = key * this.#perKey & newest.length - 1;
    let entry = this.#spare;
    if (entry !== 0) this.#spare = this.#entries[entry + 1];
    else {
      entry = this.#used;
      this.#used += 2;
      if (this.#used > this.#entries.length) this.#entries = doubled(this.#entries);
    }
    this.#entries[entry] = item;
    this.#entries[entry + 1] = newest[bucket];
    newest[bucket] = entry;
    this.size++;
  }

  pop(): number {
    const newest = this.#newest;
    const entries = this.#entries;
    let bucket = this.#current;
    while (newest[bucket] === 0) bucket = bucket + 1 & newest.length - 1;
    this.#current = bucket;
    const entry = newest[bucket];
    newest[bucket] = entries[entry + 1];
    entries[entry + 1] = this.#spare;
    this.#spare = entry;
    this.size--;
    return entries[entry];
  }
}
