/** The lines of a `.jsonl` file. @module */
import { jsonHead } from "./formats/json/json.ts";
import type { Origin } from "./grid/coordinates.ts";
import { Grid } from "./grid/grid.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import { shortestWay } from "./solvers/shortest_way.ts";

/** A maze's or a puzzle's own JSON, with its seed and its shortest path. A puzzle's is one of rooms. */
export function lineOf(made: Grid | Puzzle, seed: number, origin: Origin = "bottom-left"): object {
  if (!(made instanceof Grid)) {
    const path = partsOf(made).graph.shortestRoute();
    return { ...made.toJSON(), seed, path, origin: "top-left" };
  }
  const { way } = shortestWay(made, { origin });
  const path = way ? Array.from(way.path(), ({ x, y }) => [x, y]) : null;
  return { ...jsonHead(made), rows: made.toString().split("\n"), seed, path, origin };
}
