import { chooseOrigin, indexAt, type Origin, pointAt } from "./grid/coordinates.ts";
import { WALL } from "./grid/grid.ts";
import type { Point, PointLike } from "./grid/point.ts";
import { askPrices, checkedPrice, type Cost } from "./grid/prices.ts";
import { gridOf, type Maze } from "./maze.ts";
import { spread } from "./router/field.ts";
import { Planner } from "./router/planner.ts";
import { canSee, smooth } from "./router/sight.ts";
import { nearestReachable } from "./solvers/nearest.ts";
import { requireKind, requireOptions, wrongKind } from "./messages/kinds.ts";

/** Options of {@linkcode Router}. */
export interface RouterOptions {
  /** Allows diagonal steps, which cost √2 and need both cells beside them open. */
  diagonal?: boolean;
  /** Where `(0, 0)` is, for every point given or returned: `bottom-left` by default. */
  origin?: Origin;
  /** The price of entering each open cell. It is asked once, and again when a wall is opened. */
  cost?: Cost;
}

/** Options of {@linkcode Router.path}. */
export interface PathOptions {
  /** Where the goal is cut off or a wall, goes to the cell nearest it in a straight line. */
  nearest?: boolean;
}

/** The way from every cell to the nearest of some goals, as the walls were when it was made. */
export interface Field {
  /** The cost of that way, or `undefined` where there is none. */
  distance(point: PointLike): number | undefined;
  /** The cell to step to, or `undefined` on a goal and where there is no way. */
  next(point: PointLike): Point | undefined;
}

/**
 * Answers many shortest-path queries on one maze, exactly. It works on a snapshot, which only
 * `setWall` changes. The first queries are plain searches. Once it has had enough of them to pay
 * for it, it prepares, and from then on answers in microseconds.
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
  readonly #cost?: Cost;

  /** Takes a snapshot of `maze`. Throws a `RangeError` for a price that is not above 0. */
  constructor(maze: Maze, options: RouterOptions = {}) {
    requireOptions(options, { diagonal: "boolean", origin: "string", cost: "function" });
    const { diagonal, cost } = options;
    const grid = gridOf(maze);
    this.#origin = chooseOrigin(options.origin);
    this.#cost = cost;
    this.#planner = new Planner(grid, {
      diagonal,
      prices: cost && askPrices(grid, cost, this.#origin),
    });
  }

  /** The cost of a shortest path, or `undefined` where there is none, as from or to a wall. */
  distance(from: PointLike, to: PointLike): number | undefined {
    return this.#planner.distance(this.#index(from), this.#index(to));
  }

  /**
   * The points of a shortest path, both ends included, or `undefined` where there is none. A number
   * for `options`, as `map` passes to its callback, counts for nothing.
   */
  path(from: PointLike, to: PointLike, options?: PathOptions | number): Point[] | undefined {
    if (options !== undefined) requireOptions(options as PathOptions, { nearest: "boolean" });
    const planner = this.#planner;
    const start = this.#index(from);
    const goal = this.#index(to);
    let cells = planner.cells(start, goal);
    if (!cells && (options as PathOptions)?.nearest && planner.grid.cells[start] !== WALL) {
      cells = planner.cells(start, nearestReachable(planner.grid, start, [goal]));
    }
    return cells?.map((at) => this.#point(at));
  }

  /** One search that serves any number of agents with the same goal or goals. Walls among them count for nothing. */
  field(goals: PointLike | Iterable<PointLike>): Field {
    const { grid, rules } = this.#planner;
    const points = Symbol.iterator in Object(goals)
      ? [...goals as Iterable<PointLike>]
      : [goals as PointLike];
    const open = points.map((goal) => this.#index(goal)).filter((at) => grid.cells[at] !== WALL);
    const { costs, headings } = spread(grid, open, rules);
    return {
      distance: (point): number | undefined => {
        const cost = costs[this.#index(point)];
        return cost < Infinity ? cost : undefined;
      },
      next: (point): Point | undefined => {
        const at = this.#index(point);
        return costs[at] > 0 && costs[at] < Infinity
          ? this.#point(at - grid.steps[headings[at]])
          : undefined;
      },
    };
  }

  /** Closes or opens a cell, as a door does. The next answer is exact, and costs about one plain search. */
  setWall(point: PointLike, isWall: boolean): void {
    requireKind("isWall", isWall, "boolean");
    const planner = this.#planner;
    const at = this.#index(point);
    const { prices } = planner.rules;
    if (prices && !isWall && planner.grid.cells[at] === WALL) {
      prices.set(at, checkedPrice(this.#cost!(this.#point(at)), point.x, point.y));
    }
    planner.setWall(at, isWall);
  }

  /** Whether the straight line between the centres of two cells touches no wall, not even at a corner. */
  canSee(from: PointLike, to: PointLike): boolean {
    return canSee(this.#planner.grid, this.#index(from), this.#index(to));
  }

  /** The ends of a path, and those of its corners that `canSee` cannot skip. It pays no heed to prices. */
  smooth(path: Iterable<PointLike>): Point[] {
    if (!(Symbol.iterator in Object(path))) throw wrongKind("the path", path, "a list of points");
    return smooth(this.#planner.grid, Array.from(path, (point) => this.#index(point))).map((at) =>
      this.#point(at)
    );
  }

  #index(point: PointLike): number {
    return indexAt(this.#planner.grid, point, this.#origin);
  }

  #point(at: number): Point {
    return pointAt(this.#planner.grid, at, this.#origin);
  }
}
