/** What the search is doing in a step. A heading is a call for the cell on that side. */
export type Moment = "start" | "east" | "north" | "west" | "south" | "back" | "goal";

/**
 * `findGoal` as `solvers/recursive.ts` has it, and when a replay lights each line. The function's own
 * text will not do, since a bundler rewrites it. A test holds the two together.
 */
export const LISTING: [line: string, moment?: Moment][] = [
  ["function findGoal(at: number, depth: number): boolean {", "start"],
  ["  if (cells[at] === GOAL) return onTheWay(at, depth);", "goal"],
  ["  if (depth === MOST_CALLS) return onTheWay(at, depth);"],
  ["  cells[at] = PATH;"],
  ["  notebook.marked++;"],
  ["  const found = isFree(at + 1) && findGoal(at + 1, depth + 1) ||", "east"],
  ["    isFree(at - row) && findGoal(at - row, depth + 1) ||", "north"],
  ["    isFree(at - 1) && findGoal(at - 1, depth + 1) ||", "west"],
  ["    isFree(at + row) && findGoal(at + row, depth + 1);", "south"],
  ["  if (found) return onTheWay(at, depth);", "goal"],
  ["  cells[at] = VISITED;", "back"],
  ["  return false;", "back"],
  ["}"],
];
