/** The grid inside each `Maze`. It is kept here, so that the Router can reach it without loading the readers. @module */
import type { Grid } from "../grid/grid.ts";

export const MAZE_GRIDS: WeakMap<object, Grid> = new WeakMap();

export function gridOf(maze: object): Grid {
  const grid = MAZE_GRIDS.get(maze);
  if (grid) return grid;
  throw new TypeError("Expected a Maze, as made by new Maze, Maze.parse, generate or readMaze");
}
