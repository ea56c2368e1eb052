/** What is known about a map for as long as its walls stay. @module */
import { EMPTY, type Grid } from "../grid/grid.ts";
import { cellsOf, costOf } from "../grid/route.ts";
import { CornerRoutes } from "./corner_routes.ts";
import { classifyCorners } from "./corners.ts";
import { Forest } from "./forest.ts";
import { GridSearch } from "./grid_search.ts";
import { inCells } from "./lengths.ts";
import { labelRegions } from "./regions.ts";

/** Dead-end trees and regions at first, and corners once they are asked for. */
export class Prepared {
  /** Answers on the trunk until there are `routes`. */
  readonly search: GridSearch;
  readonly corners: ReturnType<typeof classifyCorners>;
  routes?: CornerRoutes;
  readonly #forest: Forest;
  /** For each cell of the trunk, a number that it shares with just those that it can reach. */
  readonly #regions: Int32Array;
  readonly #diagonal: boolean;

  constructor(grid: Grid, diagonal: boolean) {
    this.#forest = new Forest(grid);
    const { trunk } = this.#forest;
    this.#regions = labelRegions(trunk);
    this.#diagonal = diagonal;
    this.search = new GridSearch(trunk, { diagonal });
    this.corners = classifyCorners(trunk);
  }

  /** Without loops, the trunk is a lone root for each tree, and the forest answers everything. */
  get hasLoops(): boolean {
    const { cells } = this.#forest.trunk;
    for (let at = 0; at < cells.length - 1; at++) {
      if (cells[at] === EMPTY && cells[at + 1] === EMPTY) return true;
    }
    return false;
  }

  joinCorners(): void {
    this.routes = CornerRoutes.of(this.#forest.trunk, this.corners, this.#diagonal);
  }

  /** Between two open cells. */
  distance(from: number, to: number): number | undefined {
    const forest = this.#forest;
    const { depths } = forest;
    const inTrees = depths[from] + depths[to];
    const ancestor = inTrees > 0 ? forest.meet(from, to) : 0;
    if (ancestor) return inTrees - 2 * depths[ancestor];
    const a = inTrees > 0 ? forest.root(from) : from;
    const b = inTrees > 0 ? forest.root(to) : to;
    if (this.#regions[a] !== this.#regions[b]) return undefined;
    if (this.routes) return inCells(this.routes.length(a, b), inTrees);
    const route = this.search.route(a, b)!;
    return costOf({ ...route, moves: route.moves + inTrees });
  }

  cells(from: number, to: number): number[] | undefined {
    const forest = this.#forest;
    const ancestor = forest.meet(from, to);
    const a = ancestor || forest.root(from);
    const b = ancestor || forest.root(to);
    if (!ancestor && this.#regions[a] !== this.#regions[b]) return undefined;
    const between = ancestor
      ? [ancestor]
      : this.routes?.cells(a, b) ?? [...cellsOf(this.search.route(a, b)!, a, forest.trunk.steps)];
    return forest.climb(from, a).concat(between, forest.climb(to, b).reverse());
  }
}
