import { CODES } from "../../grid/grid.ts";
import type { GoalBox } from "../_goal_box.ts";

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

/** Where the waiting steps lead. */
export function waitingPlaces({ items, bottoms, tops }: ThreeStacks): number[] {
  const isPlace = (_: number, at: number): boolean => at % 2 === 1;
  return [0, 1, 2].flatMap((
    stack,
  ) => [...items.subarray(bottoms[stack], tops[stack]).filter(isPlace)]);
}

/** Stacks the steps whose bits are `open`: towards the box on stack 0, along it on 1, away on 2. */
export function offerSides(
  { items, tops }: ThreeStacks,
  { left, right, top, bottom }: GoalBox,
  open: number,
  at: number,
  stride: number,
  column: number,
  row: number,
): void {
  offer(items, tops, 1 - +(row < top) + +(row >= bottom), open, at + stride | 0, SOUTH);
  offer(items, tops, 1 - +(column > right) + +(column <= left), open, at - 1 | 0, WEST);
  offer(items, tops, 1 - +(row > bottom) + +(row <= top), open, at - stride | 0, NORTH);
  offer(items, tops, 1 - +(column < left) + +(column >= right), open, at + 1 | 0, EAST);
}

/** Without a branch: the step is always written, but counts only if it is open. */
function offer(
  items: Int32Array,
  tops: Int32Array,
  stack: number,
  open: number,
  next: number,
  direction: number,
): void {
  const top = tops[stack];
  items[top] = direction;
  items[top + 1 | 0] = next;
  tops[stack] = top + ((open >> direction & 1) << 1);
}

/** Takes the best pair, and returns where in `items` it is, or -1 if there is none. */
export function pop(tops: Int32Array, bottoms: Int32Array): number {
  while (tops[0] === bottoms[0]) {
    if (tops[1] === bottoms[1] && tops[2] === bottoms[2]) return -1;
    rotate(tops);
    rotate(bottoms);
  }
  tops[0] -= 2;
  return tops[0];
}

function rotate(three: Int32Array): void {
  const first = three[0];
  three[0] = three[1];
  three[1] = three[2];
  three[2] = first;
}
