/** A part of a maze, to look at. @module */
import type { Origin } from "./coordinates.ts";
import { EMPTY, Grid } from "./grid.ts";
import type { PointLike } from "./point.ts";

type Size = Pick<Grid, "width" | "height">;

export type Crop = PointLike & Size;

/** Throws a `RangeError` unless it is whole cells, and within a maze of this size. */
export function checkCrop({ x, y, width, height }: Crop, maze?: Size): void {
  const typed = [x, y, width, height].join();
  if (![x, y, width - 1, height - 1].every((value) => Number.isInteger(value) && value >= 0)) {
    throw new RangeError(`The crop is ${typed}, expected x and y from 0 up, and a size from 1 up`);
  }
  if (maze && (x + width > maze.width || y + height > maze.height)) {
    throw new RangeError(`The crop ${typed} reaches past the ${maze.width}x${maze.height} maze`);
  }
}

export function croppedGrid(grid: Grid, { x, y, width, height }: Crop, origin?: Origin): Grid {
  const top = origin === "top-left" ? y : grid.height - y - height;
  const part = Grid.filled(width, height, EMPTY);
  for (let row = 0; row < height; row++) {
    part.row(row).set(grid.row(top + row).subarray(x, x + width));
  }
  return part;
}
