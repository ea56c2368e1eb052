import { MinHeap } from "../util/min_heap.ts";
import type { TrunkSearch } from "./trunk_search.ts";
import type { Corridor, JunctionGraph } from "./junction_graph.ts";
import { measureLandmarks } from "./landmarks.ts";

/** A corridor from an endpoint, with its first step. A junction is its own door, at no cost. */
interface Door extends Corridor {
  direction: number;
}

/**
 * A shortest way: out by one door, through the graph, and in by another, unless the first was all.
 */
interface Way {
  cost: number;
  direct?: Door;
  entry?: Door;
}

/** More landmarks guide better, but each costs a sweep of the graph and eight bytes a node. */
const landmarksFor = (nodes: number): number => nodes <= 50_000 ? 16 : 8;

/**
 * A* over the junctions. Two cells are at least as far apart as their distances to any landmark
 * differ, and among walls that is a far better estimate than a straight line.
 */
export class LandmarkSearch implements TrunkSearch {
  readonly #graph: JunctionGraph;
  readonly #count: number;
  readonly #table: Float64Array;
  /** From each landmark to the present goal. */
  readonly #toGoal: Float64Array;
  readonly #frontier = new MinHeap();
  /** For each node: the query that last saw it, and only if that is this one, what it found. */
  readonly #seenIn: Float64Array;
  readonly #costs: Float64Array;
  readonly #estimates: Float64Array;
  readonly #previous: Int32Array;
  readonly #directions: Uint8Array;
  #query = 0;

  constructor(graph: JunctionGraph, regions: Int32Array) {
    const size = graph.cells.length;
    this.#graph = graph;
    this.#count = landmarksFor(size);
    this.#table = measureLandmarks(graph, regions, this.#count);
    this.#toGoal = new Float64Array(this.#count);
    this.#seenIn = new Float64Array(size);
    this.#costs = new Float64Array(size);
    this.#estimates = new Float64Array(size);
    this.#previous = new Int32Array(size);
    this.#directions = new Uint8Array(size);
  }

  distance(from: number, to: number): number {
    return this.#search(from, to).cost;
  }

  cells(from: number, to: number): number[] {
    const graph = this.#graph, { direct, entry } = this.#search(from, to);
    const trail = [from], ending = [to];
    if (!entry) {
      graph.follow(from, direct!.direction, to, trail);
      return trail;
    }
    const nodes: number[] = [];
    for (let node = graph.nodes[entry.end]; node >= 0; node = this.#previous[node]) {
      nodes.push(node);
    }
    for (const node of nodes.reverse()) {
      const at = trail.at(-1)!;
      if (at !== graph.cells[node]) graph.follow(at, this.#directions[node], at, trail);
    }
    if (entry.cost > 0) graph.follow(to, entry.direction, to, ending);
    return trail.concat(ending.reverse().slice(1));
  }

  #doors(at: number, stop: number): Door[] {
    const graph = this.#graph;
    if (graph.nodes[at] >= 0) return [{ end: at, cost: 0, direction: 0 }];
    const doors: Door[] = [];
    for (let direction = 0; direction < 4; direction++) {
      if (!graph.trunk.canStep(at, direction)) continue;
      const { end, cost } = graph.follow(at, direction, stop);
      doors.push({ end, cost, direction });
    }
    return doors;
  }

  #search(from: number, to: number): Way {
    const { nodes, cells, firstEdges, targets, costs, directions } = this.#graph;
    const frontier = this.#frontier;
    // A ring with no junction on it has no door into the graph, only the direct ways.
    const entries = this.#doors(to, to).filter(({ end }) => nodes[end] >= 0);
    this.#aimAt(entries);
    let best: Way = { cost: Infinity };
    for (const door of this.#doors(from, to)) {
      if (door.end !== to) this.#offer(nodes[door.end], door.cost, -1, door.direction);
      else if (door.cost < best.cost) best = { cost: door.cost, direct: door };
    }

    while (frontier.size > 0 && frontier.leastKey < best.cost) {
      const key = frontier.leastKey, node = frontier.pop(), cost = this.#costs[node];
      if (key > cost + this.#estimates[node]) continue; // A better way to it was found since.
      for (const entry of entries) {
        if (entry.end === cells[node] && cost + entry.cost < best.cost) {
          best = { cost: cost + entry.cost, entry };
        }
      }
      for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        this.#offer(targets[edge], cost + costs[edge], node, directions[edge]);
      }
    }
    return best;
  }

  /** Begins a query whose goal lies behind `entries`. */
  #aimAt(entries: Door[]): void {
    this.#query++;
    this.#frontier.size = 0;
    const toGoal = this.#toGoal.fill(Infinity);
    for (const { end, cost } of entries) {
      const row = this.#graph.nodes[end] * this.#count;
      for (let at = 0; at < toGoal.length; at++) {
        toGoal[at] = Math.min(toGoal[at], this.#table[row + at] + cost);
      }
    }
  }

  #offer(node: number, cost: number, previous: number, direction: number): void {
    if (this.#seenIn[node] !== this.#query) {
      this.#seenIn[node] = this.#query;
      this.#estimates[node] = this.#estimate(node);
    } else if (cost >= this.#costs[node] - 1e-9) {
      return; // The margin is for sums of √2, which round differently in a different order.
    }
    this.#costs[node] = cost;
    this.#previous[node] = previous;
    this.#directions[node] = direction;
    this.#frontier.push(cost + this.#estimates[node], node);
  }

  #estimate(node: number): number {
    const table = this.#table, toGoal = this.#toGoal, row = node * this.#count;
    let most = 0;
    for (let at = 0; at < toGoal.length; at++) {
      const difference = Math.abs(table[row + at] - toGoal[at]);
      if (difference > most) most = difference;
    }
    return most;
  }
}
