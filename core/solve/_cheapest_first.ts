/** The plain search for steps of any cost. The tuned ones are held to it. @module */
import { CODES } from "../grid/grid.ts";
import { traceBack } from "../grid/route.ts";
import type { MinHeap } from "../util/min_heap.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import type { BucketQueue } from "./queues/_bucket_queue.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { GOAL, REACHED } = CODES;
const canEnter = shared.canEnter;

/**
 * Expands cells in the order of their cost so far plus `estimate`, which must never fall by more
 * than the cost of a step. It keeps nine more bytes for each cell that it comes near.
 */
export function cheapestFirst(
  search: Search,
  frontier: MinHeap | BucketQueue,
  estimate?: (at: number) => number,
): Outcome {
  const { grid, start, prices, sides, onProgress } = search;
  const { cells, steps } = grid;
  const directions = search.diagonal ? 8 : 4;
  // Zero stands for "not seen", so that the pages of unseen parts are never touched.
  const costs = new Float64Array(cells.length);
  const headings = new Uint8Array(cells.length);
  let at = start;
  let visited = 1;
  for (;;) {
    for (let direction = 0; direction < directions; direction++) {
      const next = at + steps[direction];
      if (!canEnter(cells[next]) || direction > 3 && !grid.canStep(at, direction, sides)) continue;
      const cost = costs[at] + (direction < 4 ? 1 : Math.SQRT2) * (prices ? prices.at(next) : 1);
      if (costs[next] !== 0 && costs[next] <= cost) continue;
      costs[next] = cost;
      headings[next] = direction;
      frontier.push(estimate ? cost + estimate(next) : cost, next);
    }
    do {
      if (frontier.size === 0) return { visited };
      at = frontier.pop();
    } while (cells[at] >= REACHED);

    if ((++visited & PROGRESS_MASK) === 0) onProgress?.(visited);
    if (cells[at] === GOAL) {
      return {
        visited,
        route: { ...traceBack(grid, start, at, headings[at]), price: prices && costs[at] },
      };
    }
    cells[at] = REACHED | headings[at];
  }
}
