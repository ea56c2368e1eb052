/** What each solver can do, by name. It loads none of them: `all_solvers.ts` does. @module */
import { namesOf, oneOf } from "../messages/names.ts";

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
  /** The search of rooms that does its work on a large lattice. */
  kernel?: "deep" | "wide" | "aimed";
}

/** What the searches that spread out from the start have in common. */
const SPREADS = { shortest: true, diagonal: true, leavesReached: true, queues: true };

export const SOLVERS: Record<SolverName, SolverEntry> = {
  recursive: { depthFirst: true, summary: "depth-first, by recursion" },
  iterative: {
    depthFirst: true,
    kernel: "deep",
    summary: "the same search with an explicit stack",
  },
  bfs: { ...SPREADS, kernel: "wide", summary: "breadth-first: a shortest path" },
  astar: {
    ...SPREADS,
    kernel: "aimed",
    prices: true,
    summary: "A*: a shortest path, heading for the goal",
  },
  dijkstra: {
    ...SPREADS,
    kernel: "wide",
    prices: true,
    summary: "the cheapest path, where cells have prices",
  },
  jps: { shortest: true, diagonal: true, summary: "jump-point search: A* that skips open ground" },
  "wall-follower": { walks: true, summary: "right hand on the wall; may give up" },
  "tremaux": { walks: true, summary: "a walker with chalk: no passage more than twice" },
  "dead-end-filling": {
    shortest: true,
    leavesReached: true,
    summary: "fills dead ends until the way is left",
  },
};

/** In a smaller maze, packing and the kernel's warming up take as long as the plain loop. */
export const FEWEST_PACKED_CELLS = 2 ** 19;

/** Whether a search of so many cells should look for a lattice. Its posts bar every diagonal step. */
export function wantsRooms(name: SolverName, cells: number, isPriced: boolean): boolean {
  return SOLVERS[name].kernel !== undefined && cells >= FEWEST_PACKED_CELLS && !isPriced;
}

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
