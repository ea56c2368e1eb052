/** Breadth-first search of rooms. Its queue holds steps: `room << 2 | direction`. @module */
import { Bands, ROWS_IN_BAND } from "../../grid/bands.ts";
import { CODES, hasDirection } from "../../grid/grid.ts";
import { compacted, IndexList } from "../../util/index_list.ts";
import { STEPS_PER_CALL } from "../../util/slices.ts";
import type { Reached, RoomSearch } from "./_kernel.ts";
import * as bytes from "../../grid/packed/room_byte.ts";
import * as kernel from "./_kernel.ts";

const { EAST, NORTH, WEST, SOUTH } = CODES;
const { GOAL_ROOM, MARK } = bytes;
const { ARRIVALS, EXITS_SHIFT, HALVES_SHIFT } = kernel;
const ROWS = ROWS_IN_BAND;

interface State {
  /** What waits is from `head` on. */
  readonly queue: IndexList;
  head: number;
  halves: number;
}

export function wide({ packed: { rooms, across }, start, steps, onProgress }: RoomSearch): Reached {
  const bands = new Bands(rooms, across, ROWS);
  const queue = new IndexList();
  const state: State = { queue, head: 0, halves: 0 };
  steps.forEach((step, side) => {
    if (hasDirection(rooms[start], side)) queue.push(bands.placeOf(start + step) << 2 | side);
  });
  bands.arrange();
  let isFound = false;
  while (!isFound && state.head < queue.length) {
    state.head = compacted(queue, state.head);
    queue.reserve(4 * STEPS_PER_CALL);
    isFound = spread(state, rooms, bands.leap);
    onProgress?.(state.halves >>> 1);
  }
  const [last, ...waiting] = queue.view().subarray(state.head);
  const goal = isFound ? { room: bands.indexOf(last >> 2), heading: last & 3 } : undefined;
  const reached = kernel.tally(state.halves, waiting.map((step) => rooms[step >> 2]), goal);
  bands.restore();
  return reached;
}

/**
 * Takes a slice of steps, and returns true if the next enters a goal. All four ways on are written
 * to the queue, and its tail moves past those that are open: a branch would be mispredicted.
 */
function spread(state: State, rooms: Uint8Array, leap: number): boolean {
  const { items } = state.queue;
  const beyond = leap - 1 | 0;
  const stop = state.head + STEPS_PER_CALL | 0;
  let head = state.head | 0;
  let tail = state.queue.length | 0;
  let halves = 0;
  for (; head < tail && head < stop; head++) {
    const step = items[head];
    const at = step >> 2;
    const room = rooms[at];
    if ((room & MARK) === GOAL_ROOM) break;
    const word = ARRIVALS[(step & 3) << 8 | room];
    rooms[at] = word;
    halves = halves + (word >> HALVES_SHIFT) | 0;
    // From a band's first row, or its last, the step leads on into the next band.
    const row = at & ROWS - 1;
    const above = at - 1 - (beyond & row - 1 >> 31) | 0;
    const below = at + 1 + (beyond & ROWS - 2 - row >> 31) | 0;
    items[tail] = at + ROWS << 2 | EAST;
    tail = tail + (word >> EXITS_SHIFT + EAST & 1) | 0;
    items[tail] = above << 2 | NORTH;
    tail = tail + (word >> EXITS_SHIFT + NORTH & 1) | 0;
    items[tail] = at - ROWS << 2 | WEST;
    tail = tail + (word >> EXITS_SHIFT + WEST & 1) | 0;
    items[tail] = below << 2 | SOUTH;
    tail = tail + (word >> EXITS_SHIFT + SOUTH & 1) | 0;
  }
  state.head = head;
  state.queue.length = tail;
  state.halves += halves;
  return head < tail && head < stop;
}
