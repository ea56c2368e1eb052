import { GOAL, type Grid, START } from "../grid/grid.ts";
import { cellsOf, costOf, type Route } from "../grid/route.ts";
import { astar } from "../solvers/astar.ts";
import type { TrunkSearch } from "./trunk_search.ts";

/** A* on the grid, for open ground, where its estimate is so good that nothing prepared would beat it. */
export class GridSearch implements TrunkSearch {
  /** How many cells all its searches have visited. */
  visited = 0;
  readonly #trunk: Grid;
  readonly #scratch: Grid;
  readonly #diagonal: boolean;

  constructor(trunk: Grid, diagonal: boolean) {
    this.#trunk = trunk;
    this.#scratch = trunk.clone();
    this.#diagonal = diagonal;
  }

  distance(from: number, to: number): number {
    return costOf(this.#search(from, to));
  }

  cells(from: number, to: number): number[] {
    return [...cellsOf(this.#search(from, to), from, this.#trunk.steps)];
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
    grid.cells.set(this.#trunk.cells.subarray(first, middle + reach), first);
    return route!;
  }
}
