/** The lines of a `.jsonl` file. @module */
import type { Origin } from "../../grid/coordinates.ts";
import { Grid } from "../../grid/grid.ts";
import type { RoutedGraph } from "../../rooms/room_graph.ts";
import { shortestWay } from "../../solve/shortest_way.ts";
import { jsonHead } from "./_grid.ts";
import { puzzleToJson } from "./puzzle.ts";

/**
 * A maze's or a puzzle's own JSON, with its seed and its shortest path. A maze's is also given as
 * directions. A puzzle's is one of rooms.
 */
export function lineOf(
  made: Grid | RoutedGraph,
  seed: number,
  origin: Origin = "bottom-left",
): object {
  if (!(made instanceof Grid)) {
    const path = made.graph.shortestRoute();
    return { ...puzzleToJson(made.graph), seed, path, origin: "top-left" };
  }
  const { way } = shortestWay(made, { origin });
  const path = way ? Array.from(way.path(), ({ x, y }) => [x, y]) : null;
  const rows = made.toString().split("\n");
  const directions = path && directionsAlong(path, origin);
  return { ...jsonHead(made), rows, seed, path, directions, origin };
}

/** A letter for each move. `U` is towards the first row, from either origin. */
function directionsAlong(path: number[][], origin: Origin): string {
  const upwards = origin === "top-left" ? -1 : 1;
  return path.slice(1).map(([x, y], move) => {
    const [fromX, fromY] = path[move];
    if (x !== fromX) return x > fromX ? "R" : "L";
    return y - fromY === upwards ? "U" : "D";
  }).join("");
}
