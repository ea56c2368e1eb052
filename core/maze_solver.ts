import { indexAt } from "./grid/coordinates.ts";
import { EMPTY, GOAL, START } from "./grid/grid.ts";
import type { PointLike } from "./grid/point.ts";
import { gridOf, type Maze } from "./maze.ts";
import { solve } from "./solve.ts";
import { recursive } from "./solvers/recursive.ts";

/**
 * The recursive solver, marking a maze in place. It finishes at any depth: every 1,000 cells deep
 * it unwinds the call stack and carries on from where it stopped.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { Maze, MazeSolver, Point } from "mazekit";
 *
 * const maze = Maze.parse("3 2\n   \n# #");
 * assert(MazeSolver.solveMaze(maze, new Point(0, 1), new Point(1, 0)));
 * assertEquals(maze.toString(), "SP.\n#G#");
 * ```
 */
export class MazeSolver {
  /**
   * Clears old marks, puts `START` and `GOAL` at the two points in place of any others, and
   * searches. Returns whether there is a way. Throws a `RangeError` for a point that is out of
   * bounds or on a wall.
   */
  static solveMaze(maze: Maze, start: PointLike, goal: PointLike): boolean {
    return solve(maze, { start, goal, algorithm: "recursive", inPlace: true }).solved;
  }

  /**
   * Searches from `point` through `EMPTY` cells, east, north, west, south, and returns whether it
   * reached a `GOAL`. The way is left as `PATH` and the dead ends as `VISITED`. `point` itself may
   * be `START`, and stays so. Old marks are not cleared: they block the way.
   */
  static findGoal(maze: Maze, point: PointLike): boolean {
    const grid = gridOf(maze);
    const start = indexAt(grid, point);
    const first = grid.cells[start];
    if (first !== EMPTY && first !== START) return first === GOAL;
    return recursive({ grid, start, goals: [] }).route !== undefined;
  }
}
