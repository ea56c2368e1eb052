/** One whole search: from a caller's options to an answer in points. @module */
import { chooseOrigin, type Origin, pointAt } from "../grid/coordinates.ts";
import type { Endpoints } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import type { GridView } from "../grid/grid_view.ts";
import type { Marks } from "../grid/marks.ts";
import type { Point, PointLike } from "../grid/point.ts";
import type { Cost } from "../grid/prices.ts";
import { cellsOf, costOf, type Route } from "../grid/route.ts";
import { settleMarks } from "../grid/sweeps.ts";
import type { Progress } from "../util/progress.ts";
import { setUp } from "./set_up.ts";
import { alreadyThere, type Outcome, type Search, type Solver } from "./solver.ts";
import { type SolverName, SOLVERS, wantsRooms } from "./table.ts";

/** Options of `solve`. */
export interface SolveOptions {
  /** Replaces the maze's `START`. */
  start?: PointLike;
  /** Replaces all the maze's `GOAL`s. */
  goal?: PointLike;
  /** Where `(0, 0)` is, for every point given or returned: `bottom-left` by default. */
  origin?: Origin;
  /** By default `iterative`; `bfs` with `shortest`, `astar` with `diagonal`, `dijkstra` with `cost`. */
  algorithm?: SolverName;
  /** Asks for a shortest path. */
  shortest?: boolean;
  /** The price of entering each open cell. A diagonal step costs √2 times that. */
  cost?: Cost;
  /** Where no goal can be reached, marks the way to the cell nearest one. The goal may be a wall. */
  nearest?: boolean;
  /** Allows diagonal steps, which cost √2 and need both cells beside them open. */
  diagonal?: boolean;
  /** Marks the maze itself instead of a copy. */
  inPlace?: boolean;
}

/** A way through a maze. */
export interface Way {
  /** The number of steps. */
  moves: number;
  /** The length, at 1 a straight step and √2 a diagonal one, each times the price of its cell. */
  cost: number;
  /** The points from end to end, both included. Later edits to the maze do not change them. */
  path(): Iterable<Point>;
}

/** What a search found. */
export interface Finding<Marked extends GridView = Grid> extends Omit<Outcome, "route"> {
  /** With the search's marks. */
  grid: Marked;
  start: Point;
  goal: Point;
  /** Absent where no goal was reached. */
  way?: Way;
  /** The indexes of that way's cells. */
  places?: () => Iterable<number>;
  nearest?: Way & { at: Point };
}

/** The code that one search needs. Its caller loads it, so that no other has to be. */
export interface Engine {
  name: SolverName;
  run: Solver;
  /** Needed only for the option `nearest`. */
  markNearest?(search: Search): Route;
  /** Needed only where the search `wantsRooms`. */
  searchAsRooms?(name: SolverName, search: Search): Outcome | undefined;
}

/** Searches a grid, whose `marks` may be known. It tells `onProgress` how many cells it has reached. */
export function solveWith(
  engine: Engine,
  original: Grid,
  options: SolveOptions,
  { marks, onProgress }: { marks?: Marks; onProgress?: Progress } = {},
): Finding {
  const origin = chooseOrigin(options.origin);
  const search = { ...setUp(original, options, marks), onProgress };
  const { grid, start } = search;
  const outcome = search.atGoal ? alreadyThere(start) : runSearch(engine, search);
  const found = findingOf(grid, search, outcome, origin);
  if (found.way || !options.nearest || found.gaveUp) return found;
  const near = engine.markNearest!(search);
  const at = pointAt(grid, near.goal, origin);
  return { ...found, nearest: { at, ...wayOf(grid, start, near, origin) } };
}

/** Runs the kernel on a large lattice, and else the plain loop. */
export function runSearch({ name, run, searchAsRooms }: Engine, search: Search): Outcome {
  const { grid, prices } = search;
  const onRooms = wantsRooms(name, grid.cells.length, !!prices) && searchAsRooms!(name, search);
  if (onRooms) return onRooms;
  const outcome = run(search);
  if (SOLVERS[name].leavesReached) settleMarks(grid);
  return outcome;
}

export function findingOf<Marked extends GridView>(
  grid: Marked,
  { start, goals: [firstGoal] }: Endpoints,
  { route, ...effort }: Outcome,
  origin?: Origin,
): Finding<Marked> {
  const goal = pointAt(grid, route?.goal ?? firstGoal, origin);
  const found = { grid, start: pointAt(grid, start, origin), goal, ...effort };
  if (!route) return found;
  const places = (): Iterable<number> => cellsOf(route, start, grid.steps);
  return { ...found, way: wayOf(grid, start, route, origin), places };
}

function wayOf(grid: GridView, start: number, route: Route, origin?: Origin): Way {
  return {
    moves: route.moves,
    cost: costOf(route),
    *path(): Generator<Point> {
      for (const index of cellsOf(route, start, grid.steps)) yield pointAt(grid, index, origin);
    },
  };
}
