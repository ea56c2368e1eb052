import type { PointLike } from "../grid/point.ts";
import { countChanges } from "../marking/drawing.ts";
import { judgeDrawing } from "../marking/judge_drawing.ts";
import { Question } from "../marking/question.ts";
import { inspectGrid, type Inspection } from "../measure/inspection.ts";
import { requireOptions } from "../messages/kinds.ts";
import type { Maze } from "./maze.ts";
import { gridOf } from "./maze_grids.ts";

/** Options of {@linkcode inspect}. */
export interface InspectOptions {
  /** The puzzle that the maze answers: its size, walls and markers, and a path, are required. */
  against?: Maze;
  /** Lets the shortest path and the marked path step diagonally. */
  diagonal?: boolean;
  /** Replaces the `START` of the maze, or with `against` that of the puzzle. */
  start?: PointLike;
  /** Replaces all the `GOAL`s in the same way. */
  goal?: PointLike;
}

/**
 * Measures a maze, and checks its marked path if it has one. The maze is not changed.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { inspect, Maze } from "mazekit";
 *
 * const { perfect, shortest, marked } = inspect(Maze.parse("SP PG"));
 * assertEquals([perfect, shortest], [true, 4]);
 * assertEquals(marked?.reason, "the path breaks off at (1, 0) [row 1, column 2]");
 * ```
 */
export function inspect(maze: Maze, options: InspectOptions = {}): Inspection {
  requireOptions(options, {
    against: "object",
    diagonal: "boolean",
    start: "point",
    goal: "point",
  });
  const { against, diagonal = false, start, goal } = options;
  const task = { diagonal, start, goal };
  const grid = gridOf(maze);
  if (!against) return inspectGrid(grid, task);
  const question = new Question(gridOf(against).clone(), task);
  const isSameMaze = countChanges(grid, question.grid, 0) === 0;
  const measures = isSameMaze ? question.inspection : inspectGrid(grid, { diagonal });
  return { ...measures, marked: judgeDrawing({ grid }, question) };
}
