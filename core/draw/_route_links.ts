import { GOAL, type Grid, opposite, PATH, START } from "../grid/grid.ts";
import { checkMarkedPath } from "../grid/marked_path.ts";
import { findMarks } from "../grid/marks.ts";
import { cellsOf } from "../grid/route.ts";

/**
 * For each cell, the directions in which the route leaves it, as bits. A path that touches itself
 * is followed in order. Marks that are no one walk are simply joined to those beside them.
 */
export function routeLinks(grid: Grid): Uint8Array {
  const { starts, path } = findMarks(grid);
  if (path === 0) return new Uint8Array(grid.cells.length);
  const [start] = starts;
  const walked = starts.length === 1 ? linksOfWalk(grid, start, path) : undefined;
  return walked ?? linksToNeighbours(grid);
}

/** `undefined` if the `count` marks are no one walk from `start`, with or without diagonal steps. */
function linksOfWalk(grid: Grid, start: number, count: number): Uint8Array | undefined {
  for (const diagonal of [false, true]) {
    const verdict = checkMarkedPath(grid, start, count, diagonal);
    if (!verdict.valid) continue;
    const links = new Uint8Array(grid.cells.length);
    let move = 0;
    for (const at of cellsOf(verdict.route, start, grid.steps)) {
      if (move > 0) links[at] |= 1 << opposite(verdict.route.direction(move - 1));
      if (move < verdict.route.moves) links[at] |= 1 << verdict.route.direction(move++);
    }
    return links;
  }
}

function linksToNeighbours({ cells, steps }: Grid): Uint8Array {
  const links = new Uint8Array(cells.length);
  cells.forEach((cell, at) => {
    if (cell !== PATH) return;
    for (let direction = 0; direction < 4; direction++) {
      const next = at + steps[direction];
      if (cells[next] !== PATH && cells[next] !== START && cells[next] !== GOAL) continue;
      links[at] |= 1 << direction;
      links[next] |= 1 << opposite(direction);
    }
  });
  return links;
}
