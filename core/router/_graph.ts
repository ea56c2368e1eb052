import { doubled } from "../util/arrays.ts";
import { inSlices, type Work } from "./_work.ts";

/** A graph whose edges can come and go. Those of one node lie together, in arrays that all share. */
export class Graph {
  /** The edges of node n are `degrees[n]` in number, from `firsts[n]` on. */
  readonly firsts: Int32Array;
  readonly degrees: Int32Array;
  targets: Int32Array;
  lengths: Float64Array;
  /** The node that a shortcut passes over, or -1 for an edge of the map itself. */
  middles: Int32Array;
  readonly #rooms: Int32Array;
  #used = 0;

  /** Room that is never used takes no memory, while growing would stall a frame. */
  constructor(nodes: number, edges: number) {
    this.firsts = new Int32Array(nodes);
    this.degrees = new Int32Array(nodes);
    this.#rooms = new Int32Array(nodes);
    this.targets = new Int32Array(edges + 8);
    this.lengths = new Float64Array(edges + 8);
    this.middles = new Int32Array(edges + 8);
  }

  /** The edge from one node to another, or -1. */
  find(from: number, to: number): number {
    const first = this.firsts[from];
    for (let edge = first + this.degrees[from] - 1; edge >= first; edge--) {
      if (this.targets[edge] === to) return edge;
    }
    return -1;
  }

  /** Sets the edge from one node to another. Where it is known to be new, say so with `edge` -1. */
  set(from: number, to: number, length: number, middle: number, edge = this.find(from, to)): void {
    if (edge < 0) {
      if (this.degrees[from] === this.#rooms[from]) this.reserve(from, 2 * this.degrees[from] + 4);
      edge = this.firsts[from] + this.degrees[from]++;
    }
    this.targets[edge] = to;
    this.lengths[edge] = length;
    this.middles[edge] = middle;
  }

  remove(from: number, to: number): void {
    const edge = this.find(from, to);
    const last = this.firsts[from] + --this.degrees[from];
    this.set(from, this.targets[last], this.lengths[last], this.middles[last], edge);
  }

  /** Moves a node's edges to the end, where there is room for `room` of them. */
  reserve(node: number, room: number): void {
    while (this.#used + room > this.targets.length) {
      this.targets = doubled(this.targets);
      this.lengths = doubled(this.lengths);
      this.middles = doubled(this.middles);
    }
    const { targets, lengths, middles } = this;
    const first = this.firsts[node];
    for (let at = 0; at < this.degrees[node]; at++) {
      targets[this.#used + at] = targets[first + at];
      lengths[this.#used + at] = lengths[first + at];
      middles[this.#used + at] = middles[first + at];
    }
    this.firsts[node] = this.#used;
    this.#rooms[node] = room;
    this.#used += room;
  }

  /** A copy with no room to spare. */
  *packed(): Work<Graph> {
    const { firsts, degrees } = this;
    let edges = 0;
    yield* inSlices(degrees.length, 1, (first, end) => {
      for (let node = first; node < end; node++) edges += degrees[node];
    });
    const copy = new Graph(degrees.length, edges);
    yield* inSlices(degrees.length, 16, (first, end) => {
      for (let node = first; node < end; node++) {
        copy.reserve(node, degrees[node]);
        for (let edge = firsts[node]; edge < firsts[node] + degrees[node]; edge++) {
          copy.set(node, this.targets[edge], this.lengths[edge], this.middles[edge], -1);
        }
      }
    });
    return copy;
  }
}
