import { chooseOrigin, indexAt, type Origin, pointAt } from "../grid/coordinates.ts";
import { gridFromRows } from "../grid/from_rows.ts";
import { EMPTY, type Grid, WALL } from "../grid/grid.ts";
import type { Point, PointLike } from "../grid/point.ts";
import { askPrices, checkedPrice, type Cost, storedPrices } from "../grid/prices.ts";
import { requireKind, requireNoOptions, requireOptions, wrongKind } from "../messages/kinds.ts";
import { oneOf } from "../messages/names.ts";
import { CostField } from "../router/field.ts";
import { Footprint } from "../router/footprint.ts";
import { KnownPoints } from "../router/known_points.ts";
import {
  checkedAmount,
  checkedSize,
  PATH_OPTIONS,
  type PathOptions,
  ROUTER_OPTIONS,
  type RouterOptions,
} from "../router/options.ts";
import { Planner } from "../router/planner.ts";
import { canSee, smooth } from "../router/sight.ts";
import type { Maze } from "./maze.ts";
import { gridOf, MAZE_GRIDS } from "./maze_grids.ts";

/** The way from every cell to the nearest of some goals, as the walls were when it was made. */
export interface Field {
  /** The cost of that way, or `undefined` where there is none. */
  distance(point: PointLike): number | undefined;
  /** The cell to step to, or `undefined` on a goal and where there is no way. */
  next(point: PointLike): Point | undefined;
  /** The cell to flee to, past the goals where that is safer, or `undefined` where it is best to stay. */
  away(point: PointLike): Point | undefined;
}

/** By how many of the cells beside a diagonal step must be open. */
const CORNER_RULES = ["none", "one", "both"];

/**
 * Answers many shortest-path queries on one maze, exactly. It works on a snapshot, which only
 * `setWall` and `setCost` change. Queries are plain searches until it is prepared, and then take
 * microseconds.
 *
 * Every method throws a `PointOutOfBoundsException` for a point outside the maze.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Maze, Router } from "mazekit";
 *
 * const router = new Router(Maze.from(["   # ", " # # "]));
 * assertEquals(router.distance({ x: 0, y: 0 }, { x: 2, y: 0 }), 4);
 * assertEquals(router.path({ x: 0, y: 0 }, { x: 4, y: 0 }), undefined);
 * ```
 */
export class Router {
  readonly #planner: Planner;
  readonly #origin: Origin;
  /** What to ask for the price of a door. Prices from a file have those already. */
  readonly #cost?: Cost;
  /** The cells whose prices were set, and are not to be asked for again. */
  readonly #priced = new Set<number>();
  /** The map itself. The planner's has the places where the walker fits, which for one of a cell is the same. */
  readonly #walls: Grid;
  readonly #body: Footprint;
  #turningPoints?: KnownPoints;

