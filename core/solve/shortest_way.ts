import type { Grid } from "../grid/grid.ts";
import type { Marks } from "../grid/marks.ts";
import { bfs } from "./_bfs.ts";
import { searchAsRooms } from "./rooms/search_rooms.ts";
import { type Finding, type SolveOptions, solveWith } from "./solve_grid.ts";

/** A breadth-first search of a grid, whose `marks` may be known. It loads no other solver. */
export function shortestWay(
  grid: Grid,
  options: Pick<SolveOptions, "start" | "goal" | "origin" | "diagonal" | "inPlace">,
  marks?: Marks,
): Finding {
  return solveWith({ name: "bfs", run: bfs, searchAsRooms }, grid, options, { marks });
}
