/**
 * The search behind `bfs` and `astar` when steps may be diagonal, and so differ in cost.
 *
 * @module
 */
import { GOAL, REACHED } from "../grid/grid.ts";
import { MinHeap } from "../util/min_heap.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { traceBack } from "../grid/route.ts";
import { canEnter, type Outcome, type Search } from "./solver.ts";

/**
 * Expands cells in the order of their cost so far plus `estimate`, which must never fall by more
 * than the cost of a step. With an estimate of 0 this is Dijkstra's algorithm. It keeps nine more
 * bytes for each cell that it comes near.
 */
export function slantedSearch(search: Search, estimate: (at: number) => number): Outcome {
  const { grid, start, onProgress } = search, { cells, steps } = grid;
  // Zero stands for "not seen", so that the pages of unseen parts are never touched.
  const costs = new Float64Array(cells.length), headings = new Uint8Array(cells.length);
  const frontier = new MinHeap();
  for (let at = start, visited = 1;;) {
    for (let direction = 0; direction < 8; direction++) {
      const next = at + steps[direction];
      if (!grid.canStep(at, direction) || !canEnter(cells[next])) continue;
      const cost = costs[at] + (direction < 4 ? 1 : Math.SQRT2);
      if (costs[next] !== 0 && costs[next] <= cost) continue;
      costs[next] = cost;
      headings[next] = direction;
      frontier.push(cost + estimate(next), next);
    }
    do {
      if (frontier.size === 0) return { visited };
      at = frontier.pop();
    } while (cells[at] >= REACHED);

    if ((++visited & PROGRESS_MASK) === 0) onProgress?.(visited);
    if (cells[at] === GOAL) return { visited, route: traceBack(grid, start, at, headings[at]) };
    cells[at] = REACHED | headings[at];
  }
}
