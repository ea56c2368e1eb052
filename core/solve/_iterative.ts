/** Depth-first search with an explicit stack. It marks exactly what `recursive` marks. @module */
import { CODES } from "../grid/grid.ts";
import { routeOf } from "../grid/route.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import { StepStack } from "../util/step_stack.ts";
import type { Outcome, Search } from "./solver.ts";
import * as shared from "./solver.ts";

const { GOAL, PATH, VISITED, EAST, NORTH, WEST, SOUTH } = CODES;
const canEnter = shared.canEnter;

/** One search in progress. */
interface State {
  readonly stack: StepStack;
  at: number;
  visited: number;
}

/** Takes so many steps. Returns false on a goal, or back at the start with nothing left to try. */
type Walk = (state: State, stepsLeft: number) => boolean;

export function iterative({ grid, start, onProgress }: Search): Outcome {
  const stack = new StepStack(grid.cells.length);
  const state: State = { stack, at: start, visited: 1 };
  const walk = walker(grid.cells, grid.stride, grid.steps, stack.newest);
  do {
    stack.prepare();
    onProgress?.(state.visited);
  } while (walk(state, STEPS_PER_CALL));

  const { at: goal, visited } = state;
  return stack.length === 0 ? { visited } : { visited, route: routeOf(stack, goal) };
}

/**
 * Steps to the first free neighbour (east, north, west, south), or back where there is none. It is
 * a closure because V8 then compiles the arrays in as constants, in a process's first search.
 * For later ones, they are read once into variables.
 *
 * Each `| 0` tells V8 that a number has 32 bits, which spares a check for overflow. Each branch makes
 * its own step, since looking that up would keep the next one waiting.
 */
function walker(grid: Uint8Array, rowLength: number, sides: Int32Array, stack: Uint8Array): Walk {
  return (state, stepsLeft) => {
    const cells = grid;
    const steps = sides;
    const headings = stack;
    const stride = rowLength | 0;
    let at = state.at | 0;
    let visited = state.visited | 0;
    let depth = state.stack.count | 0;
    for (stepsLeft |= 0; stepsLeft > 0; stepsLeft--) {
      if (canEnter(cells[at + 1 | 0])) {
        headings[depth] = EAST;
        at = at + 1 | 0;
      } else if (canEnter(cells[at - stride | 0])) {
        headings[depth] = NORTH;
        at = at - stride | 0;
      } else if (canEnter(cells[at - 1 | 0])) {
        headings[depth] = WEST;
        at = at - 1 | 0;
      } else if (canEnter(cells[at + stride | 0])) {
        headings[depth] = SOUTH;
        at = at + stride | 0;
      } else if (depth > 0) {
        cells[at] = VISITED;
        depth--;
        at = at - steps[headings[depth]] | 0;
        continue;
      } else break;
      depth = depth + 1 | 0;
      visited = visited + 1 | 0;
      if (cells[at] === GOAL) break;
      cells[at] = PATH;
    }
    state.at = at;
    state.visited = visited;
    state.stack.count = depth;
    return stepsLeft === 0;
  };
}
