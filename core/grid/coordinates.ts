/** Between public points and grid indexes. @module */
import { requireKind } from "../messages/kinds.ts";
import { oneOf } from "../messages/names.ts";
import type { GridView } from "./grid_view.ts";
import { Point, type PointLike, PointOutOfBoundsException } from "./point.ts";

/** The corner where `(0, 0)` is. */
export type Origin = "bottom-left" | "top-left";

/** The origin of this name, or the default. Throws a `RangeError` for any other name. */
export function chooseOrigin(name = "bottom-left"): Origin {
  return oneOf("origin", name, ["bottom-left", "top-left"]);
}

/** Turns a point's y into a grid's row, or a row into a y. */
export function flipped({ height }: GridView, y: number, origin?: Origin): number {
  return origin === "top-left" ? y : height - 1 - y;
}

/** Whether `point` is a cell of `grid`. Fractions and things that are not points are not. */
export function contains(grid: GridView, point: PointLike): boolean {
  return isIndexBelow(point?.x, grid.width) && isIndexBelow(point.y, grid.height);
}

function isIndexBelow(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}

/** The index of `point`, or a `PointOutOfBoundsException`. */
export function indexAt(grid: GridView, point: PointLike, origin?: Origin): number {
  if (contains(grid, point)) return grid.index(point.x, flipped(grid, point.y, origin));
  requireKind("a cell", point, "point");
  throw new PointOutOfBoundsException(point, grid);
}

export function pointAt(grid: GridView, index: number, origin?: Origin): Point {
  return new Point(grid.columnOf(index), flipped(grid, grid.rowOf(index), origin));
}

/** A cell as a message names it: the point, and where to look for it in the file. */
export function placeOf(grid: GridView, index: number, origin?: Origin): string {
  const row = grid.rowOf(index) + 1;
  const column = grid.columnOf(index) + 1;
  return `${pointAt(grid, index, origin)} [row ${row}, column ${column}]`;
}
