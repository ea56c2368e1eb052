/** Shortest ways from a hierarchy of a map's corners. @module */
import type { Grid } from "../grid/grid.ts";
import { contract, type Hierarchy } from "./contraction.ts";
import { type classifyCorners, Corners } from "./corners.ts";
import { extendTrail, walkDirectly } from "./direct_walk.ts";
import { Graph } from "./graph.ts";
import { HubLabels } from "./hub_labels.ts";
import { openLength, slantLength } from "./lengths.ts";
import { UpwardSearch } from "./upward_search.ts";

/** Limits for each cell of the map, which keep time and memory in line with its size. */
const EDGES = 2;
const SCAN_STEPS = 60;
const CONTRACTION_STEPS = 100;
const LABEL_ENTRIES = 4.2;

/** A small map may take as much as one of this many cells. */
const SMALL_MAP = 2 ** 17;

/** Joins the corners, unless that passes the limits for a map of `size` cells. */
export function joinCorners(corners: Corners, size: number): Graph | undefined {
  const { cells, found } = corners;
  const graph = new Graph(cells.length);
  let edges = 0;
  for (let node = 0; node < cells.length; node++) {
    corners.scanUpwards(cells[node]);
    edges += found.length;
    if (edges > EDGES * size || corners.work > SCAN_STEPS * size) {
      return undefined;
    }
    for (let at = 0; at < found.length; at++) {
      graph.set(node, found.items[at], corners.lengths[at], -1, -1);
      graph.set(found.items[at], node, corners.lengths[at], -1, -1);
    }
  }
  return graph;
}

export class CornerRoutes {
  readonly #corners: Corners;
  readonly #diagonal: boolean;
  readonly #graph: Graph;
  /** The column and the row of each corner, in pairs. */
  readonly #places: Int32Array;
  readonly #labels?: HubLabels;
  readonly #forward: UpwardSearch;
  readonly #backward: UpwardSearch;

  static of(
    grid: Grid,
    classified: ReturnType<typeof classifyCorners>,
    diagonal: boolean,
  ): CornerRoutes | undefined {
    const corners = new Corners(grid, classified, slantLength(diagonal));
    const size = Math.max(grid.cells.length, SMALL_MAP);
    const graph = joinCorners(corners, size);
    return graph &&
      new CornerRoutes(corners, contract(graph, CONTRACTION_STEPS * size), diagonal, size);
  }

  private constructor(corners: Corners, hierarchy: Hierarchy, diagonal: boolean, size: number) {
    const { grid, cells } = corners;
    const places = new Int32Array(2 * cells.length);
    cells.forEach((at, node) => {
      places[2 * node] = grid.columnOf(at);
      places[2 * node + 1] = grid.rowOf(at);
    });
    this.#places = places;
    this.#corners = corners;
    this.#diagonal = diagonal;
    this.#graph = hierarchy.graph;
    if (hierarchy.order.length === cells.length) {
      this.#labels = HubLabels.of(hierarchy, LABEL_ENTRIES * size);
    }
    this.#forward = new UpwardSearch(hierarchy, places, slantLength(diagonal), true);
    this.#backward = new UpwardSearch(hierarchy, places, slantLength(diagonal), false);
  }

  /** Whether a distance comes from hub labels, and not from a search. */
  get isLabelled(): boolean {
    return this.#labels !== undefined;
  }

  /** The length of a shortest way between two cells of one region, as in lengths.ts. */
  length(from: number, to: number): number {
    const { grid } = this.#corners;
    if (walkDirectly(grid, from, to, true)) {
      const across = grid.columnOf(from) - grid.columnOf(to);
      const down = grid.rowOf(from) - grid.rowOf(to);
      return openLength(Math.abs(across), Math.abs(down), slantLength(this.#diagonal));
    }
    if (this.#labels) return this.#lengthByLabels(from, to, this.#labels);
    const top = this.#search(from, to);
    return this.#forward.lengths[top] + this.#backward.lengths[top];
  }

  #lengthByLabels(from: number, to: number, labels: HubLabels): number {
    const corners = this.#corners;
    const { grid, found } = corners;
    const places = this.#places;
    corners.scanAround(from);
    for (let at = 0; at < found.length; at++) {
      if (!labels.covers(found.items[at], corners.lengths[at])) {
        labels.gather(found.items[at], corners.lengths[at]);
      }
    }
    corners.scanAround(to);
    const column = grid.columnOf(from);
    const row = grid.rowOf(from);
    const slant = slantLength(this.#diagonal);
    let least = Infinity;
    for (let at = 0; at < found.length; at++) {
      const node = found.items[at];
      const length = corners.lengths[at];
      const atBest = openLength(
        Math.abs(places[2 * node] - column),
        Math.abs(places[2 * node + 1] - row),
        slant,
      );
      if (atBest + length < least) least = Math.min(least, labels.lengthTo(node) + length);
    }
    labels.clear();
    return least;
  }

  /** The cells of that way, both ends included. */
  cells(from: number, to: number): number[] {
    const { grid, cells } = this.#corners;
    const trail = [from];
    if (!walkDirectly(grid, from, to, true)) {
      for (const node of this.#unpack(this.#search(from, to))) {
        extendTrail(grid, trail, cells[node], this.#diagonal);
      }
    }
    extendTrail(grid, trail, to, this.#diagonal);
    return trail;
  }

  /** Returns the node where the two searches meet on a shortest way. */
  #search(from: number, to: number): number {
    const corners = this.#corners;
    const forward = this.#forward;
    const backward = this.#backward;
    corners.scanAround(from);
    forward.begin(corners, to);
    corners.scanAround(to);
    backward.begin(corners, from);
    let best = Infinity;
    let top = -1;
    while (forward.bound < best || backward.bound < best) {
      const node = (forward.bound < backward.bound ? forward : backward).step(best);
      const length = forward.lengths[node] + backward.lengths[node];
      if (length < best) {
        best = length;
        top = node;
      }
    }
    return top;
  }

  /** Every corner on the way that the searches found, with its shortcuts spelled out. */
  #unpack(top: number): number[] {
    const chain = ({ previous }: UpwardSearch): number[] => {
      const nodes: number[] = [];
      for (let node = previous[top]; node >= 0; node = previous[node]) nodes.push(node);
      return nodes;
    };
    const graph = this.#graph;
    const ahead = [...chain(this.#backward).reverse(), top, ...chain(this.#forward)];
    const nodes = [ahead.pop()!];
    while (ahead.length > 0) {
      const at = nodes[nodes.length - 1];
      const next = ahead[ahead.length - 1];
      // An edge is kept at its lower end.
      const middle = graph.middles[Math.max(graph.find(at, next), graph.find(next, at))];
      if (middle < 0) nodes.push(ahead.pop()!);
      else ahead.push(middle);
    }
    return nodes;
  }
}
