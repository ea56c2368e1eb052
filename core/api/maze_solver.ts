import { indexAt } from "../grid/coordinates.ts";
import { EMPTY, GOAL, START } from "../grid/grid.ts";
import type { PointLike } from "../grid/point.ts";
import { requireNoOptions, wrongKind } from "../messages/kinds.ts";
import { quoted } from "../messages/wording.ts";
import { recursive } from "../solve/any_depth.ts";
import { Maze } from "./maze.ts";
import { gridOf } from "./maze_grids.ts";
import { solve } from "./solve.ts";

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
   * Loads a maze, solves it, saves it as `FILE.solved`, and returns whether there is a way. `args`
   * are the file and, unless it has markers, the start's x and y and then the goal's. Throws a
   * `RangeError` for other arguments, and what `Maze.loadMaze` and `solveMaze` throw.
   */
  static main(args: readonly (string | number)[]): boolean {
    if (!Array.isArray(args)) throw wrongKind("the arguments", args, "an array");
    if (args.length !== 1 && args.length !== 5) {
      throw new RangeError(
        `Expected FILE, or FILE START_X START_Y GOAL_X GOAL_Y, but got ${args.length} arguments`,
      );
    }
    const [file, ...numbers] = args.map(String);
    const stray = numbers.find((number) => !/^\s*[-+]?\d+\s*$/.test(number));
    if (stray !== undefined) {
      throw new RangeError(`Expected a whole number, but got ${quoted(stray)}`);
    }
    const [startX, startY, goalX, goalY] = numbers.map(Number);
    const ends = numbers.length > 0 && {
      start: { x: startX, y: startY },
      goal: { x: goalX, y: goalY },
    };
    const maze = Maze.loadMaze(file);
    const { solved } = solve(maze, { ...ends, algorithm: "recursive", inPlace: true });
    Maze.saveMaze(`${file}.solved`, maze);
    return solved;
  }

  /**
   * Clears old marks, puts `START` and `GOAL` at the two points in place of any others, and
   * searches. Returns whether there is a way. Throws a `RangeError` for a point that is out of
   * bounds or on a wall.
   */
  static solveMaze(maze: Maze, start: PointLike, goal: PointLike): boolean {
    requireNoOptions(arguments[3]);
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
