/**
 * Jump-point search (Harabor and Grastien): A* that skips over open ground. Of the many equal ways
 * it follows only the one that slants first, and so stops only where a wall forces a turn. Without
 * diagonal steps, upright steps take the place of the slanting ones.
 *
 * @module
 */
import { CODES, type Grid, hasDirection } from "../grid/grid.ts";
import { openDistance, traceBack } from "../grid/route.ts";
import { MinHeap } from "../util/min_heap.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { GoalBox } from "./_goal_box.ts";
import { canEnter, type Outcome, type Search } from "./solver.ts";

const { EMPTY, GOAL, REACHED, VISITED, EAST, WEST, isOpen } = CODES;

export function jps(search: Search): Outcome {
  const { grid, start, onProgress } = search;
  const { cells, steps } = grid;
  const diagonal = search.diagonal ?? false;
  const box = new GoalBox(search.grid, search.goals);
  const frontier = new MinHeap();
  // For each jump point: its cost, or 0 if it is not seen, and the jump that entered it.
  const costs = new Float64Array(cells.length);
  const parents = new Int32Array(cells.length);
  const headings = new Uint8Array(cells.length);
  let at = start;
  let visited = 1;
  for (;;) {
    const onwards = at === start
      ? diagonal ? 0xff : 0x0f
      : directionsFrom(grid, at, headings[at], diagonal);
    for (let direction = 0; direction < 8; direction++) {
      const next = hasDirection(onwards, direction) ? jump(grid, at, direction, diagonal) : 0;
      if (!canEnter(cells[next])) continue;
      const cost = costs[at] + (next - at) / steps[direction] * (direction < 4 ? 1 : Math.SQRT2);
      if (costs[next] !== 0 && costs[next] <= cost) continue;
      [costs[next], parents[next], headings[next]] = [cost, at, direction];
      frontier.push(
        cost + openDistance(box.across(grid.columnOf(next)), box.down(grid.rowOf(next)), diagonal),
        next,
      );
    }
    do {
      if (frontier.size === 0) return { visited };
      at = frontier.pop();
    } while (cells[at] === VISITED);

    if ((++visited & PROGRESS_MASK) === 0) onProgress?.(visited);
    if (cells[at] !== GOAL) {
      cells[at] = VISITED;
      continue;
    }
    const expanded = visited;
    // The cells that were jumped over get the way back too, as every other search leaves it.
    for (let end = at; end !== start; end = parents[end]) {
      for (let cell = end; cell !== parents[end]; cell -= steps[headings[end]]) {
        visited += +(cells[cell] === EMPTY);
        if (cell !== at) cells[cell] = REACHED | headings[end];
      }
    }
    return { visited, expanded, route: traceBack(grid, start, at, headings[at]) };
  }
}

/** The two directions that a slanting jump looks along from each cell, or none for a straight jump. */
function branchesOf(direction: number, diagonal: boolean): [number, number] | undefined {
  if (direction > 3) return [direction & 3, (direction + 1) & 3];
  return diagonal || direction === EAST || direction === WEST ? undefined : [EAST, WEST];
}

/** Whether a wall beside a straight jump has just ended on this `side`. */
function isForced(cells: Uint8Array, at: number, step: number, side: number): boolean {
  return isOpen(cells[at + side]) && !isOpen(cells[at + side - step]);
}

/** The directions, as bits, in which to go on from a jump point. */
function directionsFrom(
  { cells, steps }: Grid,
  at: number,
  heading: number,
  diagonal: boolean,
): number {
  const branches = branchesOf(heading, diagonal);
  if (branches) return 1 << heading | 1 << branches[0] | 1 << branches[1];
  const left = (heading + 1) & 3;
  const right = (heading + 3) & 3;
  let set = 1 << heading;
  if (isForced(cells, at, steps[heading], steps[left])) set |= 1 << left | +diagonal << 4 + heading;
  if (isForced(cells, at, steps[heading], steps[right])) set |= 1 << right | +diagonal << 4 + right;
  return set;
}

/** The next jump point in a direction, or 0, which is a cell of the frame. */
function jump(grid: Grid, at: number, direction: number, diagonal: boolean): number {
  const branches = branchesOf(direction, diagonal);
  if (!branches) return jumpStraight(grid, at, direction);
  while (grid.canStep(at, direction)) {
    at += grid.steps[direction];
    if (
      grid.cells[at] === GOAL || jumpStraight(grid, at, branches[0]) ||
      jumpStraight(grid, at, branches[1])
    ) return at;
  }
  return 0;
}

function jumpStraight({ cells, steps }: Grid, at: number, direction: number): number {
  const step = steps[direction];
  const side = steps[(direction + 1) & 3];
  for (at += step; isOpen(cells[at]); at += step) {
    if (cells[at] === GOAL || isForced(cells, at, step, side) || isForced(cells, at, step, -side)) {
      return at;
    }
  }
  return 0;
}
