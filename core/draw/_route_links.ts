import { GOAL, type Grid, opposite, PATH, START } from "../grid/grid.ts";
import { checkMarkedPath } from "../grid/marked_path.ts";
import { findMarks } from "../grid/marks.ts";
import { cellsOf } from "../grid/route.ts";

/**
 * For each cell, the directions in which the route leaves it, as bits. A path that touches itself
 * is followed in order. Marks that are no one walk are simply joined to those beside them.
 */
export function routeLinks(grid: Grid): Uint8Array {
  const { cells, steps } = grid;
  const { starts, path } = findMarks(grid);
  const [start] = starts;
  const links = new Uint8Array(cells.length);
  if (path === 0) return links;
  for (const diagonal of starts.length === 1 ? [false, true] : []) {
    const verdict = checkMarkedPath(grid, start, path, diagonal);
    if (!verdict.valid) continue;
    let move = 0;
    for (const at of cellsOf(verdict.route, start, steps)) {
      if (move > 0) links[at] |= 1 << opposite(verdict.route.direction(move - 1));
      if (move < verdict.route.moves) links[at] |= 1 << verdict.route.direction(move++);
    }
    return links;
  }
  cells.forEach((cell, at) => {
    for (let direction = 0; cell === PATH && direction < 4; direction++) {
      const next = at + steps[direction];
      if (cells[next] !== PATH && cells[next] !== START && cells[next] !== GOAL) continue;
      links[at] |= 1 << direction;
      links[next] |= 1 << opposite(direction);
    }
  });
  return links;
}
