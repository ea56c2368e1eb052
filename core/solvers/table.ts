/** Every solver, by name. @module */
import { namesOf, oneOf } from "../util/names.ts";
import { astar } from "./astar.ts";
import { bfs } from "./bfs.ts";
import { iterative } from "./iterative.ts";
import { recursive } from "./recursive.ts";
import type { Solver } from "./solver.ts";

/** The name of a search algorithm. */
export type SolverName = "recursive" | "iterative" | "bfs" | "astar";

export interface SolverEntry {
  run: Solver;
  summary: string;
  /** Its paths are shortest. */
  shortest?: boolean;
  /** It can step diagonally. */
  diagonal?: boolean;
  /** It leaves `REACHED` bytes, which its caller must settle. */
  leavesReached?: boolean;
  /** A cell that it has reached, and not given up, is on its path so far. */
  depthFirst?: boolean;
}

/** What the searches that spread out from the start have in common. */
const SPREADS = { shortest: true, diagonal: true, leavesReached: true };

export const SOLVERS: Record<SolverName, SolverEntry> = {
  recursive: { run: recursive, depthFirst: true, summary: "depth-first, by recursion" },
  iterative: {
    run: iterative,
    depthFirst: true,
    summary: "the same search with an explicit stack",
  },
  bfs: { run: bfs, ...SPREADS, summary: "breadth-first: a shortest path" },
  astar: { run: astar, ...SPREADS, summary: "A*: a shortest path, quickest on open ground" },
};

/** The solver that `options` ask for. Throws a `RangeError` if there is none such. */
export function chooseSolver(options: { algorithm?: string; diagonal?: boolean }): SolverName {
  const { diagonal, algorithm = diagonal ? "astar" : "iterative" } = options;
  const name = oneOf("algorithm", algorithm, namesOf(SOLVERS));
  if (diagonal && !SOLVERS[name].diagonal) {
    const able = namesOf(SOLVERS).filter((other) => SOLVERS[other].diagonal);
    throw new RangeError(`Cannot step diagonally with ${name}: choose ${able.join(" or ")}`);
  }
  return name;
}
