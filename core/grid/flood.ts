import type { Grid } from "./grid.ts";
import { IndexList } from "../util/index_list.ts";

/**
 * Spreads from the cell `first`, ring by ring. `claim` is asked about each step, and must accept a
 * cell at most once. Returns the last cell reached, which is one of the farthest.
 */
export function flood(
  { steps }: Grid,
  first: number,
  claim: (next: number, from: number, direction: number) => boolean,
  directions = 4,
): number {
  let ring = new IndexList();
  let outer = new IndexList();
  let last = first;
  for (ring.push(first); ring.length > 0; [ring, outer] = [outer, ring]) {
    while (ring.length > 0) {
      const at = ring.pop();
      for (let direction = 0; direction < directions; direction++) {
        if (claim(at + steps[direction], at, direction)) outer.push(last = at + steps[direction]);
      }
    }
  }
  return last;
}
