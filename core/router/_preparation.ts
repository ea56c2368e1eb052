/** Preparing a map slice by slice, and deciding when that pays. @module */
import type { Grid } from "../grid/grid.ts";
import { cutsCorners, type Rules } from "../solve/solver.ts";
import { Prepared } from "./_prepared.ts";
import { Regions } from "./_regions.ts";
import type { Work } from "./_work.ts";

/**
 * Each stage is begun once the plain searches have done about as much work as it will take, which
 * is counted in the cells that they visit: so many for each cell of the map, and for each corner.
 */
const TREES_PER_CELL = 1;
const CORNERS_PER_CELL = 3;
const CORNERS_PER_CORNER = 30;

/** A query's share. It is counted and not timed, so that the same calls always give the same paths. */
const SLICES_PER_QUERY = 16;

/** Corners are joined on maps up to this size. Past it, they would take gigabytes. */
const MOST_CELLS = 2 ** 24;

export class Preparation {
  prepared?: Prepared;
  /** With prices, or where corners may be cut, these are all that is prepared. */
  regions?: Regions;
  readonly #grid: Grid;
  readonly #rules: Rules;
  /** What is left to do. */
  #work?: Work;
  #hasBegun = false;
  /** Since the last change: the queries, those of them that did some preparing or waited for it, and the cells visited. */
  #queries = 0;
  #slowQueries = 0;
  #visited = 0;
  /** The visits after which the work goes on. */
  #due = 0;
  /** Grows whenever a change throws away what had not yet paid. */
  #patience = 1;

  constructor(grid: Grid, rules: Rules) {
    this.#grid = grid;
    this.#rules = rules;
    this.startAgain();
  }

  /** After a change to the map. */
  startAgain(): void {
    if (this.#hasBegun) {
      this.#patience = this.#queries < 4 * this.#slowQueries ? 4 * this.#patience : 1;
    }
    this.prepared = undefined;
    this.regions = undefined;
    this.#work = this.#stages();
    this.#hasBegun = false;
    this.#queries = 0;
    this.#visited = 0;
    this.#due = this.#patience * TREES_PER_CELL * this.#grid.cells.length;
  }

  /** Does one slice, and says whether all is done. */
  advance(): boolean {
    if (this.#work?.next().done) this.#work = undefined;
    this.#hasBegun = true;
    this.#slowQueries = this.#queries;
    return !this.#work;
  }

  /** `visited` are the cells of the plain searches since the last call. */
  countQuery(visited: number): void {
    this.#queries++;
    if (!this.#work) return;
    this.#visited += visited + (this.prepared?.search.takeVisited() ?? 0);
    // Even a short search costs something, so a few hundred always pay for a map of a game's size.
    const least = this.#queries * Math.min(this.#grid.cells.length, 2 ** 19) / 32;
    const spent = Math.max(this.#visited, least);
    // A larger map's plain search takes longer, and so may its share.
    const share = Math.max(SLICES_PER_QUERY, visited >> 13);
    for (let left = share; left > 0 && spent >= this.#due && this.#work; left--) this.advance();
  }

  *#stages(): Work {
    const grid = this.#grid;
    const { prices, diagonal = false, sides } = this.#rules;
    if (prices || cutsCorners(this.#rules)) {
      this.regions = yield* Regions.of(grid, diagonal && sides === 0);
      return;
    }
    const prepared = yield* Prepared.of(grid, diagonal);
    const { corners } = prepared;
    const size = grid.cells.length;
    this.prepared = prepared;
    if (!corners || size > MOST_CELLS) return;
    const cost = CORNERS_PER_CELL * size + CORNERS_PER_CORNER * corners.cells.list.length;
    this.#due = this.#patience * cost;
    yield;
    yield* prepared.joinCorners(corners);
  }
}
