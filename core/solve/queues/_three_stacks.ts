import { CODES } from "../../grid/grid.ts";
import { GoalBox } from "../_goal_box.ts";

const { EAST, NORTH, WEST, SOUTH } = CODES;

/** A*'s frontier, in one array. Each stack holds pairs: a direction, and the place that it enters. */
export class ThreeStacks {
  items = new Int32Array(0);
  /** Where in `items` each stack begins, and where its next pair goes. */
  readonly bottoms = new Int32Array(3);
  readonly tops = new Int32Array(3);

  /**
   * Makes room for `count` more items on each stack, which may replace `items`. Where one is full,
   * the pairs are dropped whose second item is no longer `wanted`, so that it seldom has to grow.
   */
  reserve(count: number, wanted: (item: number) => boolean): void {
    const { items, bottoms, tops } = this;
    const share = items.length / 3;
    if (tops.every((top, stack) => top + count <= bottoms[stack] + share)) return;
    let longest = 0;
    bottoms.forEach((bottom, stack) => {
      let top = bottom;
      for (let at = bottom; at < tops[stack]; at += 2) {
        if (!wanted(items[at + 1])) continue;
        items[top++] = items[at];
        items[top++] = items[at + 1];
      }
      tops[stack] = top;
      longest = Math.max(longest, top - bottom);
    });
    const needed = 2 * (longest + count);
    if (needed <= share) return;
    this.items = new Int32Array(3 * needed);
    bottoms.forEach((bottom, stack) => {
      const pairs = items.subarray(bottom, tops[stack]);
      bottoms[stack] = stack * needed;
      this.items.set(pairs, bottoms[stack]);
      tops[stack] = bottoms[stack] + pairs.length;
    });
  }
}

/** The box of these places, in rows of `stride` that count from the first byte. */
export function boxInRows(goals: Iterable<number>, stride: number): GoalBox {
  const rows = { columnOf: (at: number) => at % stride, rowOf: (at: number) => at / stride | 0 };
  return new GoalBox(rows, goals);
}

/** Where the waiting steps lead. */
export function waitingPlaces({ items, bottoms, tops }: ThreeStacks): number[] {
  const isPlace = (_: number, at: number): boolean => at % 2 === 1;
  return [0, 1, 2].flatMap((
    stack,
  ) => [...items.subarray(bottoms[stack], tops[stack]).filter(isPlace)]);
}

/**
 * Stacks the steps from `at` whose bits are `open`. The top of stack 0 changes at every step, so the
 * caller keeps it in a variable: this takes it as `nearest`, and returns its new value.
 */
export function offerSides(
  { items, tops }: ThreeStacks,
  { left, right, top, bottom }: GoalBox,
  nearest: number,
  open: number,
  at: number,
  stride: number,
): number {
  const row = at / stride | 0;
  const column = at - Math.imul(row, stride) | 0;
  nearest = offer(items, tops, nearest, top - row, row - bottom, open, at + stride | 0, SOUTH);
  nearest = offer(items, tops, nearest, column - right, left - column, open, at - 1 | 0, WEST);
  nearest = offer(items, tops, nearest, row - bottom, top - row, open, at - stride | 0, NORTH);
  return offer(items, tops, nearest, left - column, column - right, open, at + 1 | 0, EAST);
}

/**
 * A step towards the box, which is so far `ahead`, goes on stack 0. One along it goes on 1, and one
 * that leaves it `behind` on 2. That seldom changes, so it is a branch. Whether the step is open
 * cannot be predicted, so it is always written, and counts only if it is.
 */
function offer(
  items: Int32Array,
  tops: Int32Array,
  nearest: number,
  ahead: number,
  behind: number,
  open: number,
  next: number,
  direction: number,
): number {
  const size = (open >> direction & 1) << 1;
  if (ahead > 0) {
    items[nearest] = direction;
    items[nearest + 1 | 0] = next;
    return nearest + size | 0;
  }
  const stack = behind >= 0 ? 2 : 1;
  const top = tops[stack];
  items[top] = direction;
  items[top + 1 | 0] = next;
  tops[stack] = top + size;
  return nearest;
}

/** Takes the best pair. Returns where in `items` it is, which is the new `nearest`, or -1 if there is none. */
export function pop({ tops, bottoms }: ThreeStacks, nearest: number): number {
  if (nearest > bottoms[0]) return nearest - 2 | 0;
  tops[0] = nearest;
  return hasRotated(tops, bottoms) ? tops[0] - 2 | 0 : -1;
}

/** Makes the first stack that is not empty stack 0, if there is one. */
function hasRotated(tops: Int32Array, bottoms: Int32Array): boolean {
  if (tops[1] === bottoms[1] && tops[2] === bottoms[2]) return false;
  do {
    rotate(tops);
    rotate(bottoms);
  } while (tops[0] === bottoms[0]);
  return true;
}

function rotate(three: Int32Array): void {
  const first = three[0];
  three[0] = three[1];
  three[1] = three[2];
  three[2] = first;
}
