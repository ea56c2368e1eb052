/** Between public points, whose rows count from the bottom, and grid indexes. @module */
import type { Grid } from "./grid.ts";
import { Point, type PointLike, PointOutOfBoundsException } from "./point.ts";

/** Whether `point` is a cell of `grid`. Fractions and things that are not points are not. */
export function contains(grid: Grid, point: PointLike): boolean {
  return Number.isInteger(point?.x) && Number.isInteger(point.y) &&
    point.x >= 0 && point.x < grid.width && point.y >= 0 && point.y < grid.height;
}

/** The index of `point`, or a `PointOutOfBoundsException`. */
export function indexAt(grid: Grid, point: PointLike): number {
  if (!contains(grid, point)) throw new PointOutOfBoundsException(point, grid);
  return grid.index(point.x, grid.height - 1 - point.y);
}

export function pointAt(grid: Grid, index: number): Point {
  return new Point(grid.columnOf(index), grid.height - 1 - grid.rowOf(index));
}

/** A cell as a message names it: the point, and where to look for it in the file. */
export function placeOf(grid: Grid, index: number): string {
  return `${pointAt(grid, index)} [row ${grid.rowOf(index) + 1}, column ${
    grid.columnOf(index) + 1
  }]`;
}
