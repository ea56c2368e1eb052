/** What it costs to enter each cell. Prices lie beside a grid, and have its indexes. @module */
import { flipped, indexAt, type Origin } from "./coordinates.ts";
import { type Grid, WALL } from "./grid.ts";
import type { Marks } from "./marks.ts";
import type { PointLike } from "./point.ts";

/** The price of entering a cell: a finite number above 0. */
export type Cost = (point: PointLike) => number;

/** A map's terrains are few. Up to so many prices, a cell takes one byte, and each price a queue. */
export const MOST_KINDS = 32;

export class Prices {
  /** No open cell is cheaper than this, or dearer than `most`. */
  least = Infinity;
  most = 0;
  /** The different prices, and for each cell which of them it has. Past `MOST_KINDS`, neither counts. */
  readonly values: number[];
  readonly kinds: Uint8Array;
  #each?: Float64Array;

  constructor(kinds: Uint8Array, values: number[] = []) {
    this.kinds = kinds;
    this.values = values;
    for (const price of values) this.#widen(price);
    if (values.length > MOST_KINDS) this.#spellOut();
  }

  /** For prices that are known to be many, and between these bounds. */
  static ofEach(each: Float64Array, least: number, most: number): Prices {
    const prices = new Prices(new Uint8Array(0), [least, most]);
    prices.#each = each;
    return prices;
  }

  clone(): Prices {
    if (this.#each) return Prices.ofEach(this.#each.slice(), this.least, this.most);
    return new Prices(this.kinds.slice(), [...this.values]);
  }

  get areFew(): boolean {
    return !this.#each;
  }

  at(index: number): number {
    return this.#each ? this.#each[index] : this.values[this.kinds[index]];
  }

  set(index: number, price: number): void {
    const { values } = this;
    if (this.#each) {
      this.#each[index] = price;
      return this.#widen(price);
    }
    let kind = 0;
    while (kind < values.length && values[kind] !== price) kind++;
    this.kinds[index] = kind;
    if (kind < values.length) return;
    this.#widen(price);
    if (values.push(price) > MOST_KINDS) this.#spellOut();
  }

  #widen(price: number): void {
    if (price < this.least) this.least = price;
    if (price > this.most) this.most = price;
  }

  #spellOut(): void {
    const { kinds, values } = this;
    this.#each = new Float64Array(kinds.length).map((_, index) => values[kinds[index]]);
  }
}

/** The functions that only look up prices, each with the size of the grid that those lie beside. */
const LOOK_UPS = new WeakMap<Cost, { prices: Prices; width: number; height: number }>();

/** Prices as a function of a point. `origin` matters only to those who call it. */
export function costIn(grid: Grid, prices: Prices, origin: Origin = "bottom-left"): Cost {
  const cost: Cost = (point) => prices.at(indexAt(grid, point, origin));
  LOOK_UPS.set(cost, { prices, width: grid.width, height: grid.height });
  return cost;
}

/**
 * The prices behind a `cost` that `costIn` made, which must not be changed. They belong to cells,
 * walls too, and so hold from either origin. Throws a `RangeError` for a grid of another size.
 */
export function storedPrices(grid: Grid, cost: Cost): Prices | undefined {
  const stored = LOOK_UPS.get(cost);
  if (!stored) return undefined;
  if (stored.width === grid.width && stored.height === grid.height) return stored.prices;
  throw new RangeError(`The cost is for a maze of ${stored.width}x${stored.height}`);
}

/** The prices that `cost` gives, which must not be changed. */
export function pricesOf(grid: Grid, cost: Cost, origin?: Origin): Prices {
  return storedPrices(grid, cost) ?? askPrices(grid, cost, origin);
}

/** Asks `cost` about every open cell. It gets bare points, since freezing a `Point` takes longer than all else. */
export function askPrices(grid: Grid, cost: Cost, origin?: Origin): Prices {
  const prices = new Prices(new Uint8Array(grid.cells.length));
  for (let row = 0; row < grid.height; row++) {
    askRow(prices, grid, grid.index(0, row), flipped(grid, row, origin), cost);
  }
  return prices;
}

/** Terrain lies in patches, so a price is most often that of the cell before, which was checked. */
function askRow(prices: Prices, grid: Grid, first: number, y: number, cost: Cost): void {
  const { cells, width } = grid;
  const { kinds } = prices;
  let known = NaN;
  let kind = 0;
  for (let x = 0; x < width; x++) {
    if (cells[first + x] === WALL) continue;
    const price = cost({ x, y });
    if (price === known) kinds[first + x] = kind;
    else {
      prices.set(first + x, checkedPrice(price, x, y));
      known = prices.areFew ? price : NaN;
      kind = kinds[first + x];
    }
  }
}

/** Throws a `RangeError` that names the cell, unless its price is a finite number above 0. */
export function checkedPrice(price: unknown, x: number, y: number): number {
  if (typeof price === "number" && price > 0 && price < Infinity) return price;
  throw new RangeError(
    `The price of (${x}, ${y}) is ${String(price)}, expected a finite number above 0`,
  );
}

/** A grid as it was read, with the prices that its file gave. */
export interface PricedGrid {
  grid: Grid;
  /** Those of `grid`, where reading has found them already. */
  marks?: Marks;
  /** The price of a point, counted from the bottom left. */
  cost?: Cost;
}

/** A file's prices, as a function to call with points from `origin`. */
export function pricesFrom({ grid, cost }: PricedGrid, origin?: Origin): Cost | undefined {
  return cost && costIn(grid, pricesOf(grid, cost), origin);
}
