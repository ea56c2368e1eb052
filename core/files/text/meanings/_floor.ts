import { EDGE, type Grid, gridBytes } from "../../../grid/grid.ts";
import { GridView } from "../../../grid/grid_view.ts";
import { compacted, IndexList } from "../../../util/index_list.ts";
import { STEPS_PER_CALL } from "../../../util/slices.ts";

/**
 * A sheet's own cells, seen with some of its bytes as walls, and the regions that the rest fall into.
 * It keeps one bit for each cell: a copy would double the memory.
 */
export class Floor extends GridView {
  /** The cells of the regions that were taken, and of the largest. */
  size = 0;
  largest = 0;
  readonly #cells: Uint8Array;
  readonly #isOpen = new Uint8Array(256).fill(1);
  readonly #taken: Uint8Array;
  readonly #queue = new IndexList();

  constructor({ width, height, cells }: Grid, walls: number[]) {
    super(width, height);
    this.#cells = cells;
    this.#taken = new Uint8Array(Math.ceil(gridBytes(width, height) / 8));
    for (const byte of [EDGE, ...walls]) this.#isOpen[byte] = 0;
  }

  isOpenAt(index: number): boolean {
    return this.#isOpen[this.#cells[index]] === 1;
  }

  /** Whether a cell is open, and in no region that was taken. */
  isLeft(at: number): boolean {
    return this.isOpenAt(at) && (this.#taken[at >> 3] >> (at & 7) & 1) === 0;
  }

  /** Takes the region of a cell that `isLeft`, and returns its size. */
  take(first: number): number {
    const queue = this.#queue;
    let size = 0;
    queue.length = 0;
    this.#reach(first);
    for (let head = 0; head < queue.length; size++) {
      const at = queue.items[head++];
      this.#reach(at + 1);
      this.#reach(at - this.stride);
      this.#reach(at - 1);
      this.#reach(at + this.stride);
      if (head > STEPS_PER_CALL) head = compacted(queue, head);
    }
    this.size += size;
    this.largest = Math.max(this.largest, size);
    return size;
  }

  /** Takes all the regions that are left. Nothing can be asked about a cell after that. */
  takeRest(): void {
    const end = this.index(0, this.height);
    for (let from = this.index(0, 0); from < end; from += STEPS_PER_CALL) {
      this.#takeBetween(from, Math.min(from + STEPS_PER_CALL, end));
    }
  }

  #takeBetween(from: number, to: number): void {
    const { stride } = this;
    let loners = 0;
    for (let at = from; at < to; at++) {
      if (!this.isLeft(at)) continue;
      // An open cell to the west or the north would have taken this one along.
      if (this.isOpenAt(at + 1) || this.isOpenAt(at + stride)) this.take(at);
      else loners++;
    }
    this.size += loners;
    if (loners > 0) this.largest ||= 1;
  }

  #reach(at: number): void {
    if (!this.isLeft(at)) return;
    this.#taken[at >> 3] |= 1 << (at & 7);
    this.#queue.push(at);
  }
}
