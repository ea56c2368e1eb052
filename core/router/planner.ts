/** Answers queries by grid index, with whatever is prepared so far. @module */
import { EMPTY, type Grid, WALL } from "../grid/grid.ts";
import { Prices } from "../grid/prices.ts";
import { costOf } from "../grid/route.ts";
import { nearestReachable } from "../solve/nearest.ts";
import type { Rules } from "../solve/solver.ts";
import { GridSearch } from "./_grid_search.ts";
import { Preparation } from "./_preparation.ts";
import { Turns } from "./_turns.ts";

export class Planner {
  /** A copy of the maze, with `EMPTY` for every open cell. */
  readonly grid: Grid;
  readonly rules: Rules;
  readonly preparation: Preparation;
  readonly #search: GridSearch;
  readonly #isAutomatic: boolean;

  /** If it `isAutomatic`, each query also does a share of the preparing, once that pays. */
  constructor(maze: Grid, rules: Rules, isAutomatic = true) {
    const grid = maze.clone();
    const { cells } = grid;
    for (let at = 0; at < cells.length; at++) if (cells[at] > WALL) cells[at] = EMPTY;
    this.grid = grid;
    this.rules = { ...rules };
    this.#isAutomatic = isAutomatic;
    this.#search = new GridSearch(grid, this.rules);
    this.preparation = new Preparation(grid, this.rules);
  }

  setWall(at: number, isWall: boolean): void {
    if (this.grid.cells[at] === (isWall ? WALL : EMPTY)) return;
    this.#put(at, isWall ? WALL : EMPTY);
    this.preparation.startAgain();
  }

  /** Regions do not depend on prices, so only the first one undoes any preparing. */
  setPrice(at: number, price: number): void {
    const { rules, grid } = this;
    if (!rules.prices) {
      if (price === 1) return;
      rules.prices = new Prices(new Uint8Array(grid.cells.length), [1]);
      this.preparation.startAgain();
    }
    rules.prices.set(at, price);
  }

  distance(from: number, to: number): number | undefined {
    if (!this.#mayBeJoined(from, to)) return undefined;
    if (from === to) return 0;
    const { prepared } = this.preparation;
    if (prepared) return prepared.distance(from, to);
    const route = this.#search.route(from, to);
    return route && costOf(route);
  }

  /** A shortest way. With `nearest`, a `to` that is out of reach gives way to the cell nearest it. */
  way(from: number, to: number, nearest = false, avoided?: number[]): Turns | undefined {
    const { grid, rules: { diagonal, sides } } = this;
    const mayBeJoined = this.#mayBeJoined(from, to);
    const { prepared } = this.preparation;
    const usual = mayBeJoined ? prepared?.way(from, to) : undefined;
    const isCut = !mayBeJoined || prepared && !usual;
    if (usual && !avoided?.length) return usual;
    return this.#withWalls(avoided ?? [], () => {
      // More walls make no way shorter, so one that passes them all is still the best.
      if (usual?.isWalkable(grid)) return usual;
      const way = isCut ? undefined : this.#searchedWay(from, to);
      if (way || !nearest || grid.cells[from] !== EMPTY) return way;
      return this.#searchedWay(from, nearestReachable(grid, from, [to], diagonal && sides === 0));
    });
  }

  #searchedWay(from: number, to: number): Turns | undefined {
    if (this.grid.cells[to] !== EMPTY) return undefined;
    const way = new Turns(from);
    if (from === to) return way;
    const route = this.#search.route(from, to);
    if (route) way.follow(route, this.grid);
    return route && way;
  }

  /** The preparation never sees these walls, since none of it runs while they stand. */
  #withWalls<Result>(cells: number[], work: () => Result): Result {
    const opened = cells.filter((at) => this.grid.cells[at] === EMPTY);
    for (const at of opened) this.#put(at, WALL);
    try {
      return work();
    } finally {
      for (const at of opened) this.#put(at, EMPTY);
    }
  }

  #put(at: number, cell: number): void {
    this.grid.cells[at] = cell;
    this.#search.refresh(at);
  }

  /** Counts a query, and says what is known without a search. */
  #mayBeJoined(from: number, to: number): boolean {
    const { grid: { cells }, preparation } = this;
    if (cells[from] !== EMPTY || cells[to] !== EMPTY) return false;
    if (this.#isAutomatic) preparation.countQuery(this.#search.takeVisited());
    return preparation.regions?.areJoined(from, to) ?? true;
  }
}
