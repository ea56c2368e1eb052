/** How a maze looks on paper, as PNG and as SVG. @module */
import { GOAL, type Grid, PATH, START } from "../../grid.ts";
import { checkMarkedPath } from "../../marked_path.ts";
import { findMarks } from "../../marks.ts";
import { cellsOf } from "../../route.ts";

/**
 * The route and the markers are from Okabe and Ito's palette, which people with any common colour
 * blindness can tell apart. In grey they still differ by shape: a line, a disc and a diamond.
 */
export const COLORS = {
  paper: [255, 255, 255],
  wall: [0, 0, 0],
  visited: [198, 226, 245],
  path: [230, 110, 0],
  start: [0, 114, 178],
  goal: [0, 158, 115],
};

/** Sizes, as parts of a cell. */
export const THIN_WALL = 0.25, ROUTE = 0.5;

/** Pixels a cell, for a picture of about 1,000 pixels across. */
export function defaultScale({ width, height }: Grid): number {
  return Math.max(1, Math.min(32, Math.floor(1000 / Math.max(width, height))));
}

/**
 * For each cell, the directions in which the route leaves it, as bits. A path that touches itself
 * is followed in order. Marks that are no one walk are simply joined to those beside them.
 */
export function routeLinks(grid: Grid): Uint8Array {
  const { cells, steps } = grid, { starts, path } = findMarks(grid);
  const links = new Uint8Array(cells.length);
  if (path === 0) return links;
  for (const diagonal of starts.length === 1 ? [false, true] : []) {
    const verdict = checkMarkedPath(grid, starts[0], path, diagonal);
    if (!verdict.valid) continue;
    let move = 0;
    for (const at of cellsOf(verdict.route, starts[0], steps)) {
      if (move > 0) links[at] |= 1 << (verdict.route.direction(move - 1) ^ 2);
      if (move < verdict.route.moves) links[at] |= 1 << verdict.route.direction(move++);
    }
    return links;
  }
  cells.forEach((cell, at) => {
    for (let direction = 0; cell === PATH && direction < 4; direction++) {
      const next = at + steps[direction];
      if (cells[next] !== PATH && cells[next] !== START && cells[next] !== GOAL) continue;
      links[at] |= 1 << direction;
      links[next] |= 1 << (direction ^ 2);
    }
  });
  return links;
}

/** The column and row that a step in each direction adds. */
export const OFFSETS = [[1, 0], [0, -1], [-1, 0], [0, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]];
