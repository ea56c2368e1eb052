/** Where the endpoints of a maze that lacks them are likely to be. @module */
import { findGapPair, gapsAround, openShareOfBorder } from "./border_gaps.ts";
import { indexAt } from "./coordinates.ts";
import type { ChosenEndpoints, Role } from "./endpoints.ts";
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
    [start, goal] = [firstGoal, secondGoal];
  }
  const gaps = gapsAround(grid).filter((gap) => gap !== start && gap !== goal);
  if (gaps.length === 1 && (start ?? goal) !== undefined) {
    [start, goal] = [start ?? gaps[0], goal ?? gaps[0]];
  }

  const farthest = (from: number): number | undefined => {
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
  };
  start ??= farthest(goal ?? grid.index(grid.width - 1, grid.height - 1))!;
  if (start !== undefined) goal ??= farthest(start)!;
  return start === undefined || goal === undefined ? undefined : { start, goal };
}

/** Whether a maze would have two gaps in its border if its walls and open cells were swapped. */
export function hasGapsIfSwapped({ width, height, cells }: Grid): boolean {
  const swapped = cells.map((cell) => cell === EDGE ? EDGE : cell === WALL ? EMPTY : WALL);
  const grid = new Grid(width, height, swapped);
  const open = Math.round(openShareOfBorder(grid) * 2 * (width + height - 2));
  return open <= Math.max(2, (width + height) / 10) && width + height > 10 &&
    findGapPair(grid) !== undefined;
}
