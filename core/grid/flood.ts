import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import type { Grid } from "./grid.ts";

/**
 * `breadthFirst` on a grid. `claim` is asked about each step, and must accept a cell at most once.
 * Returns the last cell reached, which is one of the farthest.
 */
export function flood(
  { steps }: Grid,
  first: number,
  claim: (next: number, from: number, direction: number) => boolean,
  directions = 4,
): number {
  const spread = breadthFirst(first, directions, (from, direction) => {
    const next = from + steps[direction];
    return claim(next, from, direction) ? next : NOWHERE;
  });
  return spread.last;
}
