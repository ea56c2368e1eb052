/** A growing list of 32-bit integers, whose array a hot loop may fill directly. */
export class IndexList {
  items = new Int32Array(64);
  length = 0;

  /** Makes room for `count` more items. This may replace `items`. */
  reserve(count: number): void {
    if (this.length + count <= this.items.length) return;
    const larger = new Int32Array(2 * (this.length + count));
    larger.set(this.items.subarray(0, this.length));
    this.items = larger;
  }

  push(item: number): void {
    this.reserve(1);
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** A view of the items so far. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** Drops the `head` items that a queue is done with, if they outnumber the rest. Returns the new head. */
export function compacted(queue: IndexList, head: number): number {
  if (2 * head <= queue.length) return head;
  queue.items.copyWithin(0, head, queue.length);
  queue.length -= head;
  return 0;
}
