import { CODES, type Grid } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";
import { oneIf } from "../util/numbers.ts";
import type { Turns } from "./_turns.ts";
import { inSlices, whileLeft, type Work } from "./_work.ts";

const { EMPTY, WALL } = CODES;

/** A sweep in progress. `at` is behind `swept` while a dead end is followed. */
interface Stripping {
  swept: number;
  at: number;
  readonly descendants: Int32Array;
  readonly stripped: IndexList;
}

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
   * parent's descendants, so no cell is more than log n chains from its root. It is 0 for a top
   * itself, so that open ground writes no memory.
   */
  readonly #heads: Int32Array;

  /** Without loops, the trunk is a lone root for each tree, and the forest answers everything. */
  hasLoops = false;

  private constructor(grid: Grid) {
    const { length } = grid.cells;
    this.trunk = grid.clone();
    this.#ways = new Uint8Array(length);
    this.depths = new Int32Array(length);
    this.#heads = new Int32Array(length);
  }

  /** The grid has `EMPTY` for open. */
  static *of(grid: Grid): Work<Forest> {
    const forest = new Forest(grid);
    const { cells, stride } = forest.trunk;
    const descendants = new Int32Array(cells.length);
    const stripping = { swept: stride, at: stride, descendants, stripped: new IndexList() };
    yield* whileLeft((size) => forest.#strip(stripping, size));
    const { stripped } = stripping;
    yield* inSlices(stripped.length, 2, (first, end) => {
      for (let left = end - first; left > 0; left--) forest.#hang(stripped.pop(), descendants);
    });
    yield* inSlices(cells.length - 1, 1, (first, end) => {
      for (let at = first; at < end && !forest.hasLoops; at++) {
        forest.hasLoops = cells[at] === EMPTY && cells[at + 1] === EMPTY;
      }
    });
    return forest;
  }

  /** Sweeps the grid, and strips each dead end back to its junction. Returns false when it is done. */
  #strip(stripping: Stripping, size: number): boolean {
    const { cells, steps, stride } = this.trunk;
    const { descendants, stripped } = stripping;
    const end = cells.length - stride;
    let { swept, at } = stripping;
    for (let left = size; left > 0 && swept < end; left--) {
      const exits = oneIf(cells[at + 1] === EMPTY) + oneIf(cells[at - 1] === EMPTY) +
        oneIf(cells[at + stride] === EMPTY) + oneIf(cells[at - stride] === EMPTY);
      if (exits !== 1 || cells[at] !== EMPTY) {
        at = ++swept;
        continue;
      }
      let direction = 0;
      while (cells[at + steps[direction]] !== EMPTY) direction++;
      this.#ways[at] = direction;
      descendants[at + steps[direction]] += descendants[at] + 1;
      cells[at] = WALL;
      stripped.push(at);
      at += steps[direction];
    }
    stripping.swept = swept;
    stripping.at = at;
    return swept < end;
  }

  /** Its parent must hang already. */
  #hang(at: number, descendants: Int32Array): void {
    const parent = this.#parent(at);
    this.depths[at] = this.depths[parent] + 1;
    if (2 * (descendants[at] + 1) > descendants[parent]) this.#heads[at] = this.#head(parent);
  }

  #head(at: number): number {
    return this.#heads[at] || at;
  }

  #parent(at: number): number {
    return at + this.trunk.steps[this.#ways[at]];
  }

  /** The nearest common ancestor of two cells, or 0 if they are in different trees. */
  meet(a: number, b: number): number {
    const { depths } = this;
    while (this.#head(a) !== this.#head(b)) {
      if (depths[this.#head(a)] > depths[this.#head(b)]) a = this.#parent(this.#head(a));
      else if (depths[this.#head(b)] === 0) return 0;
      else b = this.#parent(this.#head(b));
    }
    return depths[a] < depths[b] ? a : b;
  }

  /** The cell of the trunk that a cell's tree hangs from. */
  root(at: number): number {
    while (this.depths[this.#head(at)] > 0) at = this.#parent(this.#head(at));
    return this.#head(at);
  }

  /** Leads a way on from its end up to an `ancestor` of that. */
  climb(way: Turns, ancestor: number): void {
    const { steps } = this.trunk;
    const ways = this.#ways;
    for (let at = way.end; at !== ancestor; at = way.end) {
      const direction = ways[at];
      const step = steps[direction];
      let count = 1;
      while (at + count * step !== ancestor && ways[at + count * step] === direction) count++;
      way.go(step, count);
    }
  }
}
