/**
 * A contraction hierarchy. Nodes are taken out of a graph one by one, and a shortcut stands in for
 * each shortest way that led through one. A node keeps its edges to those that outlasted it, so
 * every shortest way can be found by going only upwards from both ends.
 *
 * @module
 */
import { IndexList } from "../util/index_list.ts";
import { MinHeap } from "../util/min_heap.ts";
import type { Graph } from "./_graph.ts";
import { inSlices, whileLeft, type Work } from "./_work.ts";

export interface Hierarchy {
  /** Each node's edges upwards. Those of the core lead to each other. */
  graph: Graph;
  /** The nodes that were taken out, in order. */
  order: Int32Array;
  /** 1 for each node that was left when the budget ran out. */
  inCore: Uint8Array;
}

/** A search for a way round a node gives up after this many nodes, and the shortcut is made. */
const WITNESS_NODES = 50;

/** `budget` is the number of edges to look at. It changes `graph`. */
export function* contract(graph: Graph, budget: number): Work<Hierarchy> {
  const contraction = new Contraction(graph);
  yield* inSlices(graph.degrees.length, 8, (first, end) => {
    for (let node = first; node < end; node++) contraction.enqueue(node);
  });
  yield* whileLeft((size) => contraction.advance(budget, size));
  const { order, inCore } = contraction;
  return { graph: yield* graph.packed(), order: order.view(), inCore };
}

/** Taking a node from the queue, or looking at an edge in a search, is as slow as so many cells of a sweep. */
const WEIGHTS = { node: 32, edge: 4 };

class Contraction {
  readonly order = new IndexList();
  readonly inCore: Uint8Array;
  readonly #graph: Graph;
  readonly #levels: Int32Array;
  readonly #queue = new MinHeap();
  readonly #neighbours = new IndexList();
  readonly #witness: WitnessSearch;
  /** The node that is being taken out, and those of its edges that are still to be bridged. */
  #node = 0;
  #edge = 0;
  #end = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#levels = new Int32Array(graph.degrees.length);
    this.inCore = new Uint8Array(graph.degrees.length).fill(1);
    this.#witness = new WitnessSearch(graph);
  }

  enqueue(node: number): void {
    this.#queue.push(this.#priority(node), node);
  }

  /** Does a slice of the work, and says whether more is left. */
  advance(budget: number, size: number): boolean {
    const witness = this.#witness;
    const before = witness.work;
    for (let nodes = 0; WEIGHTS.node * nodes + WEIGHTS.edge * (witness.work - before) < size;) {
      if (this.#edge < this.#end - 1) {
        witness.bridge(this.#node, this.#edge++, this.#end);
        continue;
      }
      this.#raiseNeighbours();
      if (this.#queue.size === 0 || witness.work >= budget) return false;
      const key = this.#queue.leastKey;
      const node = this.#queue.pop();
      if (this.inCore[node] === 1 && key === this.#priority(node)) this.#takeOut(node);
      nodes++;
    }
    return true;
  }

  #priority(node: number): number {
    return 2 * this.#graph.degrees[node] + this.#levels[node];
  }

  #takeOut(node: number): void {
    const graph = this.#graph;
    const first = graph.firsts[node];
    this.inCore[node] = 0;
    this.order.push(node);
    for (let edge = first; edge < first + graph.degrees[node]; edge++) {
      this.#neighbours.push(graph.targets[edge]);
      graph.remove(graph.targets[edge], node);
    }
    this.#witness.dropDetours(node);
    this.#node = node;
    this.#edge = first;
    this.#end = first + graph.degrees[node];
  }

  #raiseNeighbours(): void {
    const levels = this.#levels;
    while (this.#neighbours.length > 0) {
      const neighbour = this.#neighbours.pop();
      levels[neighbour] = Math.max(levels[neighbour], levels[this.#node] + 1);
      this.enqueue(neighbour);
    }
  }
}

class WitnessSearch {
  work = 0;
  readonly #graph: Graph;
  readonly #frontier = new MinHeap();
  readonly #seen = new IndexList();
  readonly #lengths: Float64Array;
  /** For each node that lacks a witness so far, the length of the way to it through the lost node. */
  readonly #wanted: Float64Array;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#lengths = new Float64Array(graph.degrees.length).fill(Infinity);
    this.#wanted = new Float64Array(graph.degrees.length);
  }

  /** Drops each edge of `node` that is no shorter than the way through another of its neighbours. */
  dropDetours(node: number): void {
    const graph = this.#graph;
    const { firsts, degrees, targets, lengths } = graph;
    const wanted = this.#wanted;
    const first = firsts[node];
    const end = first + degrees[node];
    for (let edge = first; edge < end; edge++) wanted[targets[edge]] = lengths[edge];
    for (let edge = first; edge < end; edge++) {
      const between = targets[edge];
      this.work += degrees[between];
      const last = firsts[between] + degrees[between];
      for (let next = firsts[between]; next < last; next++) {
        if (lengths[edge] + lengths[next] <= wanted[targets[next]]) wanted[targets[next]] = 0;
      }
    }
    for (let edge = end - 1; edge >= first; edge--) {
      const target = targets[edge];
      if (wanted[target] === 0) graph.remove(node, target);
      wanted[target] = 0;
    }
  }

  /** Joins the target of `node`'s edge `from` to those of its later edges, unless a way as short is left. */
  bridge(node: number, from: number, end: number): void {
    const graph = this.#graph;
    const wanted = this.#wanted;
    const source = graph.targets[from];
    let farthest = 0;
    for (let edge = from + 1; edge < end; edge++) {
      const length = graph.lengths[from] + graph.lengths[edge];
      wanted[graph.targets[edge]] = length;
      farthest = Math.max(farthest, length);
    }
    this.#search(source, farthest, end - from - 1);
    for (let edge = from + 1; edge < end; edge++) {
      const target = graph.targets[edge];
      const length = wanted[target];
      if (length === 0) continue;
      wanted[target] = 0;
      graph.set(source, target, length, node);
      graph.set(target, source, length, node);
    }
  }

  #search(source: number, farthest: number, missing: number): void {
    const { firsts, degrees, targets, lengths: edgeLengths } = this.#graph;
    const frontier = this.#frontier;
    const lengths = this.#lengths;
    const wanted = this.#wanted;
    const seen = this.#seen;
    frontier.size = 0;
    lengths[source] = 0;
    frontier.push(0, source);
    seen.push(source);
    for (let left = WITNESS_NODES; left > 0 && missing > 0 && frontier.size > 0;) {
      const length = frontier.leastKey;
      const node = frontier.pop();
      if (length > lengths[node]) continue;
      left--;
      this.work += degrees[node];
      const end = firsts[node] + degrees[node];
      for (let edge = firsts[node]; edge < end; edge++) {
        const next = targets[edge];
        const through = length + edgeLengths[edge];
        if (through > farthest || through >= lengths[next]) continue;
        if (lengths[next] === Infinity) seen.push(next);
        lengths[next] = through;
        frontier.push(through, next);
        if (through > wanted[next]) continue;
        wanted[next] = 0;
        missing--;
      }
    }
    while (seen.length > 0) lengths[seen.pop()] = Infinity;
  }
}