  /** Takes a snapshot of `maze`. Throws a `RangeError` for a price that is not above 0. */
  constructor(maze: Maze, options: RouterOptions = {}) {
    requireOptions(options, ROUTER_OPTIONS);
    const { diagonal, cost, corners = "both", prepare = "auto" } = options;
    const grid = gridOf(maze);
    const size = checkedSize(options.size);
    const sides = CORNER_RULES.indexOf(oneOf("option corners", corners, CORNER_RULES));
    const isAutomatic = oneOf("option prepare", prepare, ["auto", "manual"]) === "auto";
    this.#origin = chooseOrigin(options.origin);
    const stored = cost && storedPrices(grid, cost);
    this.#cost = stored ? undefined : cost;
    this.#walls = grid.clone();
    this.#body = new Footprint(this.#walls, size, this.#origin === "top-left" ? 1 : -1);
    const prices = stored?.clone() ?? (cost && askPrices(grid, cost, this.#origin));
    const places = size > 1 ? this.#body.places() : grid;
    this.#planner = new Planner(places, { diagonal, sides, prices }, isAutomatic);
  }

  /** A router on rows as {@linkcode Maze.from} takes them. `(0, 0)` is the top left, so `rows[y][x]` is a point's cell. */
  static from<Cell = string>(
    rows: ArrayLike<ArrayLike<Cell>>,
    options: RouterOptions & { isWall?: (cell: Cell) => boolean } = {},
  ): Router {
    requireOptions(options, { ...ROUTER_OPTIONS, isWall: "function" });
    const { isWall, origin = "top-left", ...others } = options;
    // A real Maze would bring the readers with it, and only its grid is needed.
    const standIn = {} as Maze;
    MAZE_GRIDS.set(standIn, gridFromRows(rows, isWall));
    return new Router(standIn, { ...others, origin });
  }

  /** Prepares for about `ms` milliseconds, or else to the end. Returns whether it is done. */
  prepare(options: { ms?: number } = {}): boolean {
    requireOptions(options, { ms: "number" });
    const deadline = performance.now() + checkedAmount("ms", options.ms ?? Infinity);
    while (!this.#planner.preparation.advance()) {
      if (performance.now() >= deadline) return false;
    }
    return true;
  }

  /** The cost of a shortest path, or `undefined` where there is none, as from or to a wall. */
  distance(from: PointLike, to: PointLike): number | undefined {
    requireNoOptions(arguments[2]);
    return this.#planner.distance(this.#index(from), this.#index(to));
  }

  /**
   * The points of a shortest path, both ends included, or `undefined` where there is none.
   */
  path(from: PointLike, to: PointLike, options?: PathOptions): Point[] | undefined {
    if (options !== undefined) requireOptions(options, PATH_OPTIONS);
    const { nearest, avoid, turns } = options ?? {};
    const start = this.#index(from);
    const avoided = avoid ? this.#placesBarredBy(avoid, start) : undefined;
    const way = this.#planner.way(start, this.#index(to), nearest, avoided);
    if (!way || !turns) return way?.allCells().map((at) => this.#point(at));
    this.#turningPoints ??= new KnownPoints(this.#walls, this.#origin);
    return this.#turningPoints.of(way.cells);
  }

  /**
   * One search that serves any number of agents with the same goal or goals. Walls among them count
   * for nothing. It reaches no cell that costs more than `within`.
   */
  field(
    goals: PointLike | Iterable<PointLike>,
    options: { within?: number } = {},
  ): Field {
    requireOptions(options, { within: "number" });
    const { within = Infinity } = options;
    const { grid, rules } = this.#planner;
    const points = (Symbol.iterator in Object(goals) ? goals : [goals]) as Iterable<PointLike>;
    const open = this.#indexes("the goals", points).filter((at) => grid.cells[at] !== WALL);
    const towards = CostField.from(grid, rules, open, checkedAmount("within", within));
    let fleeing: CostField | undefined;
    const stepIn = (spread: CostField, point: PointLike): Point | undefined => {
      const next = spread.after(this.#index(point));
      return next === undefined ? undefined : this.#point(next);
    };
    return {
      distance: (point) => towards.costAt(this.#index(point)),
      next: (point) => stepIn(towards, point),
      away(point): Point | undefined {
        fleeing ??= towards.reversed();
        return stepIn(fleeing, point);
      },
    };
  }

  /** Closes or opens a cell, as a door does. The next answer is exact, and costs about one plain search. */
  setWall(point: PointLike, isWall: boolean): void {
    requireKind("isWall", isWall, "boolean");
    const { cells } = this.#walls;
    const at = this.#index(point);
    if (this.#cost && !isWall && cells[at] === WALL && !this.#priced.has(at)) {
      this.#planner.setPrice(at, checkedPrice(this.#cost(this.#point(at)), point.x, point.y));
    }
    cells[at] = isWall ? WALL : EMPTY;
    for (const place of this.#body.placesOver(at)) {
      this.#planner.setWall(place, isWall || !this.#body.fitsAt(place));
    }
  }

  /** Changes the price of entering a cell, which it keeps while it is a wall. The next answer is exact. */
  setCost(point: PointLike, price: number): void {
    const at = this.#index(point);
    requireKind("the price", price, "number");
    this.#planner.setPrice(at, checkedPrice(price, point.x, point.y));
    if (this.#cost) this.#priced.add(at);
  }

  /** Whether the straight line between the centres of two cells touches no wall, not even at a corner. */
  canSee(from: PointLike, to: PointLike): boolean {
    requireNoOptions(arguments[2]);
    return canSee(this.#walls, this.#index(from), this.#index(to));
  }

  /**
   * The ends of a path, and those of its corners that the walker cannot skip by going straight,
   * `radius` cells clear of every wall. No short cut costs more than the stretch that it replaces,
   * where a line costs its length in each cell times the price of that cell.
   */
  smooth(path: Iterable<PointLike>, options: { radius?: number } = {}): Point[] {
    requireOptions(options, { radius: "number" });
    const radius = checkedAmount("radius", options.radius ?? 0);
    const cells = this.#indexes("the path", path);
    const { grid, rules } = this.#planner;
    return smooth(grid, cells, radius, rules.prices)
      .map((at) => this.#point(at));
  }

  #placesBarredBy(avoid: Iterable<PointLike>, start: number): number[] {
    const own = this.#body.cellsUnder(start);
    return this.#indexes("the option avoid", avoid)
      .flatMap((at) => own.includes(at) ? [] : this.#body.placesOver(at));
  }

  #indexes(what: string, points: Iterable<PointLike>): number[] {
    if (!(Symbol.iterator in Object(points))) throw wrongKind(what, points, "a list of points");
    return Array.from(points, (point) => this.#index(point));
  }

  #index(point: PointLike): number {
    return indexAt(this.#planner.grid, point, this.#origin);
  }

  #point(at: number): Point {
    return pointAt(this.#planner.grid, at, this.#origin);
  }
}
