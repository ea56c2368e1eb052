import type { GridContents } from "./formats/file_contents.ts";
import { Walk } from "./game/walk.ts";
import { indexAt } from "./grid/coordinates.ts";
import type { ChosenEndpoints } from "./grid/endpoints.ts";
import { clearMarks } from "./grid/sweeps.ts";
import { shortestWay } from "./solvers/shortest_way.ts";

/** A walk from the start of a maze, unless no goal can be reached from there. */
export function walkThrough(contents: GridContents, chosen: ChosenEndpoints): Walk | undefined {
  const { grid, start, goal, way } = shortestWay(contents.grid, { ...chosen, inPlace: true });
  if (!way) return undefined;
  clearMarks(grid);
  const [from, to] = [start, goal].map((end) => indexAt(grid, end, chosen.origin));
  return new Walk(grid, from, to, way.moves);
}
