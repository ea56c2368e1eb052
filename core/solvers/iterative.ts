/** Depth-first search with an explicit stack. It marks exactly what `recursive` marks. @module */
import * as codes from "../grid/grid.ts";
import { routeOf } from "../grid/route.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import { StepStack } from "../util/step_stack.ts";
import { isLattice } from "./lattice_check.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { EMPTY, GOAL, PATH, VISITED, EAST, NORTH, WEST, SOUTH } = codes;
const { canEnter } = shared;

/** One search in progress. */
interface State {
  readonly stack: StepStack;
  at: number;
  visited: number;
}

/** Takes some steps. Returns false on a goal, or back at the start with nothing left to try. */
type Advance = (state: State, stepsLeft: number) => boolean;

export function iterative(search: Search): Outcome {
  const { grid: { cells, stride, steps }, start, onProgress } = search;
  const stack = new StepStack(cells.length);
  const state: State = { stack, at: start, visited: 1 };
  const [advancer, cellsPerStep] = isLattice(search) ? [hopper, 2] : [walker, 1];
  const advance = advancer(cells, stride, steps, stack.newest);
  do {
    stack.prepare();
    onProgress?.(state.visited);
  } while (advance(state, STEPS_PER_CALL));

  const { at: goal, visited } = state;
  return stack.length === 0 ? { visited } : { visited, route: routeOf(stack, goal, cellsPerStep) };
}

/**
 * Steps to the first free neighbour (east, north, west, south), or back where there is none.
 * Each `| 0` tells V8 that a number has 32 bits, which spares a check for overflow.
 */
function walker(
  cells: Uint8Array,
  stride: number,
  steps: Int32Array,
  headings: Uint8Array,
): Advance {
  return (state, stepsLeft) => {
    let at = state.at | 0;
    let visited = state.visited | 0;
    let depth = state.stack.count | 0;
    for (stepsLeft |= 0; stepsLeft > 0; stepsLeft--) {
      let heading: number;
      if (canEnter(cells[at + 1 | 0])) heading = EAST;
      else if (canEnter(cells[at - stride | 0])) heading = NORTH;
      else if (canEnter(cells[at - 1 | 0])) heading = WEST;
      else if (canEnter(cells[at + stride | 0])) heading = SOUTH;
      else if (depth === 0) break;
      else {
        cells[at] = VISITED;
        at = at - steps[headings[--depth]] | 0;
        continue;
      }
      headings[depth++] = heading;
      at = at + steps[heading] | 0;
      visited++;
      if (cells[at] === GOAL) break;
      cells[at] = PATH;
    }
    state.at = at;
    state.visited = visited;
    state.stack.count = depth;
    return stepsLeft === 0;
  };
}

/** `walker` on a lattice, from room to room: the same marks from half the decisions. */
function hopper(
  cells: Uint8Array,
  stride: number,
  steps: Int32Array,
  headings: Uint8Array,
): Advance {
  return (state, stepsLeft) => {
    let at = state.at | 0;
    let visited = state.visited | 0;
    let depth = state.stack.count | 0;
    for (stepsLeft |= 0; stepsLeft > 0; stepsLeft--) {
      let heading: number;
      if (cells[at + 1 | 0] === EMPTY) heading = EAST;
      else if (cells[at - stride | 0] === EMPTY) heading = NORTH;
      else if (cells[at - 1 | 0] === EMPTY) heading = WEST;
      else if (cells[at + stride | 0] === EMPTY) heading = SOUTH;
      else if (depth === 0) break;
      else {
        const step = steps[headings[--depth]];
        cells[at] = VISITED;
        cells[at - step | 0] = VISITED;
        at = at - step - step | 0;
        continue;
      }
      const door = at + steps[heading] | 0;
      const room = door + steps[heading] | 0;
      const cell = cells[room];
      if (!canEnter(cell)) {
        cells[door] = VISITED;
        visited++;
        continue;
      }
      headings[depth++] = heading;
      cells[door] = PATH;
      at = room;
      visited += 2;
      if (cell === GOAL) break;
      cells[at] = PATH;
    }
    state.at = at;
    state.visited = visited;
    state.stack.count = depth;
    return stepsLeft === 0;
  };
}
