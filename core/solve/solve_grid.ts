/** One whole search: from a caller's options to an answer in points. @module */
import { chooseOrigin, type Origin, pointAt } from "../grid/coordinates.ts";
import type { Grid } from "../grid/grid.ts";
import type { Marks } from "../grid/marks.ts";
import type { Point, PointLike } from "../grid/point.ts";
import type { Cost } from "../grid/prices.ts";
import { cellsOf, costOf, type Route } from "../grid/route.ts";
import { settleMarks } from "../grid/sweeps.ts";
import type { Progress } from "../util/progress.ts";
import { setUp } from "./set_up.ts";
import { alreadyThere, type Outcome, type Search, type Solver } from "./solver.ts";
import { type SolverName, SOLVERS } from "./table.ts";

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
export interface Finding extends Omit<Outcome, "route"> {
  /** With the search's marks. */
  grid: Grid;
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
}

/** Searches a grid, whose `marks` may be known. It tells `onProgress` how many cells it has reached. */
export function solveWith(
  { name, run, markNearest }: Engine,
  original: Grid,
  options: SolveOptions,
  { marks, onProgress }: { marks?: Marks; onProgress?: Progress } = {},
): Finding {
  const origin = chooseOrigin(options.origin);
  const search = { ...setUp(original, options, marks), onProgress };
  const { grid, start, goals } = search;
  const { route, ...effort } = search.atGoal ? alreadyThere(start) : run(search);
  if (SOLVERS[name].leavesReached) settleMarks(grid);

  const [firstGoal] = goals;
  const point = (index: number): Point => pointAt(grid, index, origin);
  const found = { grid, start: point(start), goal: point(route?.goal ?? firstGoal), ...effort };
  const wayOf = (route: Route): Way => ({
    moves: route.moves,
    cost: costOf(route),
    *path(): Generator<Point> {
      for (const index of cellsOf(route, start, grid.steps)) yield point(index);
    },
  });
  if (route) {
    return {
      ...found,
      way: wayOf(route),
      places: () => cellsOf(route, start, grid.steps),
    };
  }
  if (!options.nearest || effort.gaveUp) return found;
  const near = markNearest!(search);
  return { ...found, nearest: { at: point(near.goal), ...wayOf(near) } };
}
