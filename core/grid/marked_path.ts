/** Whether the `PATH` cells of a maze are one walk from its start to a goal. @module */
import { flood } from "./flood.ts";
import { DIRECTION_BITS, GOAL, type Grid, PATH, REACHED, START } from "./grid.ts";
import { type Route, traceBack } from "./route.ts";

/** A walk that takes in every `PATH` cell once, or why there is none, or that it is not known. */
export type Verdict =
  | { valid: true; route: Route }
  | { valid: false | null; reason: Reason };

/** What is wrong, in words, given how to name a cell. */
export type Reason = (placeOf: (index: number) => string) => string;

/** The steps that the search may take beyond those of a walk that never goes wrong. */
const SPARE_STEPS = 2_000_000;

const STRAIGHT_ORDERS = ordersOf([0, 1, 2, 3]);

/** Checks the `count` path cells of a grid that has its `START` at `start`, and its `GOAL`s. */
export function checkMarkedPath(
  grid: Grid,
  start: number,
  count: number,
  diagonal: boolean,
): Verdict {
  const directions = diagonal ? 8 : 4;
  const reason = findBreak(grid, start, directions) ?? findSpur(grid, directions);
  if (reason) return { valid: false, reason };
  const usual = [0, 1, 2, 3, 4, 5, 6, 7].slice(0, directions);
  // In the order that a depth-first search took its neighbours, its path needs no wrong step.
  for (const order of diagonal ? [usual] : STRAIGHT_ORDERS) {
    const verdict = findWalk(grid.clone(), start, count, order, 0);
    if (verdict.valid !== null) return verdict;
  }
  const flooded = (diagonal ? undefined : findImbalance(grid, start, count)) ??
    findSplit(grid, directions);
  return flooded
    ? { valid: false, reason: flooded }
    : findWalk(grid.clone(), start, count, usual, SPARE_STEPS);
}

function ordersOf(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest])
  );
}

/** On a chessboard, a walk changes colour at every step. */
function findImbalance(grid: Grid, start: number, count: number): Reason | undefined {
  const colourOf = (at: number): number => (grid.columnOf(at) + grid.rowOf(at)) % 2;
  let unlikeStart = 0;
  let hasGoal = false;
  grid.cells.forEach((cell, at) => {
    if (cell === PATH) unlikeStart += colourOf(at) ^ colourOf(start);
    else if (cell === GOAL) hasGoal ||= colourOf(at) === (colourOf(start) + count + 1) % 2;
  });
  if (hasGoal && unlikeStart === Math.ceil(count / 2)) return undefined;
  return () => "no single walk takes in every mark: on a chessboard, too many are of one colour";
}

/** A walk does not come back through its start, so the marks must hang together without it. */
function findSplit(grid: Grid, directions: number): Reason | undefined {
  const cells = grid.cells.slice();
  const first = cells.indexOf(PATH);
  cells[first] = REACHED;
  flood(grid, first, (next, from, direction) => {
    if (cells[next] !== PATH || !grid.canStep(from, direction)) return false;
    cells[next] = REACHED;
    return true;
  }, directions);
  const stray = cells.indexOf(PATH);
  if (stray < 0) return undefined;
  return (place) => `no single walk takes in every mark: it forks at the start, to ${place(stray)}`;
}

/** How many cells that a walk could use are one step from `at`. */
function linksOf(grid: Grid, at: number, directions: number): number {
  let links = 0;
  for (let direction = 0; direction < directions; direction++) {
    const cell = grid.cells[at + grid.steps[direction]];
    const isMarked = cell === PATH || cell === GOAL || cell === START;
    if (isMarked && grid.canStep(at, direction)) links++;
  }
  return links;
}

function findBreak(grid: Grid, start: number, directions: number): Reason | undefined {
  const cells = grid.cells.slice();
  let touchesGoal = false;
  const farthest = flood(grid, start, (next, from, direction) => {
    if (!grid.canStep(from, direction)) return false;
    touchesGoal ||= cells[next] === GOAL;
    if (cells[next] !== PATH) return false;
    cells[next] = REACHED;
    return true;
  }, directions);
  if (!touchesGoal) return (place) => `the path breaks off at ${place(farthest)}`;
  const stray = cells.indexOf(PATH);
  if (stray >= 0) return (place) => `the mark at ${place(stray)} is not joined to the path`;
}

function findSpur(grid: Grid, directions: number): Reason | undefined {
  for (let at = grid.cells.indexOf(PATH); at >= 0; at = grid.cells.indexOf(PATH, at + 1)) {
    if (linksOf(grid, at, directions) < 2) {
      return (place) => `the path has a dead end at ${place(at)}`;
    }
  }
}

/**
 * Real paths touch themselves, so the walk has to be searched for, trying directions in `order`.
 * The walker's own cell is marked `START`.
 */
function findWalk(
  grid: Grid,
  start: number,
  count: number,
  order: number[],
  spareSteps: number,
): Verdict {
  const { cells, steps } = grid;
  const directions = order.length;
  const strandsNeighbour = (left: number): boolean => {
    for (let direction = 0; direction < directions; direction++) {
      const next = left + steps[direction];
      if (cells[next] === PATH && linksOf(grid, next, directions) < 2) return true;
    }
    return false;
  };

  let at = start;
  let heading = 0;
  let tried = 0;
  let taken = 0;
  let mostTaken = 0;
  let farthest = start;
  for (let budget = count + 1 + spareSteps; budget > 0;) {
    const wanted = taken === count ? GOAL : PATH;
    while (
      tried < directions &&
      !(cells[at + steps[order[tried]]] === wanted && grid.canStep(at, order[tried]))
    ) {
      tried++;
    }
    if (tried < directions) {
      const from = at;
      cells[from] = REACHED | heading;
      heading = order[tried];
      at += steps[heading];
      if (wanted === GOAL) return { valid: true, route: traceBack(grid, start, at, heading) };
      cells[at] = START;
      if (++taken > mostTaken) [mostTaken, farthest] = [taken, at];
      tried = strandsNeighbour(from) ? directions : 0;
      budget--;
    } else if (at === start) {
      const reason: Reason = (place) =>
        `no single walk takes in every mark: it forks or loops near ${place(farthest)}`;
      return { valid: false, reason };
    } else {
      cells[at] = PATH;
      at -= steps[heading];
      tried = order.indexOf(heading) + 1;
      heading = cells[at] & DIRECTION_BITS;
      cells[at] = START;
      taken--;
    }
  }
  return { valid: null, reason: () => "the path touches itself too often to be checked" };
}
