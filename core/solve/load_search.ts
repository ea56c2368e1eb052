/** Solving a file that was read. It loads one solver, and no `Maze`, which would bring the whole text reader. @module */
import type { PricedGrid } from "../grid/prices.ts";
import type { Progress } from "../util/progress.ts";
import { iterative } from "./_iterative.ts";
import { type Finding, type SolveOptions, solveWith } from "./solve_grid.ts";
import type { Solver } from "./solver.ts";
import { chooseSolver, type SolverName, wantsRooms } from "./table.ts";

export const LOAD_SOLVER: Record<SolverName, () => Promise<Solver>> = {
  recursive: async () => (await import("./any_depth.ts")).recursive,
  // The default comes with this file, since each import() costs as much as four modules.
  iterative: () => Promise.resolve(iterative),
  bfs: async () => (await import("./_bfs.ts")).bfs,
  astar: async () => (await import("./astar.ts")).astar,
  dijkstra: async () => (await import("./dijkstra.ts")).dijkstra,
  jps: async () => (await import("./_jps.ts")).jps,
  "wall-follower": async () => (await import("./_wall_follower.ts")).wallFollower,
  tremaux: async () => (await import("./_tremaux.ts")).tremaux,
  "dead-end-filling": async () => (await import("./_dead_end_filling.ts")).deadEndFilling,
};

/**
 * Loads what a search needs, and gives the search, so that it can be timed alone. That marks the
 * grid in place, at the file's prices, and tells `onProgress` how many cells it has reached.
 */
export async function loadSearch(
  contents: PricedGrid,
  options: SolveOptions,
): Promise<(onProgress?: Progress) => Finding> {
  const name = chooseSolver({ ...options, cost: contents.cost });
  const run = await LOAD_SOLVER[name]();
  const nearest = options.nearest ? await import("./_mark_nearest.ts") : undefined;
  const isLarge = wantsRooms(name, contents.grid.cells.length, !!contents.cost);
  const rooms = isLarge ? await import("./rooms/search_rooms.ts") : undefined;
  const engine = {
    name,
    run,
    markNearest: nearest?.markNearest,
    searchAsRooms: rooms?.searchAsRooms,
  };
  return (onProgress) => {
    const { grid, marks, cost } = contents;
    contents.marks = undefined; // The search changes them.
    return solveWith(engine, grid, { ...options, cost, inPlace: true }, { marks, onProgress });
  };
}
