import { indexAt } from "../grid/coordinates.ts";
import type { ChosenEndpoints } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { clearMarks } from "../grid/sweeps.ts";
import { shortestWay } from "../solve/shortest_way.ts";
import { Walk } from "./walk.ts";

/** A walk from the start of a maze, unless no goal can be reached from there. */
export function walkThrough(grid: Grid, chosen: ChosenEndpoints): Walk | undefined {
  const { start, goal, way } = shortestWay(grid, { ...chosen, inPlace: true });
  if (!way) return undefined;
  clearMarks(grid);
  const [from, to] = [start, goal].map((end) => indexAt(grid, end, chosen.origin));
  return new Walk(grid, from, to, way.moves);
}
