/**
 * Dijkstra's algorithm for straight steps and a few prices. A price is that of entering a cell, from
 * whichever side. So the first offer that a cell gets is its best, and it is marked there and then.
 *
 * @module
 */
import { CODES, type Grid } from "../grid/grid.ts";
import type { Prices } from "../grid/prices.ts";
import { traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { type StepQueue, StepQueues } from "../util/step_queues.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";
import { PROGRESS_MASK } from "../util/progress.ts";

const { GOAL, EAST, NORTH, WEST, SOUTH } = CODES;
const isBesideGoal = shared.isBesideGoal;
const offerCell = shared.offerCell;

/**
 * Each turn takes all the cells of one cost, marks their neighbours, and then queues those. In loops
 * as simple as these, the processor fetches many cells from memory at once.
 */
export function firstOfferWins({ grid, start, onProgress }: Search, prices: Prices): Outcome {
  const frontier = new StepQueues();
  const queues = prices.values.map((price) => frontier.queueFor(price));
  const taken = new IndexList();
  const offered = new IndexList();
  let best: { goal: number; direction: number; price: number } | undefined;
  const lookForGoal = (at: number): void => {
    for (let direction = 0; direction < 4; direction++) {
      const goal = at + grid.steps[direction];
      const price = frontier.key + prices.at(goal);
      if (grid.cells[goal] !== GOAL || best && best.price <= price) continue;
      best = { goal, direction, price };
    }
  };
  let visited = 1;
  let expanded = 0;
  taken.push(start);
  do {
    markNeighbours(grid, taken, offered, lookForGoal);
    enqueue(offered, frontier.key, prices.kinds, queues);
    visited += offered.length;
    expanded += taken.length;
    if ((visited ^ visited - offered.length) > PROGRESS_MASK) onProgress?.(visited);
  } while (frontier.takeAll(taken) && !(best && best.price <= frontier.key + prices.least));
  if (!best) return { visited };
  const { goal, direction, price } = best;
  return {
    visited: visited + 1,
    expanded,
    route: { ...traceBack(grid, start, goal, direction), price },
  };
}

function markNeighbours(
  grid: Grid,
  taken: IndexList,
  offered: IndexList,
  onGoalBeside: (at: number) => void,
): void {
  offered.length = 0;
  offered.reserve(4 * taken.length);
  const { cells } = grid;
  const { items } = offered;
  const { items: places, length } = taken;
  const stride = grid.stride | 0;
  let tail = 0;
  for (let position = 0; position < length; position++) {
    const at = places[position];
    const east = cells[at + 1 | 0];
    const north = cells[at - stride | 0];
    const west = cells[at - 1 | 0];
    const south = cells[at + stride | 0];
    if (isBesideGoal(east, north, west, south)) onGoalBeside(at);
    tail = offerCell(items, tail, cells, at + 1 | 0, east, EAST);
    tail = offerCell(items, tail, cells, at - stride | 0, north, NORTH);
    tail = offerCell(items, tail, cells, at - 1 | 0, west, WEST);
    tail = offerCell(items, tail, cells, at + stride | 0, south, SOUTH);
  }
  offered.length = tail;
}

/** A cell knows the step that entered it, so the queue need not. */
function enqueue(offered: IndexList, key: number, kinds: Uint8Array, queues: StepQueue[]): void {
  const { items, length } = offered;
  // The prices are all fetched first, into the list's spare room, so that none is waited for.
  offered.reserve(length);
  const fetched = offered.items;
  for (let position = 0; position < length; position++) {
    fetched[length + position] = kinds[items[position]];
  }
  for (let position = 0; position < length; position++) {
    queues[fetched[length + position]].push(key, items[position], 0);
  }
}
