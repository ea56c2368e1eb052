/**
 * Dijkstra's algorithm for straight steps and a few prices. A price is that of entering a cell, from
 * whichever side. So the first offer that a cell gets is its best, and it is marked there and then.
 *
 * @module
 */
import { bandRowsFor, Bands } from "../grid/bands.ts";
import { CODES } from "../grid/grid.ts";
import type { Prices } from "../grid/prices.ts";
import { traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { PriceQueues } from "./queues/_price_queues.ts";
import type { Outcome, Search } from "./solver.ts";
import * as priced from "./_priced_cells.ts";
import * as shared from "./solver.ts";

const { GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = CODES;
const { KIND_BITS, PRICED } = priced;
const isBesideGoal = shared.isBesideGoal;

/** The cells that one turn reaches, as pairs: a place, and the kind of its price. */
type Offers = IndexList;

/**
 * Each turn takes all the cells of one cost, marks their neighbours, and then queues those. In loops
 * as simple as these, the processor fetches many cells from memory at once.
 */
export function firstOfferWins(
  { grid, start, onProgress }: Search,
  prices: Prices,
  bandRows = bandRowsFor(grid),
): Outcome {
  const { cells, steps } = grid;
  const bands = new Bands(cells, grid.stride, bandRows);
  const frontier = new PriceQueues(prices.values);
  const taken = new IndexList();
  const offers: Offers = new IndexList();
  let best: { goal: number; direction: number; price: number } | undefined;
  const markWithCare = (at: number, tail: number): number => {
    for (let direction = 0; direction < 4; direction++) {
      const index = bands.indexOf(at) + steps[direction];
      const next = bands.placeOf(index);
      tail = offer(offers.items, tail, cells, next, cells[next], direction);
      if (cells[next] !== GOAL) continue;
      const price = frontier.key + prices.at(index);
      if (!best || price < best.price) best = { goal: index, direction, price };
    }
    return tail;
  };
  let visited = 1;
  let expanded = 0;
  taken.push(bands.placeOf(start));
  priced.putKindsIn(cells, prices.kinds);
  bands.arrange();
  try {
    do {
      markNeighbours(cells, bands, taken, offers, markWithCare);
      frontier.addAll(offers);
      const before = visited;
      visited += offers.length / 2;
      expanded += taken.length;
      if ((visited ^ before) > PROGRESS_MASK) onProgress?.(visited);
    } while (frontier.takeAll(taken) && !(best && best.price <= frontier.key + prices.least));
  } finally {
    bands.restore();
    priced.takeKindsOut(cells);
  }
  if (!best) return { visited };
  const { goal, direction, price } = best;
  return {
    visited: visited + 1,
    expanded,
    route: { ...traceBack(grid, start, goal, direction), price },
  };
}

/** `markWithCare` does the same for a place beside a goal, or where the bands end. */
function markNeighbours(
  cells: Uint8Array,
  bands: Bands,
  { items: places, length }: IndexList,
  offers: Offers,
  markWithCare: (at: number, tail: number) => number,
): void {
  offers.length = 0;
  offers.reserve(8 * length);
  const { items } = offers;
  const rows = bands.rows | 0;
  const lastRow = rows - 1 | 0;
  const beyond = bands.leap - 1 | 0;
  const regular = bands.regular | 0;
  let tail = 0;
  for (let position = 0; position < length; position++) {
    const at = places[position];
    if (at >= regular) {
      tail = markWithCare(at, tail);
      continue;
    }
    const above = at - 1 - (beyond & 0 - +((at & lastRow) === 0)) | 0;
    const below = at + 1 + (beyond & 0 - +((at & lastRow) === lastRow)) | 0;
    const east = cells[at + rows | 0];
    const north = cells[above];
    const west = cells[at - rows | 0];
    const south = cells[below];
    if (isBesideGoal(east, north, west, south)) {
      tail = markWithCare(at, tail);
      continue;
    }
    tail = offer(items, tail, cells, at + rows | 0, east, EAST);
    tail = offer(items, tail, cells, above, north, NORTH);
    tail = offer(items, tail, cells, at - rows | 0, west, WEST);
    tail = offer(items, tail, cells, below, south, SOUTH);
  }
  offers.length = tail;
}

/** Whether a cell is free cannot be predicted, so this writes always, and moves the tail only if it was. */
function offer(
  items: Int32Array,
  tail: number,
  cells: Uint8Array,
  next: number,
  cell: number,
  direction: number,
): number {
  const kind = cell ^ PRICED;
  const free = kind - KIND_BITS - 1 >> 31;
  cells[next] = cell ^ free & (cell ^ REACHED ^ direction);
  items[tail] = next;
  items[tail + 1 | 0] = kind;
  return tail + (free & 2) | 0;
}
