/** One search outwards from the goals, which leaves every cell its way to the nearest. @module */
import * as codes from "../grid/grid.ts";
import type { Rules } from "../solvers/solver.ts";
import { MinHeap } from "../util/min_heap.ts";

const { EMPTY } = codes;

export interface Spread {
  /** From each cell to the nearest goal, or infinity. */
  costs: Float64Array;
  /** The step that entered each cell, which is the opposite of the one to take from it. */
  headings: Uint8Array;
}

/** The grid has `EMPTY` for open, and the goals are open. */
export function spread(grid: codes.Grid, goals: number[], rules: Rules): Spread {
  const { length } = grid.cells;
  const field = {
    costs: new Float64Array(length).fill(Infinity),
    headings: new Uint8Array(length),
  };
  for (const goal of goals) field.costs[goal] = 0;
  if (rules.diagonal || rules.prices) spreadByCost(grid, goals, rules, field);
  else spreadByMoves(grid, goals, field);
  return field;
}

function spreadByMoves(
  { cells, steps }: codes.Grid,
  goals: number[],
  { costs, headings }: Spread,
): void {
  const queue = new Int32Array(cells.length + goals.length);
  queue.set(goals);
  let tail = goals.length;
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      const next = at + steps[direction];
      if (cells[next] !== EMPTY || costs[next] !== Infinity) continue;
      costs[next] = costs[at] + 1;
      headings[next] = direction;
      queue[tail++] = next;
    }
  }
}

function spreadByCost(
  grid: codes.Grid,
  goals: number[],
  { diagonal, prices }: Rules,
  { costs, headings }: Spread,
): void {
  const frontier = new MinHeap();
  const directions = diagonal ? 8 : 4;
  for (const goal of goals) frontier.push(0, goal);
  while (frontier.size > 0) {
    const cost = frontier.leastKey;
    const at = frontier.pop();
    if (cost > costs[at]) continue;
    // An agent walks the other way, so it is this cell that it pays to enter.
    const price = prices ? prices.at(at) : 1;
    for (let direction = 0; direction < directions; direction++) {
      const next = at + grid.steps[direction];
      const through = cost + (direction < 4 ? price : price * Math.SQRT2);
      if (!(through < costs[next]) || !grid.canStep(at, direction)) continue;
      headings[next] = direction;
      costs[next] = through;
      frontier.push(through, next);
    }
  }
}
