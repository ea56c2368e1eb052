import { doubled } from "./arrays.ts";
import { oneIf } from "./numbers.ts";

/** A binary heap of 32-bit integers, least key first, with no object for an entry. */
export class MinHeap {
  size = 0;
  #keys = new Float64Array(64);
  #items = new Int32Array(64);

  /** The key of the item that `pop` would return. */
  get leastKey(): number {
    return this.#keys[0];
  }

  /** The entry rises above equal keys too, so that a search follows up its newest lead. */
  push(key: number, item: number): void {
    if (this.size === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const items = this.#items;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] < key) break;
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const keys = this.#keys;
    const items = this.#items;
    const least = items[0];
    const last = --this.size;
    const key = keys[last];
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      child += oneIf(keys[child + 1] < keys[child]);
      if (keys[child] > key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[last];
    return least;
  }

  #grow(): void {
    this.#keys = doubled(this.#keys);
    this.#items = doubled(this.#items);
  }
}
