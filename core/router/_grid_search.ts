import { GOAL, type Grid, START } from "../grid/grid.ts";
import { costOf, type Route } from "../grid/route.ts";
import { astar } from "../solve/astar.ts";
import type { Rules } from "../solve/solver.ts";

/** A* on the grid itself, which needs no preparation. The grid has `EMPTY` for open. */
export class GridSearch {
  #visited = 0;
  readonly #grid: Grid;
  readonly #scratch: Grid;
  readonly #rules: Rules;

  constructor(grid: Grid, rules: Rules) {
    this.#grid = grid;
    this.#scratch = grid.clone();
    this.#rules = rules;
  }

  /** How many cells its searches have visited since this was last asked. */
  takeVisited(): number {
    const visited = this.#visited;
    this.#visited = 0;
    return visited;
  }

  /** Takes over a change to a cell of the grid. */
  refresh(at: number): void {
    this.#scratch.cells[at] = this.#grid.cells[at];
  }

  /** A shortest way between two different open cells. */
  route(start: number, goal: number): Route | undefined {
    const grid = this.#scratch;
    const { prices } = this.#rules;
    grid.cells[start] = START;
    grid.cells[goal] = GOAL;
    const { visited, route } = astar({ grid, start, goals: [goal], ...this.#rules });
    this.#visited += visited;
    // A* visits no cell that makes a longer detour than the route, which bounds the rows to wipe.
    const detour = route ? costOf(route) / (prices?.least ?? 1) / 2 : Infinity;
    const reach = Math.ceil(Math.min(visited, detour) + 2) * grid.stride;
    const middle = route ? Math.floor((start + goal) / 2) : start;
    const first = Math.max(0, middle - reach);
    grid.cells.set(this.#grid.cells.subarray(first, middle + reach), first);
    this.refresh(goal);
    return route;
  }
}
