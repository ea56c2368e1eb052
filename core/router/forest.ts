import { type Grid, isOpen, WALL } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";

/**
 * The dead-end trees of a maze. Between two cells of one tree there is a single way, through their
 * common ancestor. What is left when they are stripped is the trunk, which holds all the loops and
 * one root of each tree. A diagonal step needs four open cells, a loop, so trees have none.
 */
export class Forest {
  /** The maze with walls in place of its trees. */
  readonly trunk: Grid;
  /** The direction towards the root. */
  readonly #ways: Uint8Array;
  /** The moves to the root. */
  readonly depths: Int32Array;
  /**
   * The top of the chain that a cell is on. A chain follows any child that holds most of its
   * parent's descendants, so no cell is more than log n chains from its root.
   */
  readonly #heads: Int32Array;

  constructor(grid: Grid) {
    const trunk = grid.clone();
    const { cells, steps } = trunk;
    const ways = new Uint8Array(cells.length);
    const depths = new Int32Array(cells.length);
    const heads = new Int32Array(cells.length);
    this.trunk = trunk;
    this.#ways = ways;
    this.depths = depths;
    this.#heads = heads;
    const descendants = new Int32Array(cells.length);
    const stripped = new IndexList();
    for (let first = 0; first < cells.length; first++) {
      heads[first] = first;
      for (let at = first; isOpen(cells[at]) && trunk.exits(at) === 1; at = this.#parent(at)) {
        let direction = 0;
        while (!isOpen(cells[at + steps[direction]])) direction++;
        ways[at] = direction;
        descendants[at + steps[direction]] += descendants[at] + 1;
        cells[at] = WALL;
        stripped.push(at);
      }
    }
    while (stripped.length > 0) {
      const at = stripped.pop();
      const parent = this.#parent(at);
      depths[at] = depths[parent] + 1;
      if (2 * (descendants[at] + 1) > descendants[parent]) heads[at] = heads[parent];
    }
  }

  #parent(at: number): number {
    return at + this.trunk.steps[this.#ways[at]];
  }

  /** The nearest common ancestor of two cells, or 0 if they are in different trees. */
  meet(a: number, b: number): number {
    const heads = this.#heads;
    const { depths } = this;
    while (heads[a] !== heads[b]) {
      if (depths[heads[a]] > depths[heads[b]]) a = this.#parent(heads[a]);
      else if (depths[heads[b]] === 0) return 0;
      else b = this.#parent(heads[b]);
    }
    return depths[a] < depths[b] ? a : b;
  }

  /** The cell of the trunk that a cell's tree hangs from. */
  root(at: number): number {
    while (this.depths[this.#heads[at]] > 0) at = this.#parent(this.#heads[at]);
    return this.#heads[at];
  }

  /** The cells from `at` up to its `ancestor`, without that one. */
  climb(at: number, ancestor: number): number[] {
    const cells: number[] = [];
    for (; at !== ancestor; at = this.#parent(at)) cells.push(at);
    return cells;
  }
}
