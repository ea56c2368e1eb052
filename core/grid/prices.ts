/** What it costs to enter each cell. Prices lie beside a grid, and have its indexes. @module */
import { flipped, type Origin } from "./coordinates.ts";
import { type Grid, WALL } from "./grid.ts";
import type { PointLike } from "./point.ts";

export interface Prices {
  cells: Float64Array;
  /** No open cell is cheaper than this, or dearer than `most`. */
  least: number;
  most: number;
}

/** The price of entering a cell: a finite number above 0. */
export type Cost = (point: PointLike) => number;

/** Asks `cost` about every open cell. It gets bare points, since freezing a `Point` takes longer than all else. */
export function pricesOf(grid: Grid, cost: Cost, origin?: Origin): Prices {
  const prices = { cells: new Float64Array(grid.cells.length), least: Infinity, most: 0 };
  for (let row = 0; row < grid.height; row++) {
    const y = flipped(grid, row, origin);
    const first = grid.index(0, row);
    for (let x = 0; x < grid.width; x++) {
      if (grid.cells[first + x] !== WALL) setPrice(prices, first + x, { x, y }, cost);
    }
  }
  return prices;
}

/** Throws a `RangeError` that names the cell, unless its price is a finite number above 0. */
export function setPrice(prices: Prices, at: number, point: PointLike, cost: Cost): void {
  const price = cost(point);
  if (typeof price !== "number" || !(price > 0 && price < Infinity)) {
    throw new RangeError(
      `The price of (${point.x}, ${point.y}) is ${String(price)}, expected a finite number above 0`,
    );
  }
  prices.cells[at] = price;
  if (price < prices.least) prices.least = price;
  if (price > prices.most) prices.most = price;
}
