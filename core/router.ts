import { indexAt, pointAt } from "./coordinates.ts";
import { EMPTY, type Grid, isOpen } from "./grid.ts";
import { gridOf, type Maze } from "./maze.ts";
import type { Point, PointLike } from "./point.ts";
import { openDistance } from "./route.ts";
import type { CoreSearch } from "./router/core_search.ts";
import { Forest } from "./router/forest.ts";
import { findJunctions, JunctionGraph } from "./router/junction_graph.ts";
import { LandmarkSearch } from "./router/landmark_search.ts";
import { PlainSearch } from "./router/plain_search.ts";
import { labelRegions } from "./router/regions.ts";

/** Options of {@linkcode Router}. */
export interface RouterOptions {
  /** Allows diagonal steps, which cost √2 and need both cells beside them open. */
  diagonal?: boolean;
}

/** Past this many junctions, a graph and its landmarks would take too much memory. */
const MAX_JUNCTIONS = 2_000_000;

/** Ground is open where plain A* visits fewer cells than this for each move as the crow flies. */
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
  readonly #core: Grid;
  readonly #forest: Forest;
  /** For each cell of the core, a number that it shares with just those that it can reach. */
  readonly #regions: Int32Array;
  readonly #search: CoreSearch;

  /** Prepares for queries on `maze` as it is now. */
  constructor(maze: Maze, { diagonal = false }: RouterOptions = {}) {
    const core = this.#core = gridOf(maze).clone(), { cells } = core;
    for (let at = 0; at < cells.length; at++) if (isOpen(cells[at])) cells[at] = EMPTY;
    this.#forest = new Forest(core);
    this.#regions = labelRegions(core);
    this.#search = chooseSearch(core, this.#regions, diagonal);
  }

  /**
   * The cost of a shortest path, or `undefined` where there is none, as from or to a wall. Throws a
   * `PointOutOfBoundsException` for a point outside the maze.
   */
  distance(from: PointLike, to: PointLike): number | undefined {
    const a = indexAt(this.#core, from), b = indexAt(this.#core, to);
    const forest = this.#forest, { depths } = forest;
    const ancestor = this.#meet(a, b);
    if (ancestor) return depths[a] + depths[b] - 2 * depths[ancestor];
    const rootA = forest.root(a), rootB = forest.root(b);
    if (!this.#joined(rootA, rootB)) return undefined;
    return depths[a] + this.#search.distance(rootA, rootB) + depths[b];
  }

  /** The points of a shortest path, both ends included. Otherwise as `distance`. */
  path(from: PointLike, to: PointLike): Point[] | undefined {
    const a = indexAt(this.#core, from), b = indexAt(this.#core, to);
    const forest = this.#forest, ancestor = this.#meet(a, b);
    const topA = ancestor || forest.root(a), topB = ancestor || forest.root(b);
    if (!ancestor && !this.#joined(topA, topB)) return undefined;
    const between = ancestor ? [ancestor] : this.#search.cells(topA, topB);
    const cells = forest.climb(a, topA).concat(between, forest.climb(b, topB).reverse());
    return cells.map((at) => pointAt(this.#core, at));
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

/** Tries plain A* between a few junctions, and prepares landmarks only if it does badly. */
export function chooseSearch(core: Grid, regions: Int32Array, diagonal: boolean): CoreSearch {
  const junctions = findJunctions(core, diagonal), plain = new PlainSearch(core, diagonal);
  if (junctions.length > MAX_JUNCTIONS) return plain;
  // Multiples of an irrational number spread evenly, and never line up with the rows.
  const sample = (nth: number): number =>
    junctions[Math.floor(nth * Math.SQRT2 % 1 * junctions.length)];
  let length = 0;
  for (let trial = 1; trial <= TRIALS; trial++) {
    const from = sample(trial), to = sample(trial * trial + TRIALS);
    if (from === to || regions[from] !== regions[to]) continue;
    plain.distance(from, to);
    const across = core.columnOf(from) - core.columnOf(to),
      down = core.rowOf(from) - core.rowOf(to);
    length += openDistance(Math.abs(across), Math.abs(down), diagonal);
  }
  const open = plain.visited < OPEN_EFFORT * length;
  return open ? plain : new LandmarkSearch(new JunctionGraph(core, junctions, diagonal), regions);
}
