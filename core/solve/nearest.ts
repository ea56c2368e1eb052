import { flood } from "../grid/flood.ts";
import { GOAL, type Grid, isOpen, PATH, WALL } from "../grid/grid.ts";
import { cellsOf, noMoves, type Route } from "../grid/route.ts";
import { clearMarks } from "../grid/sweeps.ts";
import { astar } from "./astar.ts";
import type { Search } from "./solver.ts";

/**
 * The cell that can be reached from `start` and is nearest a goal in a straight line. Of two, the fewer moves.
 * `squeezes` allows a diagonal step between two walls. No other reaches what straight ones do not.
 */
export function nearestReachable(
  grid: Grid,
  start: number,
  goals: Iterable<number>,
  squeezes = false,
): number {
  const unseen = grid.cells.slice();
  const places = Array.from(goals, (goal) => [grid.columnOf(goal), grid.rowOf(goal)]);
  let best = start;
  let least = Infinity;
  const claim = (at: number): boolean => {
    if (at < 0 || !isOpen(unseen[at])) return false;
    unseen[at] = WALL;
    for (const [column, row] of places) {
      const square = (grid.columnOf(at) - column) ** 2 + (grid.rowOf(at) - row) ** 2;
      if (square < least) [best, least] = [at, square];
    }
    return true;
  };
  claim(start);
  flood(grid, start, claim, squeezes ? 8 : 4);
  return best;
}

/** After a search that failed, marks a shortest way to that cell, and returns it. */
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
