/** The plain breadth-first search, over places that are numbers. The solvers have tuned ones. @module */

export const NOWHERE = -1;

/** The place that a side of `from` leads to, the first time that it is met, or else `NOWHERE`. */
export type Claim = (from: number, side: number) => number;

export interface Spread {
  /** The last place reached, which is one of the farthest. */
  last: number;
  /** How many rings there were. `first` is one by itself. */
  rings: number;
}

/** Spreads from `first`, ring by ring. Seeded mazes depend on the order within a ring. */
export function breadthFirst(first: number, sides: number, claim: Claim): Spread {
  let ring = [first];
  let last = first;
  let rings = 0;
  let outer: number[] = [];
  while (ring.length > 0) {
    last = ring[ring.length - 1];
    rings++;
    while (ring.length > 0) {
      const from = ring.pop()!;
      for (let side = 0; side < sides; side++) {
        const next = claim(from, side);
        if (next !== NOWHERE) outer.push(next);
      }
    }
    [ring, outer] = [outer, ring];
  }
  return { last, rings };
}
