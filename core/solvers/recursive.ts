/** Depth-first search by recursion: east, north, west, south. @module */
import {
  DIRECTION_BITS,
  EAST,
  EMPTY,
  GOAL,
  NORTH,
  REACHED,
  SOUTH,
  VISITED,
  WEST,
} from "../grid.ts";
import { type Outcome, type Search, traceBack } from "./solver.ts";

/** V8's call stack holds about 11,000 frames. Stay well inside it, whoever the caller is. */
const MAX_DEPTH = 2000;

/** One search in progress. */
class Recursion {
  readonly cells: Uint8Array;
  readonly stride: number;
  visited = 1;
  /** The cell where the recursion last stopped, and the direction in which it was entered. */
  stoppedAt = 0;
  stoppedHeading = 0;

  constructor({ grid }: Search) {
    this.cells = grid.cells;
    this.stride = grid.stride;
  }

  /**
   * Steps onto the cell `at`, and says whether the search can stop: because a goal lies this way,
   * or because the call stack is full and `recursive` has to carry on from here.
   */
  findGoal(at: number, heading: number, depth: number): boolean {
    const { cells, stride } = this;
    if (cells[at] === GOAL) return this.stop(at, heading);
    if (cells[at] !== EMPTY) return false;

    cells[at] = REACHED | heading; // On the path for now. The heading is the way back.
    this.visited++;
    if (depth === MAX_DEPTH) return this.stop(at, heading);

    if (this.findGoal(at + 1, EAST, depth + 1)) return true;
    if (this.findGoal(at - stride, NORTH, depth + 1)) return true;
    if (this.findGoal(at - 1, WEST, depth + 1)) return true;
    if (this.findGoal(at + stride, SOUTH, depth + 1)) return true;

    cells[at] = VISITED; // A dead end.
    return false;
  }

  stop(at: number, heading: number): true {
    this.stoppedAt = at;
    this.stoppedHeading = heading;
    return true;
  }
}

/**
 * Runs `findGoal` to any depth. Whenever the recursion has unwound, the cells of its path still
 * hold the way back, so this loop can stand in for each call that was lost. It simply tries all
 * four neighbours again: those that were tried before are no longer `EMPTY`, and fail at once.
 */
export function recursive(search: Search): Outcome {
  const { grid: { cells, steps }, start, onProgress } = search;
  const recursion = new Recursion(search);
  for (let at = start;;) {
    let heading = EAST;
    while (heading <= SOUTH && !recursion.findGoal(at + steps[heading], heading, 0)) heading++;

    if (heading <= SOUTH) {
      at = recursion.stoppedAt;
      if (cells[at] === GOAL) {
        const route = traceBack(search, at, recursion.stoppedHeading);
        return { visited: recursion.visited + 1, route };
      }
      onProgress?.(recursion.visited);
    } else if (at === start) {
      return { visited: recursion.visited };
    } else {
      const back = steps[cells[at] & DIRECTION_BITS];
      cells[at] = VISITED;
      at -= back;
    }
  }
}
