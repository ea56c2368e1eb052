import { indexAt, pointAt } from "./grid/coordinates.ts";
import type { Grid } from "./grid/grid.ts";
import type { Point, PointLike } from "./grid/point.ts";
import { openDistance } from "./grid/route.ts";
import { gridOf, type Maze } from "./maze.ts";
import { Forest } from "./router/forest.ts";
import { GridSearch } from "./router/grid_search.ts";
import { findJunctions, JunctionGraph } from "./router/junction_graph.ts";
import { LandmarkSearch } from "./router/landmark_search.ts";
import { labelRegions } from "./router/regions.ts";
import type { TrunkSearch } from "./router/trunk_search.ts";
import { requireOptions } from "./util/kinds.ts";

/** Options of {@linkcode Router}. */
export interface RouterOptions {
  /** Allows diagonal steps, which cost √2 and need both cells beside them open. */
  diagonal?: boolean;
}

/** Past this many junctions, a graph and its landmarks would take too much memory. */
const MAX_JUNCTIONS = 2_000_000;

/** Ground is open where A* on the grid visits fewer cells than this for each move as the crow flies. */
const OPEN_EFFORT = 20;
const TRIALS = 8;

/**
 * Answers many shortest-path queries on one maze, exactly. It prepares once, on a snapshot, so it
 * neither changes the maze nor sees later changes to it.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Maze, Router } from "mazekit";
 *
 * const router = new Router(Maze.parse("5 2\n   # \n # # "));
 * assertEquals(router.distance({ x: 0, y: 0 }, { x: 2, y: 0 }), 4);
 * assertEquals(router.path({ x: 0, y: 0 }, { x: 4, y: 0 }), undefined);
 * ```
 */
export class Router {
  readonly #trunk: Grid;
  readonly #forest: Forest;
  /** For each cell of the trunk, a number that it shares with just those that it can reach. */
  readonly #regions: Int32Array;
  readonly #search: TrunkSearch;

  /** Prepares for queries on `maze` as it is now. */
  constructor(maze: Maze, options: RouterOptions = {}) {
    requireOptions(options, { diagonal: "boolean" });
    const { diagonal = false } = options;
    this.#forest = new Forest(gridOf(maze));
    const trunk = this.#trunk = this.#forest.trunk;
    this.#regions = labelRegions(trunk);
    this.#search = chooseSearch(trunk, this.#regions, diagonal);
  }

  /**
   * The cost of a shortest path, or `undefined` where there is none, as from or to a wall. Throws a
   * `PointOutOfBoundsException` for a point outside the maze.
   */
  distance(from: PointLike, to: PointLike): number | undefined {
    const a = indexAt(this.#trunk, from), b = indexAt(this.#trunk, to);
    const forest = this.#forest, { depths } = forest;
    const ancestor = this.#meet(a, b);
    if (ancestor) return depths[a] + depths[b] - 2 * depths[ancestor];
    const rootA = forest.root(a), rootB = forest.root(b);
    if (!this.#joined(rootA, rootB)) return undefined;
    return depths[a] + this.#search.distance(rootA, rootB) + depths[b];
  }

  /** The points of a shortest path, both ends included. Otherwise as `distance`. */
  path(from: PointLike, to: PointLike): Point[] | undefined {
    const a = indexAt(this.#trunk, from), b = indexAt(this.#trunk, to);
    const forest = this.#forest, ancestor = this.#meet(a, b);
    const topA = ancestor || forest.root(a), topB = ancestor || forest.root(b);
    if (!ancestor && !this.#joined(topA, topB)) return undefined;
    const between = ancestor ? [ancestor] : this.#search.cells(topA, topB);
    const cells = forest.climb(a, topA).concat(between, forest.climb(b, topB).reverse());
    return cells.map((at) => pointAt(this.#trunk, at));
  }

  /** The common ancestor of two open cells of one tree, else 0. */
  #meet(a: number, b: number): number {
    const onWall = a === b && this.#forest.depths[a] === 0 && this.#regions[a] === 0;
    return onWall ? 0 : this.#forest.meet(a, b);
  }

  #joined(a: number, b: number): boolean {
    return this.#regions[a] !== 0 && this.#regions[a] === this.#regions[b];
  }
}

/** Tries A* on the grid between a few junctions, and prepares landmarks only if it does badly. */
export function chooseSearch(trunk: Grid, regions: Int32Array, diagonal: boolean): TrunkSearch {
  const junctions = findJunctions(trunk, diagonal), direct = new GridSearch(trunk, diagonal);
  if (junctions.length > MAX_JUNCTIONS) return direct;
  // Multiples of an irrational number spread evenly, and never line up with the rows.
  const sample = (nth: number): number =>
    junctions[Math.floor(nth * Math.SQRT2 % 1 * junctions.length)];
  let length = 0;
  for (let trial = 1; trial <= TRIALS; trial++) {
    const from = sample(trial), to = sample(trial * trial + TRIALS);
    if (from === to || regions[from] !== regions[to]) continue;
    direct.distance(from, to);
    const across = trunk.columnOf(from) - trunk.columnOf(to),
      down = trunk.rowOf(from) - trunk.rowOf(to);
    length += openDistance(Math.abs(across), Math.abs(down), diagonal);
  }
  const open = direct.visited < OPEN_EFFORT * length;
  return open ? direct : new LandmarkSearch(new JunctionGraph(trunk, junctions, diagonal), regions);
}
