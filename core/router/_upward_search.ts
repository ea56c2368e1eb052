import { IndexList } from "../util/index_list.ts";
import { MinHeap } from "../util/min_heap.ts";
import type { Hierarchy } from "./_contraction.ts";
import type { Corners } from "./_corners.ts";
import { openLength } from "./_lengths.ts";

/** A* from one end of a query, upwards through a hierarchy of corners. Two of them meet. */
export class UpwardSearch {
  /** The shortest way so far to each node, or infinity, and the node before it there, or -1. */
  readonly lengths: Float64Array;
  readonly previous: Int32Array;
  readonly #hierarchy: Hierarchy;
  /** The column and the row of each node, in pairs. */
  readonly #places: Int32Array;
  readonly #slant: number;
  readonly #crossesCore: boolean;
  readonly #frontier = new MinHeap();
  readonly #seen = new IndexList();
  #column = 0;
  #row = 0;

  /** The core needs crossing from one end only. */
  constructor(hierarchy: Hierarchy, places: Int32Array, slant: number, crossesCore: boolean) {
    this.lengths = new Float64Array(hierarchy.inCore.length).fill(Infinity);
    this.previous = new Int32Array(hierarchy.inCore.length);
    this.#hierarchy = hierarchy;
    this.#places = places;
    this.#slant = slant;
    this.#crossesCore = crossesCore;
  }

  /** Begins at what `corners` have just found, and heads for the cell `goal`. */
  begin({ grid, found, lengths }: Corners, goal: number): void {
    while (this.#seen.length > 0) this.lengths[this.#seen.pop()] = Infinity;
    this.#frontier.size = 0;
    this.#column = grid.columnOf(goal);
    this.#row = grid.rowOf(goal);
    for (let at = 0; at < found.length; at++) {
      this.#offer(found.items[at], lengths[at], -1, Infinity);
    }
  }

  /** No way that it has yet to find is shorter than this. */
  get bound(): number {
    return this.#frontier.size > 0 ? this.#frontier.leastKey : Infinity;
  }

  /** Expands the most promising node, and returns it. Ways of `best` or more are of no use. */
  step(best: number): number {
    const { graph: { firsts, degrees, targets, lengths: edgeLengths }, inCore } = this.#hierarchy;
    const { lengths } = this;
    const key = this.#frontier.leastKey;
    const node = this.#frontier.pop();
    const length = lengths[node];
    const isStale = key >= length + this.#estimate(node) + 1;
    if (isStale || inCore[node] === 1 && !this.#crossesCore) return node;
    const first = firsts[node];
    const end = first + degrees[node];
    // If a node above gives a shorter way here, then no shortest way goes upwards through here.
    for (let edge = first; edge < end && inCore[node] === 0; edge++) {
      if (lengths[targets[edge]] + edgeLengths[edge] < length) return node;
    }
    for (let edge = first; edge < end; edge++) {
      const through = length + edgeLengths[edge];
      if (through < lengths[targets[edge]]) this.#offer(targets[edge], through, node, best);
    }
    return node;
  }

  #offer(node: number, length: number, previous: number, best: number): void {
    const estimate = this.#estimate(node);
    if (length + estimate >= best) return;
    if (this.lengths[node] === Infinity) this.#seen.push(node);
    this.lengths[node] = length;
    this.previous[node] = previous;
    // Lengths are whole, so the fraction only breaks ties: in favour of the node nearer the goal.
    this.#frontier.push(length + estimate + estimate / (2 * (length + estimate) + 1), node);
  }

  #estimate(node: number): number {
    const places = this.#places;
    return openLength(
      Math.abs(places[2 * node] - this.#column),
      Math.abs(places[2 * node + 1] - this.#row),
      this.#slant,
    );
  }
}
