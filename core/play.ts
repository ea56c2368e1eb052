/** The two games as a player meets them: the trail game, and a walk through a maze. @module */
import type { GridContents } from "./formats/file_contents.ts";
import { Walk } from "./game/walk.ts";
import { indexAt } from "./grid/coordinates.ts";
import type { ChosenEndpoints } from "./grid/endpoints.ts";
import { clearMarks } from "./grid/sweeps.ts";
import { shortestWay } from "./solvers/shortest_way.ts";

export { type Heading, HEADINGS, type Position } from "./game/board.ts";
export { IllegalMoveException } from "./game/exceptions.ts";
export { randomPrize, Round } from "./game/round.ts";
export { MAX_STEPS, type TrailMaze } from "./game/trail_maze.ts";
export type { Walk };

/** A walk from the start of a maze, unless no goal can be reached from there. */
export function walkThrough(contents: GridContents, chosen: ChosenEndpoints): Walk | undefined {
  const { grid, start, goal, way } = shortestWay(contents.grid, { ...chosen, inPlace: true });
  if (!way) return undefined;
  clearMarks(grid);
  const [from, to] = [start, goal].map((end) => indexAt(grid, end, chosen.origin));
  return new Walk(grid, from, to, way.moves);
}
