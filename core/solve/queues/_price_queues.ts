import type { IndexList } from "../../util/index_list.ts";
import { type StepQueue, StepQueues } from "./_step_queues.ts";

/**
 * The frontier of a search that takes all the places of one cost at a time. Each price has a plain
 * queue, which is a ring in one array. The places that join it in one turn have one key, so they are
 * a single step in a `StepQueues`, whose place is where they end and whose direction is their queue.
 */
export class PriceQueues {
  readonly #batches = new StepQueues();
  readonly #batchQueues: StepQueue[];
  /** For each queue, how many places have left it, have joined it, and are in a batch. */
  readonly #heads: Int32Array;
  readonly #tails: Int32Array;
  readonly #batched: Int32Array;
  /** The size of each ring, which is a power of two. */
  #size = 16;
  #rings: Int32Array;

  constructor(prices: readonly number[]) {
    this.#batchQueues = prices.map((price) => this.#batches.queueFor(price));
    this.#heads = new Int32Array(prices.length);
    this.#tails = new Int32Array(prices.length);
    this.#batched = new Int32Array(prices.length);
    this.#rings = new Int32Array(prices.length * this.#size);
  }

  /** That of the places that were taken last. */
  get key(): number {
    return this.#batches.key;
  }

  /** Adds the places that are one step from those last taken. Each is followed by its price's number. */
  addAll({ items, length }: IndexList): void {
    const tails = this.#tails;
    for (let queue = 0; queue < tails.length; queue++) {
      while (tails[queue] - this.#heads[queue] + length / 2 > this.#size) this.#grow();
    }
    deal(items, length, tails, this.#rings, this.#size);
    for (let queue = 0; queue < tails.length; queue++) {
      if (tails[queue] > this.#batched[queue]) {
        this.#batchQueues[queue].push(this.key, tails[queue], queue);
      }
      this.#batched[queue] = tails[queue];
    }
  }

  /** Lists all the places that have the least key, unless there are none. */
  takeAll(places: IndexList): boolean {
    const batches = this.#batches;
    places.length = 0;
    if (!batches.take()) return false;
    do this.#drain(batches.direction, batches.place, places); while (batches.takeTied());
    return true;
  }

  #drain(queue: number, end: number, places: IndexList): void {
    const head = this.#heads[queue];
    const from = queue * this.#size + head % this.#size;
    const unbroken = Math.min(end - head, (queue + 1) * this.#size - from);
    append(places, this.#rings, from, unbroken);
    append(places, this.#rings, queue * this.#size, end - head - unbroken);
    this.#heads[queue] = end;
  }

  #grow(): void {
    const size = this.#size;
    const rings = new Int32Array(2 * this.#rings.length);
    this.#tails.forEach((tail, queue) => {
      for (let at = this.#heads[queue]; at < tail; at++) {
        rings[2 * size * queue + at % (2 * size)] = this.#rings[size * queue + at % size];
      }
    });
    this.#size = 2 * size;
    this.#rings = rings;
  }
}

function deal(
  pairs: Int32Array,
  length: number,
  tails: Int32Array,
  rings: Int32Array,
  size: number,
): void {
  const shift = 31 - Math.clz32(size);
  const mask = size - 1 | 0;
  for (let position = 0; position < length; position += 2) {
    const queue = pairs[position + 1 | 0];
    const place = pairs[position];
    const tail = tails[queue];
    tails[queue] = tail + 1 | 0;
    rings[queue << shift | tail & mask] = place;
  }
}

function append(list: IndexList, source: Int32Array, from: number, count: number): void {
  list.reserve(count);
  const { items, length } = list;
  for (let at = 0; at < count; at++) items[length + at | 0] = source[from + at | 0];
  list.length += count;
}
