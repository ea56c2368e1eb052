import { chooseOrigin, type Origin, pointAt } from "./grid/coordinates.ts";
import type { Point, PointLike } from "./grid/point.ts";
import type { Cost } from "./grid/prices.ts";
import { cellsOf, costOf, noMoves, type Route } from "./grid/route.ts";
import { settleMarks } from "./grid/sweeps.ts";
import { gridOf, type Maze, mazeOf } from "./maze.ts";
import { markNearest } from "./solvers/nearest.ts";
import { setUp } from "./solvers/set_up.ts";
import type { Outcome } from "./solvers/solver.ts";
import { chooseSolver, type SolverName, SOLVERS } from "./solvers/table.ts";
import { requireOptions } from "./util/kinds.ts";
import type { Progress } from "./util/progress.ts";

/** Options of {@linkcode solve}. */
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

/** What every search tells, solved or not. */
export interface Searched {
  /** Where the search began. */
  start: Point;
  /** The goal that it reached, else the first in reading order. */
  goal: Point;
  /** How many cells it reached, the start and the goal included. */
  visited: number;
  /** From `wall-follower`, `tremaux` and `dead-end-filling`: all that was walked or filled. */
  steps?: number;
  /** The maze with its endpoints, `PATH` and `VISITED` marks. */
  maze: Maze;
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

/** A search that reached a goal. */
export interface Solved extends Searched, Way {
  /** There is a way. */
  solved: true;
}

/** A search that reached no goal. */
export interface Unsolved extends Searched {
  /** There is no way, unless the search `gaveUp`. */
  solved: false;
  /** A wall follower came back to where it began. There may still be a way. */
  gaveUp?: true;
  /** With the option `nearest`: the cell nearest a goal in a straight line, and the way to it. */
  nearest?: Way & { at: Point };
}

/** The answer of {@linkcode solve}. Test `solved` to tell which it is. */
export type SolveResult = Solved | Unsolved;

/**
 * Finds a way from the start to the first goal that the search reaches. Old marks are cleared
 * first. A maze without markers is entered and left by the two gaps in its border.
 *
 * No path is an answer, not an error. A `RangeError` is thrown, and nothing changed, for an
 * endpoint that is missing, out of bounds or on a wall.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { Maze, solve } from "mazekit";
 *
 * const result = solve(Maze.parse("S #\n# G"));
 * assert(result.solved);
 * assertEquals(result.maze.toString(), "SP#\n#PG");
 * assertEquals([...result.path()].join(" "), "(0, 1) (1, 1) (1, 0) (2, 0)");
 * ```
 */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  requireOptions(options, {
    start: "point",
    goal: "point",
    origin: "string",
    algorithm: "string",
    shortest: "boolean",
    cost: "function",
    nearest: "boolean",
    diagonal: "boolean",
    inPlace: "boolean",
  });
  return solveWithProgress(maze, options);
}

/** `solve`, telling `onProgress` how many cells it has reached. */
export function solveWithProgress(
  original: Maze,
  options: SolveOptions,
  onProgress?: Progress,
): SolveResult {
  const solver = SOLVERS[chooseSolver(options)];
  const origin = chooseOrigin(options.origin);
  const search = { ...setUp(gridOf(original), options), onProgress },
    { grid, start, goals } = search;
  const { visited, route, ...effort } = search.atGoal ? alreadyThere(start) : solver.run(search);
  if (solver.leavesReached) settleMarks(grid);

  const [firstGoal] = goals, point = (index: number): Point => pointAt(grid, index, origin);
  const maze = options.inPlace ? original : mazeOf(grid);
  const searched = {
    start: point(start),
    goal: point(route?.goal ?? firstGoal),
    visited,
    maze,
    ...effort,
  };
  const wayOf = (route: Route): Way => ({
    moves: route.moves,
    cost: costOf(route),
    *path(): Generator<Point> {
      for (const index of cellsOf(route, start, grid.steps)) yield point(index);
    },
  });
  if (route) return { solved: true, ...searched, ...wayOf(route) };
  if (!options.nearest || effort.gaveUp) return { solved: false, ...searched };
  const near = markNearest(search);
  return { solved: false, ...searched, nearest: { at: point(near.goal), ...wayOf(near) } };
}

function alreadyThere(goal: number): Outcome {
  return { visited: 1, route: noMoves(goal) };
}
