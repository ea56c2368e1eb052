/** Every solver, by name. @module */
import { namesOf, oneOf } from "../messages/names.ts";
import { astar } from "./astar.ts";
import { bfs } from "./bfs.ts";
import { deadEndFilling } from "./dead_end_filling.ts";
import { dijkstra } from "./dijkstra.ts";
import { iterative } from "./iterative.ts";
import { jps } from "./jps.ts";
import { recursive } from "./any_depth.ts";
import type { Solver } from "./solver.ts";
import { tremaux } from "./tremaux.ts";
import { wallFollower } from "./wall_follower.ts";

/** The name of a search algorithm. */
export type SolverName =
  | "recursive"
  | "iterative"
  | "bfs"
  | "astar"
  | "dijkstra"
  | "jps"
  | "wall-follower"
  | "tremaux"
  | "dead-end-filling";

export interface SolverEntry {
  run: Solver;
  summary: string;
  /** Its paths are shortest. */
  shortest?: boolean;
  /** It can step diagonally. */
  diagonal?: boolean;
  /** It takes prices. */
  prices?: boolean;
  /** It leaves `REACHED` bytes, which its caller must settle. */
  leavesReached?: boolean;
  /** A cell that it has reached, and not given up, is on its path so far. */
  depthFirst?: boolean;
  /** It moves only from a cell to the next, and tells `onStep`. */
  walks?: boolean;
  /** The cells beside those that it has reached wait in a queue. */
  queues?: boolean;
}

/** What the searches that spread out from the start have in common. */
const SPREADS = { shortest: true, diagonal: true, leavesReached: true, queues: true };

export const SOLVERS: Record<SolverName, SolverEntry> = {
  recursive: { run: recursive, depthFirst: true, summary: "depth-first, by recursion" },
  iterative: {
    run: iterative,
    depthFirst: true,
    summary: "the same search with an explicit stack",
  },
  bfs: { run: bfs, ...SPREADS, summary: "breadth-first: a shortest path" },
  astar: {
    run: astar,
    ...SPREADS,
    prices: true,
    summary: "A*: a shortest path, heading for the goal",
  },
  dijkstra: {
    run: dijkstra,
    ...SPREADS,
    prices: true,
    summary: "the cheapest path, where cells have prices",
  },
  jps: {
    run: jps,
    shortest: true,
    diagonal: true,
    summary: "jump-point search: A* that skips open ground",
  },
  "wall-follower": {
    run: wallFollower,
    walks: true,
    summary: "right hand on the wall; may give up",
  },
  "tremaux": {
    run: tremaux,
    walks: true,
    summary: "a walker with chalk: no passage more than twice",
  },
  "dead-end-filling": {
    run: deadEndFilling,
    shortest: true,
    leavesReached: true,
    summary: "fills dead ends until the way is left",
  },
};

/** What a caller asks of a solver. `cost` is anything that gives cells prices. */
export interface Needs {
  algorithm?: string;
  shortest?: boolean;
  diagonal?: boolean;
  cost?: unknown;
}

/** The solver that is named, or else the simplest that will do. Throws a `RangeError` if it will not. */
export function chooseSolver({ algorithm, shortest, diagonal, cost }: Needs): SolverName {
  const fallback = cost ? "dijkstra" : diagonal ? "astar" : shortest ? "bfs" : "iterative";
  const name = oneOf("algorithm", algorithm ?? fallback, namesOf(SOLVERS));
  const abilities = [[cost, "prices", "take costs"], [diagonal, "diagonal", "step diagonally"], [
    shortest,
    "shortest",
    "find a shortest path",
  ]] as const;
  for (const [wanted, ability, words] of abilities) {
    if (!wanted || SOLVERS[name][ability]) continue;
    const able = namesOf(SOLVERS).filter((other) => SOLVERS[other][ability]);
    throw new RangeError(`Cannot ${words} with ${name}: choose from ${able.join(", ")}`);
  }
  return name;
}
