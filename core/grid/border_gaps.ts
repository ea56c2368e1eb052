/** Entrances: a gap is a run of open cells in the border, taken at its middle. @module */
import type { GridView } from "./grid_view.ts";

/**
 * The two gaps that can stand for a start and a goal, in reading order: the only gap of the top row
 * and the only one of the bottom row, else the only two of the whole border.
 */
export function findGapPair(grid: GridView): [number, number] | undefined {
  const { width, height } = grid;
  const isEdgeOpen = hasOpenEdge(grid);
  // Without a frame, the middle of a long open run is nobody's entrance.
  if (isEdgeOpen && wallShareOfBorder(grid) < 0.5) return undefined;
  if (height > 1 && !isEdgeOpen) {
    const top = gapsAlong(grid, width, (step) => grid.index(step, 0));
    const bottom = gapsAlong(grid, width, (step) => grid.index(step, height - 1));
    if (top.length === 1 && bottom.length === 1) return [top[0], bottom[0]];
  }
  const gaps = gapsAround(grid).sort((a, b) => a - b);
  return gaps.length === 2 ? [gaps[0], gaps[1]] : undefined;
}

/** An edge that is open from end to end is one gap, since a way along it is no way through. */
function hasOpenEdge(grid: GridView): boolean {
  const { width, height } = grid;
  const isOpenColumn = (column: number): boolean => {
    let row = 0;
    while (row < height && grid.isOpenAt(grid.index(column, row))) row++;
    return row === height;
  };
  const isOpenRow = (row: number): boolean => {
    let column = 0;
    while (column < width && grid.isOpenAt(grid.index(column, row))) column++;
    return column === width;
  };
  if (width === 1 || height === 1) return false;
  return [0, height - 1].some(isOpenRow) || [0, width - 1].some(isOpenColumn);
}

export function wallShareOfBorder(grid: GridView): number {
  const { width, height } = grid;
  let walls = 0;
  let all = 0;
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) {
      if (!grid.isOpenAt(grid.index(column, row))) walls++;
      all++;
    }
  }
  return walls / all;
}

/** The first three gaps, clockwise. */
export function gapsAround(grid: GridView): number[] {
  const across = grid.width - 1;
  const down = grid.height - 1;
  if (down === 0) return gapsAlong(grid, grid.width, (step) => grid.index(step, 0));
  if (across === 0) return gapsAlong(grid, grid.height, (step) => grid.index(0, step));

  const length = 2 * (across + down);
  const clockwise = (step: number): number => {
    if (step < across) return grid.index(step, 0);
    if (step < across + down) return grid.index(across, step - across);
    if (step < 2 * across + down) return grid.index(2 * across + down - step, down);
    return grid.index(0, length - step);
  };
  // Begin at a wall, so that a gap around the top-left corner is not cut in two.
  let first = 0;
  while (first < length && grid.isOpenAt(clockwise(first))) first++;
  return gapsAlong(grid, length, (step) => clockwise((first + step) % length));
}

/** The first gaps on a line of cells. Three are enough to know that there are too many. */
function gapsAlong(grid: GridView, length: number, cellAt: (step: number) => number): number[] {
  const gaps: number[] = [];
  for (let step = 0; step < length && gaps.length < 3; step++) {
    const first = step;
    while (step < length && grid.isOpenAt(cellAt(step))) step++;
    if (step === first) continue;
    // An even run has two middles. Take the one that is first in reading order.
    const twice = first + step - 1;
    gaps.push(Math.min(cellAt(Math.floor(twice / 2)), cellAt(Math.ceil(twice / 2))));
  }
  return gaps;
}
