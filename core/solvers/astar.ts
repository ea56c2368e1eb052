/**
 * A*: expands first the cell whose route, by an estimate that is never too high, is shortest.
 *
 * @module
 */
import * as codes from "../grid/grid.ts";
import { openDistance, traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { MinHeap } from "../util/min_heap.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { cheapestFirst } from "./dijkstra.ts";
import { GoalBox } from "./goal_box.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = codes;
const { canEnter } = shared;

/**
 * The estimate is the number of moves to the box around the goals. A step changes that by 1 at the
 * most, so it adds 0, 1 or 2 to a route's estimated length. Three stacks, one for each, therefore
 * keep the frontier in order with no heap. Among equals, the newest cell goes first.
 */
export function astar(search: Search): Outcome {
  const { grid, start, onProgress } = search, { cells, stride } = grid;
  const box = new GoalBox(search);
  if (search.diagonal || search.prices) {
    const least = search.prices?.least ?? 1, diagonal = search.diagonal ?? false;
    return cheapestFirst(
      search,
      new MinHeap(),
      (at) =>
        least * openDistance(box.across(grid.columnOf(at)), box.down(grid.rowOf(at)), diagonal),
    );
  }

  const left = box.left | 0, right = box.right | 0, top = box.top | 0, bottom = box.bottom | 0;
  const stacks = [new IndexList(), new IndexList(), new IndexList()];
  /** `gain` is 1 for a step towards the box, and `loss` 1 for a step away from it. */
  const offer = (next: number, direction: number, gain: number, loss: number): void => {
    if (!canEnter(cells[next])) return;
    const stack = stacks[1 - gain + loss];
    if (stack.length === stack.items.length) makeRoom(stack, cells);
    stack.items[stack.length++] = direction;
    stack.items[stack.length++] = next;
  };

  for (let at = start, visited = 1;;) {
    const row = ((at / stride) | 0) - 1, column = at - (row + 1) * stride;
    offer(at + stride, SOUTH, +(row < top), +(row >= bottom));
    offer(at - 1, WEST, +(column > right), +(column <= left));
    offer(at - stride, NORTH, +(row > bottom), +(row <= top));
    offer(at + 1, EAST, +(column < left), +(column >= right));

    let direction: number;
    do {
      while (stacks[0].length === 0) {
        if (stacks[1].length + stacks[2].length === 0) return { visited };
        stacks.push(stacks.shift()!);
      }
      at = stacks[0].pop();
      direction = stacks[0].pop();
    } while (!canEnter(cells[at]));

    if ((++visited & PROGRESS_MASK) === 0) onProgress?.(visited);
    if (cells[at] === GOAL) return { visited, route: traceBack(grid, start, at, direction) };
    cells[at] = REACHED | direction;
  }
}

/**
 * Drops the entries whose cells were reached by a better way, and grows only if that frees little.
 */
function makeRoom(stack: IndexList, cells: Uint8Array): void {
  const { items, length } = stack;
  stack.length = 0;
  for (let at = 0; at < length; at += 2) {
    if (!canEnter(cells[items[at + 1]])) continue;
    items[stack.length++] = items[at];
    items[stack.length++] = items[at + 1];
  }
  stack.reserve(stack.length);
}
