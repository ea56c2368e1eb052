/** Dijkstra's algorithm: always expands the cell that is cheapest to reach. @module */
import { MinHeap } from "../util/min_heap.ts";
import { bfs } from "./_bfs.ts";
import { cheapestFirst } from "./_cheapest_first.ts";
import { hasFewLengths } from "./_few_lengths.ts";
import { firstOfferWins } from "./_first_offer.ts";
import { BucketQueue } from "./queues/_bucket_queue.ts";
import type { Outcome, Search } from "./solver.ts";

/** Where prices differ more than this many times, a queue of buckets would be mostly empty. */
const MOST_BUCKETS = 200;

/** The fewer the lengths that a step can have, the simpler the frontier can be. */
export function dijkstra(search: Search): Outcome {
  const { prices, goals } = search;
  if (!prices) return bfs(search);
  // That search moves the cells about, so it cannot be watched.
  if (hasFewLengths(search) && !search.onStep) return firstOfferWins(search, prices);
  // A bucket is in no order, so it could give the dearer of two goals first.
  if (goals.length > 1 || prices.most > MOST_BUCKETS * prices.least) {
    return cheapestFirst(search, new MinHeap());
  }
  return cheapestFirst(search, new BucketQueue(prices.least, Math.SQRT2 * prices.most));
}
