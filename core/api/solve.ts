import type { Point } from "../grid/point.ts";
import { requireOptions } from "../messages/kinds.ts";
import { solveGrid } from "../solve/all_solvers.ts";
import type { SolveOptions, Way } from "../solve/solve_grid.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { gridOf } from "./maze_grids.ts";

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
  const { grid, way, places: _places, expanded: _expanded, ...found } = solveGrid(
    gridOf(maze),
    options,
  );
  const searched = { ...found, maze: options.inPlace ? maze : mazeOf(grid) };
  return way ? { solved: true, ...searched, ...way } : { solved: false, ...searched };
}
