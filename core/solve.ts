import { chooseOrigin, type Origin, pointAt } from "./grid/coordinates.ts";
import type { Point, PointLike } from "./grid/point.ts";
import { cellsOf, costOf } from "./grid/route.ts";
import { settleMarks } from "./grid/sweeps.ts";
import { gridOf, type Maze, mazeOf } from "./maze.ts";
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
  /** `iterative` by default, or `astar` with `diagonal`. */
  algorithm?: SolverName;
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
  /** The maze with its endpoints, `PATH` and `VISITED` marks. */
  maze: Maze;
}

/** A search that reached a goal. */
export interface Solved extends Searched {
  /** There is a way. */
  solved: true;
  /** The number of steps. */
  moves: number;
  /** The length: 1 a straight step, √2 a diagonal one. */
  cost: number;
  /** The points from start to goal, both included. Later edits to the maze do not change them. */
  path(): Iterable<Point>;
}

/** A search that reached no goal. */
export interface Unsolved extends Searched {
  /** There is no way. */
  solved: false;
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
  const { grid, start, goals, atGoal } = setUp(gridOf(original), options);
  const { visited, route } = atGoal
    ? alreadyThere(start)
    : solver.run({ grid, start, goals, diagonal: options.diagonal, onProgress });
  if (solver.leavesReached) settleMarks(grid);

  const [firstGoal] = goals, point = (index: number): Point => pointAt(grid, index, origin);
  const maze = options.inPlace ? original : mazeOf(grid);
  const searched = { start: point(start), goal: point(route?.goal ?? firstGoal), visited, maze };
  if (!route) return { solved: false, ...searched };
  return {
    solved: true,
    ...searched,
    moves: route.moves,
    cost: costOf(route),
    *path(): Generator<Point> {
      for (const index of cellsOf(route, start, grid.steps)) yield point(index);
    },
  };
}

function alreadyThere(goal: number): Outcome {
  return { visited: 1, route: { goal, moves: 0, diagonals: 0, direction: () => 0 } };
}
