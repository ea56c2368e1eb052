/** Dijkstra's algorithm: always expands the cell that is cheapest to reach. @module */
import { BucketQueue } from "../util/bucket_queue.ts";
import { MinHeap } from "../util/min_heap.ts";
import { byMoves } from "./bfs.ts";
import { cheapestFirst } from "./cheapest_first.ts";
import { hasFewLengths, queuedSearch } from "./few_lengths.ts";
import { firstOfferWins } from "./first_offer.ts";
import { canStepDiagonally } from "./lattice_check.ts";
import type { Outcome, Search } from "./solver.ts";

/** Where prices differ more than this many times, a queue of buckets would be mostly empty. */
const MOST_BUCKETS = 200;

/** The fewer the lengths that a step can have, the simpler the frontier can be. */
export function dijkstra(asked: Search): Outcome {
  const search = { ...asked, diagonal: canStepDiagonally(asked) };
  const { prices, goals, diagonal } = search;
  if (!prices) return diagonal ? queuedSearch(search) : byMoves(search);
  // That search moves the cells about, so it cannot be watched.
  if (hasFewLengths(search) && !search.onStep) return firstOfferWins(search, prices);
  // A bucket is in no order, so it could give the dearer of two goals first.
  if (goals.length > 1 || prices.most > MOST_BUCKETS * prices.least) {
    return cheapestFirst(search, new MinHeap());
  }
  return cheapestFirst(search, new BucketQueue(prices.least, Math.SQRT2 * prices.most));
}
