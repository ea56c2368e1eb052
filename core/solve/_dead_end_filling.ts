/** Fills every dead end back to its junction. What is left is the way, and any loops. @module */
import { EMPTY, isOpen, VISITED } from "../grid/grid.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { bfs } from "./_bfs.ts";
import type { Outcome, Search } from "./solver.ts";

export function deadEndFilling(search: Search): Outcome {
  const { cells, steps } = search.grid;
  let filled = 0;
  for (let first = 0; first < cells.length; first++) {
    for (let at = first; cells[at] === EMPTY;) {
      let exits = 0;
      let onward = at;
      for (let direction = 0; direction < 4; direction++) {
        const next = at + steps[direction];
        if (!isOpen(cells[next]) || cells[next] === VISITED) continue;
        exits++;
        onward = next;
      }
      if (exits > 1) break;
      cells[at] = VISITED;
      if ((++filled & PROGRESS_MASK) === 0) search.onProgress?.(filled);
      at = onward;
    }
  }
  // Loops have no dead end, so a search has to choose among them.
  const { visited, route } = bfs(search);
  return { visited: filled + visited, route, steps: filled + visited - 1 };
}
