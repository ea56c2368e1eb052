/** `breadthFirst` tuned for a grid: the same rings in the same order, with no call for each step. @module */
import type { Spread } from "../util/breadth_first.ts";
import { IndexList } from "../util/index_list.ts";
import { CODES, type Grid } from "./grid.ts";

const { EMPTY, VISITED } = CODES;

/** Spreads through the `EMPTY` cells of a grid, and leaves them `VISITED`. */
export class Rings {
  readonly #grid: Grid;
  #ring = new IndexList();
  #outer = new IndexList();

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  /** `onRing` gets each ring, and its distance from `first`. */
  spread(first: number, onRing?: (ring: IndexList, moves: number) => void): Spread {
    this.#grid.cells[first] = VISITED;
    this.#ring.push(first);
    let last = first;
    let rings = 0;
    while (this.#ring.length > 0) {
      const ring = this.#ring;
      last = ring.items[ring.length - 1];
      onRing?.(ring, rings);
      rings++;
      this.#outer.reserve(4 * ring.length);
      widen(this.#grid, ring, this.#outer);
      this.#ring = this.#outer;
      this.#outer = ring;
    }
    return { last, rings };
  }
}

/** Empties `ring`, from its end, into the next. */
function widen(grid: Grid, ring: IndexList, outer: IndexList): void {
  const { cells } = grid;
  const stride = grid.stride | 0;
  const inner = ring.items;
  const { items } = outer;
  let length = 0;
  for (let position = ring.length - 1 | 0; position >= 0; position--) {
    const at = inner[position];
    length = offer(cells, at + 1 | 0, items, length);
    length = offer(cells, at - stride | 0, items, length);
    length = offer(cells, at - 1 | 0, items, length);
    length = offer(cells, at + stride | 0, items, length);
  }
  ring.length = 0;
  outer.length = length;
}

/** Whether a cell is free cannot be predicted, so this writes always, and counts only if it was. */
function offer(cells: Uint8Array, next: number, items: Int32Array, length: number): number {
  const cell = cells[next];
  const free = +(cell === EMPTY);
  cells[next] = cell ^ (-free & (EMPTY ^ VISITED));
  items[length] = next;
  return length + free | 0;
}
