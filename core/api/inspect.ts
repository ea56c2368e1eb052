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
  requireOptions(options, { against: "object", diagonal: "boolean" });
  const { against, diagonal = false } = options;
  return inspectGrid(gridOf(maze), { original: against && gridOf(against), diagonal });
}
