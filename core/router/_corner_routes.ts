/** Shortest ways from a hierarchy of a map's corners. @module */
import type { Grid } from "../grid/grid.ts";
import type { Classified } from "./_classify.ts";
import { contract, type Hierarchy } from "./_contraction.ts";
import { Corners } from "./_corners.ts";
import { isDirect, walkDirectly } from "./_direct_walk.ts";
import { Graph } from "./_graph.ts";
import { HubLabels } from "./_hub_labels.ts";
import { openLength, slantLength } from "./_lengths.ts";
import type { Turns } from "./_turns.ts";
import { UpwardSearch } from "./_upward_search.ts";
import { inSlices, type Work } from "./_work.ts";

/** Limits for each cell of the map, which keep time and memory in line with its size. */
const EDGES = 2;
const SCAN_STEPS = 60;
const CONTRACTION_STEPS = 100;
const LABEL_ENTRIES = 4.2;

/** A small map may take as much as one of this many cells. */
const SMALL_MAP = 2 ** 17;

/** The edges to leave room for, with their shortcuts. */
const ROOM_PER_CORNER = 40;

/** One corner's scan takes as long as so many cells of a sweep. */
const SCAN_WEIGHT = 64;

/** Joins the corners, unless that passes the limits for a map of `size` cells. */
export function* joinCorners(corners: Corners, size: number): Work<Graph | undefined> {
  const { cells, found } = corners;
  const graph = new Graph(cells.length, ROOM_PER_CORNER * cells.length);
  let edges = 0;
  const isWithinLimits = (): boolean => edges <= EDGES * size && corners.work <= SCAN_STEPS * size;
  yield* inSlices(cells.length, SCAN_WEIGHT, (first, end) => {
    for (let node = first; node < end && isWithinLimits(); node++) {
      corners.scanUpwards(cells[node]);
      edges += found.length;
      for (let at = 0; at < found.length; at++) {
        graph.set(node, found.items[at], corners.lengths[at], -1, -1);
        graph.set(found.items[at], node, corners.lengths[at], -1, -1);
      }
    }
  });
  return isWithinLimits() ? graph : undefined;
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

  static *of(
    grid: Grid,
    classified: Classified,
    diagonal: boolean,
  ): Work<CornerRoutes | undefined> {
    const corners = yield* Corners.of(grid, classified, slantLength(diagonal));
    const { cells } = corners;
    const size = Math.max(grid.cells.length, SMALL_MAP);
    const graph = yield* joinCorners(corners, size);
    if (!graph) return undefined;
    const hierarchy = yield* contract(graph, CONTRACTION_STEPS * size);
    const hasCore = hierarchy.order.length < cells.length;
    const labels = hasCore ? undefined : yield* HubLabels.of(hierarchy, LABEL_ENTRIES * size);
    const places = new Int32Array(2 * cells.length);
    yield* inSlices(cells.length, 4, (first, end) => {
      for (let node = first; node < end; node++) {
        places[2 * node] = grid.columnOf(cells[node]);
        places[2 * node + 1] = grid.rowOf(cells[node]);
      }
    });
    return new CornerRoutes(corners, places, hierarchy, labels, diagonal);
  }

  private constructor(
    corners: Corners,
    places: Int32Array,
    hierarchy: Hierarchy,
    labels: HubLabels | undefined,
    diagonal: boolean,
  ) {
    this.#places = places;
    this.#corners = corners;
    this.#diagonal = diagonal;
    this.#graph = hierarchy.graph;
    this.#labels = labels;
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
    if (isDirect(this.#corners, from, to)) {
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
      labels.gather(found.items[at], corners.lengths[at]);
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

  /** Leads a way on from its end to `to`, as shortly as can be. */
  extend(way: Turns, to: number): void {
    const corners = this.#corners;
    if (!isDirect(corners, way.end, to)) {
      const nodes = this.#nodesThrough(this.#search(way.end, to));
      walkDirectly(corners, way, corners.cells[nodes[0]], this.#diagonal);
      for (let at = 1; at < nodes.length; at++) {
        // An edge is kept at its lower end.
        const upwards = this.#graph.find(nodes[at - 1], nodes[at]);
        const edge = upwards < 0 ? this.#graph.find(nodes[at], nodes[at - 1]) : upwards;
        this.#walkEdge(way, nodes[at - 1], nodes[at], edge);
      }
    }
    walkDirectly(corners, way, to, this.#diagonal);
  }

  /** A shortcut is the two edges of the node that it passes over. */
  #walkEdge(way: Turns, from: number, to: number, edge: number): void {
    const graph = this.#graph;
    const middle = graph.middles[edge];
    if (middle < 0) {
      return walkDirectly(this.#corners, way, this.#corners.cells[to], this.#diagonal);
    }
    this.#walkEdge(way, from, middle, graph.find(middle, from));
    this.#walkEdge(way, middle, to, graph.find(middle, to));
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

  /** The nodes of the way that the searches found. */
  #nodesThrough(top: number): number[] {
    const { previous } = this.#forward;
    const { previous: following } = this.#backward;
    const nodes: number[] = [];
    for (let node = top; node >= 0; node = previous[node]) nodes.push(node);
    nodes.reverse();
    for (let node = following[top]; node >= 0; node = following[node]) nodes.push(node);
    return nodes;
  }
}
