import { flood } from "../grid/flood.ts";
import { type Grid, isOpen, WALL } from "../grid/grid.ts";

/**
 * The cell that can be reached from `start` and is nearest a goal in a straight line. Of two, the fewer moves.
 * `squeezes` allows a diagonal step between two walls. No other reaches what straight ones do not.
 */
export function nearestReachable(
  grid: Grid,
  start: number,
  goals: Iterable<number>,
  squeezes = false,
): number {
  const unseen = grid.cells.slice();
  const places = Array.from(goals, (goal) => [grid.columnOf(goal), grid.rowOf(goal)]);
  let best = start;
  let least = Infinity;
  const claim = (at: number): boolean => {
    if (at < 0 || !isOpen(unseen[at])) return false;
    unseen[at] = WALL;
    for (const [column, row] of places) {
      const square = (grid.columnOf(at) - column) ** 2 + (grid.rowOf(at) - row) ** 2;
      if (square < least) [best, least] = [at, square];
    }
    return true;
  };
  claim(start);
  flood(grid, start, claim, squeezes ? 8 : 4);
  return best;
}
