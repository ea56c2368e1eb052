/** Where the endpoints of a maze that lacks them are likely to be. @module */
import { findGapPair, gapsAround, wallShareOfBorder } from "./border_gaps.ts";
import { indexAt } from "./coordinates.ts";
import type { ChosenEndpoints, Role } from "./endpoints.ts";
import { flood } from "./flood.ts";
import { EDGE, EMPTY, Grid, isOpen, PATH, WALL } from "./grid.ts";
import { findMarks } from "./marks.ts";

/** Grid indexes for the start and the goal, where the maze has two open cells. */
export function likelyEnds(grid: Grid, chosen: ChosenEndpoints): Record<Role, number> | undefined {
  const { starts, goals, path } = findMarks(grid);
  const { cells } = grid;
  const given = (role: Role): number | undefined =>
    chosen[role] && indexAt(grid, chosen[role], chosen.origin);
  const [marked] = starts;
  const [firstGoal, secondGoal] = goals;
  let start = given("start") ?? marked;
  let goal = given("goal") ?? firstGoal;
  // A lone P is a player, and one symbol may mark both ends.
  if (path === 1) start ??= cells.indexOf(PATH);
  if (start === undefined && goals.length === 2 && !chosen.goal) {
    start = firstGoal;
    goal = secondGoal;
  }
  const known = start ?? goal;
  const gaps = gapsAround(grid).filter((gap) => gap !== start && gap !== goal);
  const from = known ?? farthest(grid, grid.index(grid.width - 1, grid.height - 1), cells);
  if (from === undefined) return undefined;
  // Only a cell that can be reached is worth trying, unless a lone gap is clearly the other end.
  const reached = new Uint8Array(cells.length).fill(WALL);
  let exit = known !== undefined && gaps.length === 1 ? gaps[0] : undefined;
  reached[from] = EMPTY;
  flood(grid, from, (next) => {
    if (!isOpen(cells[next]) || reached[next] === EMPTY) return false;
    if (known !== undefined && gaps.length === 2 && gaps.includes(next)) exit ??= next;
    reached[next] = EMPTY;
    return true;
  });
  const other = exit ?? farthest(grid, from, reached) ?? farthest(grid, from, cells);
  if (other === undefined) return undefined;
  if (start === undefined && goal !== undefined) return { start: other, goal };
  return { start: from, goal: goal ?? other };
}

/** The one of the open `cells` that is the most rows and columns away. */
function farthest(grid: Grid, from: number, cells: Uint8Array): number | undefined {
  const column = grid.columnOf(from);
  const row = grid.rowOf(from);
  let best: number | undefined;
  let most = 0;
  for (let at = 0; at < cells.length; at++) {
    if (!isOpen(cells[at])) continue;
    const distance = Math.abs(grid.columnOf(at) - column) + Math.abs(grid.rowOf(at) - row);
    if (distance > most) [best, most] = [at, distance];
  }
  return best;
}

/** Whether a maze would have two gaps in its border if its walls and open cells were swapped. */
export function hasGapsIfSwapped({ width, height, cells }: Grid): boolean {
  const swapped = cells.map((cell) => cell === EDGE ? EDGE : cell === WALL ? EMPTY : WALL);
  const grid = new Grid(width, height, swapped);
  const open = Math.round((1 - wallShareOfBorder(grid)) * 2 * (width + height - 2));
  return open <= Math.max(2, (width + height) / 10) && width + height > 10 &&
    findGapPair(grid) !== undefined;
}
