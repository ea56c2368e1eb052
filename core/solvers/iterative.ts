/** Depth-first search with an explicit stack. It marks exactly what `recursive` marks. @module */
import { EAST, EMPTY, GOAL, NORTH, PATH, SOUTH, VISITED, WEST } from "../grid.ts";
import { PROGRESS_MASK } from "../progress.ts";
import { StepStack } from "../step_stack.ts";
import type { Outcome, Search } from "./solver.ts";

function canEnter(cell: number): boolean {
  return cell === EMPTY || cell === GOAL;
}

/** Steps to the first free neighbour (east, north, west, south), or back where there is none. */
export function iterative({ grid, start, onProgress }: Search): Outcome {
  const { cells, stride, steps: offsets } = grid;
  const steps = new StepStack();
  let visited = 1;
  for (let at = start;;) {
    let direction: number;
    if (canEnter(cells[at + 1])) direction = EAST;
    else if (canEnter(cells[at - stride])) direction = NORTH;
    else if (canEnter(cells[at - 1])) direction = WEST;
    else if (canEnter(cells[at + stride])) direction = SOUTH;
    else if (steps.length === 0) return { visited };
    else {
      cells[at] = VISITED;
      at -= offsets[steps.pop()];
      continue;
    }

    steps.push(direction);
    at += offsets[direction];
    if ((++visited & PROGRESS_MASK) === 0) onProgress?.(visited);
    if (cells[at] === GOAL) {
      return { visited, route: { goal: at, steps, lastFirst: false, diagonals: 0 } };
    }
    cells[at] = PATH;
  }
}
