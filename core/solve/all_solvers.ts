/** Every solver, for the callers that cannot wait for one to load. @module */
import type { Grid } from "../grid/grid.ts";
import { bfs } from "./_bfs.ts";
import { deadEndFilling } from "./_dead_end_filling.ts";
import { iterative } from "./_iterative.ts";
import { jps } from "./_jps.ts";
import { markNearest } from "./_mark_nearest.ts";
import { tremaux } from "./_tremaux.ts";
import { wallFollower } from "./_wall_follower.ts";
import { recursive } from "./any_depth.ts";
import { astar } from "./astar.ts";
import { dijkstra } from "./dijkstra.ts";
import { searchAsRooms } from "./rooms/search_rooms.ts";
import { type Finding, type SolveOptions, solveWith } from "./solve_grid.ts";
import type { Solver } from "./solver.ts";
import { chooseSolver, type SolverName } from "./table.ts";

export const ALL_SOLVERS: Record<SolverName, Solver> = {
  recursive,
  iterative,
  bfs,
  astar,
  dijkstra,
  jps,
  "wall-follower": wallFollower,
  tremaux,
  "dead-end-filling": deadEndFilling,
};

/** `solve` for a grid. */
export function solveGrid(grid: Grid, options: SolveOptions): Finding {
  const name = chooseSolver(options);
  return solveWith({ name, run: ALL_SOLVERS[name], markNearest, searchAsRooms }, grid, options);
}
