/** Going over a network, and remembering what has been seen. @module */
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import { oneIf } from "../util/numbers.ts";
import type { Network } from "./_network.ts";

export interface Survey {
  readonly network: Network;
  /** How many places have no exit, one, two and so on. It must be asked before anything is seen. */
  countExits(): number[];
  addToRoute(at: number): void;
  isOnRoute(at: number): boolean;
  /** Sees all that can be reached from a place through unseen ones. Returns how many rings that is: 0 from a seen one. */
  spread(first: number): number;
  /** The first unseen place from this number on, or `NOWHERE`. */
  nextUnseen(from: number): number;
}

const UNSEEN = 0;
const OFF_ROUTE = 1;
const ON_ROUTE = 2;

/** The plain survey, of any network. */
export function surveyOf(network: Network): Survey {
  const { size, sides } = network;
  const seen = new Uint8Array(size);
  const claim = (from: number, side: number): number => {
    const next = network.through(from, side);
    if (next === NOWHERE || seen[next] !== UNSEEN) return NOWHERE;
    seen[next] = OFF_ROUTE;
    return next;
  };
  const nextUnseen = (from: number): number => {
    for (let at = from; at < size; at++) {
      if (seen[at] === UNSEEN && network.has?.(at) !== false) return at;
    }
    return NOWHERE;
  };
  return {
    network,
    nextUnseen,
    countExits(): number[] {
      const counts = new Array<number>(sides + 1).fill(0);
      for (let at = nextUnseen(0); at !== NOWHERE; at = nextUnseen(at + 1)) {
        let exits = 0;
        for (let side = 0; side < sides; side++) {
          exits += oneIf(network.through(at, side) !== NOWHERE);
        }
        counts[exits]++;
      }
      return counts;
    },
    addToRoute(at): void {
      seen[at] = ON_ROUTE;
    },
    isOnRoute: (at) => seen[at] === ON_ROUTE,
    spread(first): number {
      if (seen[first] !== UNSEEN) return 0;
      seen[first] = OFF_ROUTE;
      return breadthFirst(first, sides, claim).rings;
    },
  };
}
