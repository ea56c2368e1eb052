import { GOAL, PATH } from "../grid/grid.ts";
import { cellsOf, noMoves, type Route } from "../grid/route.ts";
import { clearMarks } from "../grid/sweeps.ts";
import { astar } from "./astar.ts";
import { nearestReachable } from "./nearest.ts";
import type { Search } from "./solver.ts";

/** After a search that failed, marks a shortest way to the cell nearest a goal, and returns it. */
export function markNearest(search: Search): Route {
  const { grid, start } = search;
  const goal = nearestReachable(grid, start, search.goals);
  if (goal === start) return noMoves(start);
  const scratch = grid.clone();
  clearMarks(scratch);
  scratch.cells[goal] = GOAL;
  const route = astar({ ...search, grid: scratch, goals: [goal] }).route!;
  for (const at of cellsOf(route, start, grid.steps)) if (at !== start) grid.cells[at] = PATH;
  return route;
}
