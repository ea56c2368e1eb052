/**
 * Runs `findGoal` on a maze of any depth. When the call stack is full, every call returns as if it
 * had found the goal, and so notes the way that it came. The search then goes on from the end of
 * that way, with an empty stack. If that fails, it steps back and makes each lost call again.
 *
 * @module
 */
import { CODES, type Grid } from "../grid/grid.ts";
import { routeOf } from "../grid/route.ts";
import { StepStack } from "../util/step_stack.ts";
import { goalFinder, MOST_CALLS, type Notebook } from "./_recursive.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { EMPTY, GOAL, START, VISITED, NORTH, WEST, SOUTH } = CODES;
const canEnter = shared.canEnter;

export function recursive({ grid, start, onProgress }: Search): Outcome {
  const { cells } = grid;
  const path = new StepStack(cells.length);
  const way = new Int32Array(MOST_CALLS + 1);
  const notebook: Notebook = {
    marked: 0,
    onTheWay(at, depth): true {
      way[depth] = at;
      return true;
    },
  };
  const findGoal = goalFinder(cells, grid.stride, notebook);
  const hasMarker = cells[start] === START;
  let at = start;
  cells[start] = EMPTY;
  while (cells[at] !== GOAL) {
    path.prepare();
    if (findGoal(at, 0)) {
      at = follow(grid, way, path);
      onProgress?.(notebook.marked);
    } else if (path.length > 0) {
      at = backUp(grid, path, at);
      // The sides that the lost call had tried are marked, so the new one passes over them.
      cells[at] = EMPTY;
      notebook.marked--;
    } else break;
  }
  if (hasMarker) cells[start] = START;
  if (cells[at] !== GOAL) return { visited: notebook.marked };
  return { visited: notebook.marked + 1, route: routeOf(path, at) };
}

/** Adds the noted way to the path, and returns its end: a goal, or where the stack was full. */
function follow({ cells, stride }: Grid, way: Int32Array, path: StepStack): number {
  let depth = 0;
  while (depth < MOST_CALLS && cells[way[depth]] !== GOAL) {
    const step = way[depth + 1] - way[depth];
    // EAST is 0. A sum, because the processor could not guess which way a branch would go.
    path.push(NORTH * +(step === -stride) + WEST * +(step === -1) + SOUTH * +(step === stride));
    depth++;
  }
  return way[depth];
}

/** Steps back from a dead end, past each lost call that would only mark another one. */
function backUp({ cells, stride, steps }: Grid, path: StepStack, deadEnd: number): number {
  let at = deadEnd - steps[path.pop()];
  while (path.count > 0 && !hasFreeSide(cells, stride, at)) {
    cells[at] = VISITED;
    at -= steps[path.pop()];
  }
  return at;
}

function hasFreeSide(cells: Uint8Array, stride: number, at: number): boolean {
  return canEnter(cells[at + 1]) || canEnter(cells[at - stride]) ||
    canEnter(cells[at - 1]) || canEnter(cells[at + stride]);
}
