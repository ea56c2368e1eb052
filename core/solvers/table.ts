/** Every solver, by name. @module */
import { astar } from "./astar.ts";
import { bfs } from "./bfs.ts";
import { iterative } from "./iterative.ts";
import { recursive } from "./recursive.ts";
import type { Solver } from "./solver.ts";

/** The name of a search algorithm. */
export type SolverName = "recursive" | "iterative" | "bfs" | "astar";

export interface SolverEntry {
  run: Solver;
  /** Whether its paths are shortest. Only such a solver takes `diagonal`. */
  shortest: boolean;
  summary: string;
}

export const SOLVERS: Record<SolverName, SolverEntry> = {
  recursive: { run: recursive, shortest: false, summary: "depth-first, by recursion" },
  iterative: { run: iterative, shortest: false, summary: "the same search with an explicit stack" },
  bfs: { run: bfs, shortest: true, summary: "breadth-first: a shortest path" },
  astar: { run: astar, shortest: true, summary: "A*: a shortest path, quickest on open ground" },
};
