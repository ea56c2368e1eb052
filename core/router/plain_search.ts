import { GOAL, type Grid, START } from "../grid.ts";
import { cellsOf, costOf, type Route } from "../route.ts";
import { astar } from "../solvers/astar.ts";
import type { CoreSearch } from "./core_search.ts";

/** Plain A*, for open ground, where its estimate is so good that nothing prepared would beat it. */
export class PlainSearch implements CoreSearch {
  /** How many cells all its searches have visited. */
  visited = 0;
  readonly #core: Grid;
  readonly #scratch: Grid;
  readonly #diagonal: boolean;

  constructor(core: Grid, diagonal: boolean) {
    this.#core = core;
    this.#scratch = core.clone();
    this.#diagonal = diagonal;
  }

  distance(from: number, to: number): number {
    return costOf(this.#search(from, to));
  }

  cells(from: number, to: number): number[] {
    return [...cellsOf(this.#search(from, to), from, this.#core.steps)];
  }

  #search(start: number, goal: number): Route {
    const grid = this.#scratch;
    grid.cells[start] = START;
    grid.cells[goal] = GOAL;
    const { visited, route } = astar({ grid, start, goals: [goal], diagonal: this.#diagonal });
    this.visited += visited;
    // A* visits no cell that makes a longer detour than the route, which bounds the rows to wipe.
    const reach = Math.ceil(costOf(route!) / 2 + 2) * grid.stride,
      middle = Math.floor((start + goal) / 2);
    const first = Math.max(0, middle - reach);
    grid.cells.set(this.#core.cells.subarray(first, middle + reach), first);
    return route!;
  }
}
