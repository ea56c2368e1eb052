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
  readonly grid: codes.Grid;
  readonly stack: StepStack;
  at: number;
  visited: number;
}

export function iterative(search: Search): Outcome {
  const { grid, start, onProgress } = search;
  const stack = new StepStack(grid.cells.length);
  const state: State = { grid, stack, at: start, visited: 1 };
  const [advance, cellsPerStep] = isLattice(search) ? [hop, 2] : [walk, 1];
  do {
    stack.prepare();
    onProgress?.(state.visited);
  } while (advance(state, STEPS_PER_CALL));

  const { at: goal, visited } = state;
  return stack.length === 0 ? { visited } : { visited, route: routeOf(stack, goal, cellsPerStep) };
}

/**
 * Steps to the first free neighbour (east, north, west, south), or back where there is none.
 * Returns false when it stands on a goal, or is back at the start with nothing left to try.
 * Each `| 0` tells V8 that a number has 32 bits, which spares a check for overflow.
 */
function walk(state: State, stepsLeft: number): boolean {
  const { grid: { cells, steps }, stack: { newest } } = state, stride = state.grid.stride | 0;
  let at = state.at | 0, visited = state.visited | 0, depth = state.stack.count | 0;
  for (; stepsLeft > 0; stepsLeft--) {
    let direction: number, next: number, cell: number;
    if (canEnter(cell = cells[next = at + 1 | 0])) direction = EAST;
    else if (canEnter(cell = cells[next = at - stride | 0])) direction = NORTH;
    else if (canEnter(cell = cells[next = at - 1 | 0])) direction = WEST;
    else if (canEnter(cell = cells[next = at + stride | 0])) direction = SOUTH;
    else if (depth === 0) break;
    else {
      cells[at] = VISITED;
      at = at - steps[newest[--depth]] | 0;
      continue;
    }
    newest[depth++] = direction;
    at = next;
    visited++;
    if (cell === GOAL) break;
    cells[at] = PATH;
  }
  state.at = at;
  state.visited = visited;
  state.stack.count = depth;
  return stepsLeft === 0;
}

/** `walk` on a lattice, from room to room: the same marks from half the decisions. */
function hop(state: State, stepsLeft: number): boolean {
  const { grid: { cells, steps }, stack: { newest } } = state, stride = state.grid.stride | 0;
  let at = state.at | 0, visited = state.visited | 0, depth = state.stack.count | 0;
  for (; stepsLeft > 0; stepsLeft--) {
    let direction: number, door: number;
    if (cells[door = at + 1 | 0] === EMPTY) direction = EAST;
    else if (cells[door = at - stride | 0] === EMPTY) direction = NORTH;
    else if (cells[door = at - 1 | 0] === EMPTY) direction = WEST;
    else if (cells[door = at + stride | 0] === EMPTY) direction = SOUTH;
    else if (depth === 0) break;
    else {
      const step = steps[newest[--depth]];
      cells[at] = VISITED;
      cells[at - step | 0] = VISITED;
      at = at - step - step | 0;
      continue;
    }
    const room = door - at + door | 0, cell = cells[room];
    visited++;
    if (!canEnter(cell)) {
      cells[door] = VISITED;
      continue;
    }
    newest[depth++] = direction;
    cells[door] = PATH;
    at = room;
    visited++;
    if (cell === GOAL) break;
    cells[at] = PATH;
  }
  state.at = at;
  state.visited = visited;
  state.stack.count = depth;
  return stepsLeft === 0;
}
