/** Answers queries by grid index, and decides when preparing for them pays. @module */
import { EMPTY, type Grid, WALL } from "../grid/grid.ts";
import { cellsOf, costOf } from "../grid/route.ts";
import type { Rules } from "../solvers/solver.ts";
import { GridSearch } from "./grid_search.ts";
import { Prepared } from "./prepared.ts";
import { labelRegions } from "./regions.ts";

/**
 * Each stage is prepared once the plain searches have done about as much work as it will take, which
 * is counted in the cells that they visit: so many for each cell of the map, and for each corner.
 */
const TREES_PER_CELL = 1;
const CORNERS_PER_CELL = 3;
const CORNERS_PER_CORNER = 30;

/** Corners are joined on maps up to this size. Past it, they would take gigabytes. */
const MOST_CELLS = 2 ** 24;

export class Planner {
  /** A copy of the maze, with `EMPTY` for every open cell. */
  readonly grid: Grid;
  readonly rules: Rules;
  /** Absent until it pays, and again after each change. */
  prepared?: Prepared;
  readonly #search: GridSearch;
  /** With prices, regions are all that is prepared. */
  #regions?: Int32Array;
  #stage = 0;
  /** The queries since the last change, and how many of them came before the last stage. */
  #queries = 0;
  #queriesBefore = 0;
  /** What `#search` had visited at the last change. */
  #visitedBefore = 0;
  /** The work after which the next stage is prepared. */
  #due: number;
  /** Grows whenever a change throws away what had not yet paid. */
  #patience = 1;

  constructor(maze: Grid, rules: Rules) {
    const grid = maze.clone();
    this.grid = grid;
    const { cells } = grid;
    for (let at = 0; at < cells.length; at++) if (cells[at] > WALL) cells[at] = EMPTY;
    this.rules = rules;
    this.#search = new GridSearch(grid, rules);
    this.#due = TREES_PER_CELL * cells.length;
  }

  setWall(at: number, isWall: boolean): void {
    const { cells } = this.grid;
    const cell = isWall ? WALL : EMPTY;
    if (cells[at] === cell) return;
    cells[at] = cell;
    this.#search.refresh(at);
    if (this.#stage > 0) {
      this.#patience = this.#queries < 4 * this.#queriesBefore ? 4 * this.#patience : 1;
    }
    this.prepared = undefined;
    this.#regions = undefined;
    this.#stage = 0;
    this.#queries = 0;
    this.#visitedBefore = this.#search.visited;
    this.#due = this.#patience * TREES_PER_CELL * cells.length;
  }

  distance(from: number, to: number): number | undefined {
    if (!this.#mayBeJoined(from, to)) return undefined;
    if (from === to) return 0;
    if (this.prepared) return this.prepared.distance(from, to);
    const route = this.#search.route(from, to);
    return route && costOf(route);
  }

  /** The cells of a shortest way, both ends included. */
  cells(from: number, to: number): number[] | undefined {
    if (!this.#mayBeJoined(from, to)) return undefined;
    if (from === to) return [from];
    if (this.prepared) return this.prepared.cells(from, to);
    const route = this.#search.route(from, to);
    return route && [...cellsOf(route, from, this.grid.steps)];
  }

  /** Counts a query, prepares if that is due, and says what is known without a search. */
  #mayBeJoined(from: number, to: number): boolean {
    const { cells } = this.grid;
    if (cells[from] !== EMPTY || cells[to] !== EMPTY) return false;
    if (this.#due < Infinity && this.#work() >= this.#due) this.advance();
    this.#queries++;
    return !this.#regions || this.#regions[from] === this.#regions[to];
  }

  /** Even a short search costs something, so a few hundred always pay for a map of a game's size. */
  #work(): number {
    const visited = this.#search.visited - this.#visitedBefore +
      (this.prepared?.search.visited ?? 0);
    return Math.max(visited, this.#queries * Math.min(this.grid.cells.length, 2 ** 19) / 32);
  }

  /** Prepares the next stage. */
  advance(): void {
    const { grid, rules: { prices, diagonal = false } } = this;
    const size = grid.cells.length;
    this.#due = Infinity;
    this.#queriesBefore = this.#queries;
    if (prices) this.#regions = labelRegions(grid);
    else if (this.prepared) this.prepared.joinCorners();
    else {
      this.prepared = new Prepared(grid, diagonal);
      const { corners } = this.prepared;
      if (this.prepared.hasLoops && size <= MOST_CELLS) {
        this.#due = this.#patience * (CORNERS_PER_CELL * size + CORNERS_PER_CORNER * corners.count);
      }
    }
    this.#stage++;
  }
}
