/** The walls of a maze of cells, as rectangles. @module */
import { type Grid, WALL } from "../../grid/grid.ts";
import type { Spot } from "../../image/picture.ts";
import { type Gauges, ringOf, type WallRings } from "./_rings.ts";

/** Where rooms lie on every other cell, the cells between are as thin as a wall. Else all are corridors. */
export function ringsOfCells(grid: Grid, { corridor, wall, inset }: Gauges): WallRings {
  const isWall = (column: number, row: number): boolean =>
    grid.cells[grid.index(column, row)] === WALL;
  // A side of even length has a double wall at the top or the right.
  const firstRow = 1 - grid.height % 2;
  const isLattice = hasPosts(grid, firstRow);
  const edgesOf = (count: number, first: number): number[] => {
    const edges = [0];
    for (let at = 0; at < count; at++) {
      const isRoom = !isLattice || (at - first) % 2 === 1 && at < count - 1;
      edges.push(edges[at] + (isRoom ? corridor : wall));
    }
    return edges;
  };
  const xs = edgesOf(grid.width, 0);
  const ys = edgesOf(grid.height, firstRow);
  // Walls that meet only at a corner overlap by the inset, since a solid must not hang by a line.
  const span = (edges: number[], from: number, to: number): number[] => [
    Math.max(inset, edges[from] - inset),
    Math.min(edges.at(-1)! - inset, edges[to] + inset),
  ];
  const rings: Spot[][] = [];
  for (let row = 0; row < grid.height; row++) {
    const [y, bottom] = span(ys, row, row + 1);
    for (let column = 0; column < grid.width; column++) {
      const first = column;
      while (isWall(column, row)) column++;
      if (column === first) continue;
      const [x, right] = span(xs, first, column);
      rings.push(ringOf({ x, y, width: right - x, height: bottom - y }));
    }
  }
  return { rings, plate: ringOf({ x: 0, y: 0, width: xs.at(-1)!, height: ys.at(-1)! }) };
}

/** A hall has no posts, so they need only be far likelier than a wall in a room. */
function hasPosts(grid: Grid, firstRow: number): boolean {
  const walls = [0, 0];
  for (let row = firstRow; row < grid.height; row++) {
    const isRoomRow = (row - firstRow) % 2;
    for (let column = isRoomRow; column < grid.width - isRoomRow; column += 2) {
      if (grid.cells[grid.index(column, row)] !== WALL) continue;
      // The frame of any maze is wall, and shows nothing.
      const isFrame = row === firstRow || row === grid.height - 1 || column === 0 ||
        column >= grid.width - 1;
      if (!isFrame) walls[isRoomRow]++;
    }
  }
  const [posts, rooms] = walls;
  return rooms === 0 && grid.width > 2 && grid.height > 2 || posts > POSTS_TO_SOLID_ROOMS * rooms;
}

const POSTS_TO_SOLID_ROOMS = 10;
