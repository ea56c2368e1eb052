/** Telling a route that is drawn in `X`, as maze-dataset has it, from walls and goals that are. @module */
import { GOAL, START, WALL } from "../../../grid/grid.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import type { Meanings } from "./_readings.ts";
import { leadsFromEndToEnd, surveyTerrain } from "./_terrain.ts";
import { familiarCell } from "./_usual.ts";

/** The symbol of the route, where the walls and both ends have others and it can be no obstacle. */
export function routeOfCrosses(census: Census, given: Meanings): string | undefined {
  const crosses = census.tallies.find(({ symbol }) => /^x$/i.test(symbol) && !given.has(symbol));
  if (!crosses) return undefined;
  const holders = (cell: number): Tally[] =>
    census.tallies.filter(({ symbol }) => (given.get(symbol) ?? familiarCell(symbol)) === cell);
  const walls = holders(WALL);
  const [start] = holders(START);
  const [goal] = holders(GOAL);
  if (!start || !goal || !census.frames(walls[0])) return undefined;
  if (!leadsFromEndToEnd(census, [crosses], { walls, start, goal })) return undefined;

  // On open ground, a row of obstacles may happen to lie between the ends.
  const hasPosts = census.isAmong(census.sheet.grid.index(0, 0), walls[0]);
  const isRoute = hasPosts ||
    crosses.count > RARE && !areJoined(census, [...walls, crosses], start, goal);
  return isRoute ? crosses.symbol : undefined;
}

function areJoined(census: Census, walls: Tally[], start: Tally, goal: Tally): boolean {
  const { regions } = surveyTerrain(census, walls, []);
  return regions.get(census.first(start)) === regions.get(census.first(goal));
}
