/** What is known about a map for as long as its walls stay. @module */
import { EMPTY, type Grid } from "../grid/grid.ts";
import { costOf } from "../grid/route.ts";
import { type Classified, classifyCorners } from "./_classify.ts";
import { CornerRoutes } from "./_corner_routes.ts";
import { Forest } from "./_forest.ts";
import { GridSearch } from "./_grid_search.ts";
import { inCells } from "./_lengths.ts";
import { Regions } from "./_regions.ts";
import { Turns } from "./_turns.ts";
import type { Work } from "./_work.ts";

/** Dead-end trees and regions at first, and corners once they are asked for. */
export class Prepared {
  /** Answers on the trunk until there are `routes`. */
  readonly search: GridSearch;
  /** Absent where the trunk has no loops. */
  readonly corners?: Classified;
  routes?: CornerRoutes;
  readonly #forest: Forest;
  /** Those of the trunk. */
  readonly #regions: Regions;
  readonly #diagonal: boolean;

  private constructor(forest: Forest, regions: Regions, diagonal: boolean, corners?: Classified) {
    this.#forest = forest;
    this.#regions = regions;
    this.#diagonal = diagonal;
    this.search = new GridSearch(forest.trunk, { diagonal });
    this.corners = corners;
  }

  static *of(grid: Grid, diagonal: boolean): Work<Prepared> {
    const forest = yield* Forest.of(grid);
    const regions = yield* Regions.of(forest.trunk);
    const corners = forest.hasLoops ? yield* classifyCorners(forest.trunk) : undefined;
    return new Prepared(forest, regions, diagonal, corners);
  }

  *joinCorners(corners: Classified): Work {
    this.routes = yield* CornerRoutes.of(this.#forest.trunk, corners, this.#diagonal);
  }

  /** Between two open cells. */
  distance(from: number, to: number): number | undefined {
    const forest = this.#forest;
    const { depths, trunk: { cells } } = forest;
    // Each table that need not be read saves a wait for memory.
    const inTrees = cells[from] === EMPTY && cells[to] === EMPTY ? 0 : depths[from] + depths[to];
    const ancestor = inTrees > 0 ? forest.meet(from, to) : 0;
    if (ancestor) return inTrees - 2 * depths[ancestor];
    const a = inTrees > 0 ? forest.root(from) : from;
    const b = inTrees > 0 ? forest.root(to) : to;
    if (!this.#regions.areJoined(a, b)) return undefined;
    if (this.routes) return inCells(this.routes.length(a, b), inTrees);
    const route = this.search.route(a, b)!;
    return costOf({ ...route, moves: route.moves + inTrees });
  }

  way(from: number, to: number): Turns | undefined {
    const forest = this.#forest;
    const ancestor = forest.meet(from, to);
    const a = ancestor || forest.root(from);
    const b = ancestor || forest.root(to);
    if (!this.#regions.areJoined(a, b)) return undefined;
    const way = new Turns(from);
    forest.climb(way, a);
    if (a !== b && this.routes) this.routes.extend(way, b);
    else if (a !== b) way.follow(this.search.route(a, b)!, forest.trunk);
    const back = new Turns(to);
    forest.climb(back, b);
    way.goBackAlong(back);
    return way;
  }
}
