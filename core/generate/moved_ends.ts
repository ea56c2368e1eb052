/** Other ends than the two corners. `mazekit/generate` has no use for them, and so leaves this file out. @module */
import { findEndpoints, placeEndpoints } from "../grid/endpoints.ts";
import { farthestPair } from "../grid/farthest.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import { twoBelow } from "../util/random.ts";
import type { MovedEnds } from "./grid_maze.ts";

export function movedEnds(ends: Omit<MovedEnds, "place">): MovedEnds {
  if (!(ends.start || ends.goal || ends.farthest || ends.random)) return ends;
  const place = (grid: Grid, seed: number, hasLoops: boolean): void => {
    const marks = findMarks(grid);
    const pair = ends.random
      ? anyTwoRooms(grid, seed)
      : ends.farthest && farthestPair(grid, hasLoops);
    const moved = pair ? { start: pair[0], goals: [pair[1]] } : findEndpoints(grid, marks, ends);
    if (placeEndpoints(grid, marks, moved)) {
      throw new RangeError("the start and the goal are one cell");
    }
  };
  return { ...ends, place };
}

/** Rooms lie on every other cell, counted from the bottom left. */
function anyTwoRooms(grid: Grid, seed: number): number[] {
  const columns = grid.width - 1 >> 1;
  const rows = grid.height - 1 >> 1;
  return twoBelow(columns * rows, seed).map((room) =>
    grid.index(1 + 2 * (room % columns), grid.height - 2 - 2 * Math.floor(room / columns))
  );
}
