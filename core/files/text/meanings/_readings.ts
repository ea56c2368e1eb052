/** The readings that a sheet's symbols allow: which is wall, which floor, and which the ends. @module */
import { EMPTY, GOAL, START, WALL } from "../../../grid/grid.ts";
import { canBeNamed } from "../../legend.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import { USUAL_FLOOR, USUAL_WALL } from "./_usual.ts";

export interface Reading {
  /** The main wall first. */
  walls: Tally[];
  floor?: Tally;
  start?: Tally;
  goal?: Tally;
  /** The symbols that play none of those parts. They are open, unless `walls` has them. */
  extras: Tally[];
  /** Whether an extra is taken for what it does not look like. */
  isContrary: boolean;
}

/** Each choice of walls costs a flood, and each of ends a score, so only so many are tried. */
const MOST_CONTRARY = 3;
const MOST_MARKERS = 8;

/** The symbols that could be an end. A floor may be rare too, in a small maze. */
export function markersOf({ tallies }: Census, fixed: Map<string, number>): Tally[] {
  const couldBe = ({ symbol, count }: Tally): boolean =>
    fixed.has(symbol)
      ? [START, GOAL].includes(fixed.get(symbol)!)
      : count <= RARE && canBeNamed(symbol) && !" .0".includes(symbol) ||
        symbol === "G" && tallies[1]?.count > count;
  return tallies.filter(couldBe).slice(-MOST_MARKERS);
}

/** `fixed` are the meanings that were given. */
export function* readingsOf(census: Census, fixed: Map<string, number>): Generator<Reading> {
  const holders = (cell: number): Tally[] =>
    census.tallies.filter(({ symbol }) => fixed.get(symbol) === cell);
  const free = census.tallies.filter(({ symbol }) => !fixed.has(symbol));
  const markers = markersOf(census, fixed);
  for (const { walls, mains, isContrary } of wallChoices(free, holders(WALL))) {
    const choices = (cell: number, most: number): (Tally | undefined)[] => {
      const open = markers.filter((tally) => free.includes(tally) && !walls.includes(tally));
      const [given] = holders(cell);
      return given ? [given] : [undefined, ...open.filter(({ count }) => count <= most)];
    };
    for (const start of choices(START, 1)) {
      for (const goal of choices(GOAL, Infinity)) {
        if (start && start === goal) continue;
        const rest = free.filter((tally) => ![start, goal, ...mains].includes(tally));
        const [floor = commonest(rest.filter((tally) => !walls.includes(tally)))] = holders(EMPTY);
        const extras = rest.filter((tally) => tally !== floor);
        yield { walls, floor, start, goal, extras, isContrary };
      }
    }
  }
}

/** Of two that are as common, the more usual floor. */
function commonest(tallies: Tally[]): Tally | undefined {
  const tied = tallies.filter(({ count }) =>
    count === tallies[0].count || count <= RARE && tallies[0].count <= RARE
  );
  return tied.find(({ symbol }) => USUAL_FLOOR.test(symbol)) ?? tallies[0];
}

/** Either of the two commonest symbols may be the wall. Of the others, each is what it looks like, or one is not. */
function* wallChoices(
  free: Tally[],
  given: Tally[],
): Generator<{ walls: Tally[]; mains: Tally[]; isContrary: boolean }> {
  const bulk = free.filter(({ count }) => count > RARE);
  const candidates = free.filter(({ symbol, count }, rank) =>
    USUAL_WALL.test(symbol) ? rank < 4 : rank === 0 || rank < 3 && count > RARE
  );
  const choices = given.length > 0 ? [given] : candidates.map((wall) => [wall]);
  if (given.length === 0 && bulk.length < 2) choices.push([]);
  for (const mains of choices) {
    const others = bulk.filter((tally) => !mains.includes(tally)).slice(1);
    const looksSolid = ({ symbol, count, onFrame }: Tally): boolean =>
      /^[#█|]$/.test(symbol) || 2 * onFrame > count && !USUAL_FLOOR.test(symbol) &&
        !/^\d$/.test(symbol);
    for (const contrary of [undefined, ...others.slice(0, MOST_CONTRARY)]) {
      const solid = others.filter((tally) => looksSolid(tally) !== (tally === contrary));
      yield { walls: [...mains, ...solid], mains, isContrary: contrary !== undefined };
    }
  }
}
