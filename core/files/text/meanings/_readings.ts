/** The readings that a sheet's symbols allow: which is wall, which floor, and which the ends. @module */
import { EMPTY, GOAL, START, WALL } from "../../../grid/grid.ts";
import { canBeNamed, parseLegend } from "../../legend.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import { type Dialect, DIALECTS, familiarCell, USUAL_FLOOR, USUAL_WALL } from "./_usual.ts";

/** The cell that each symbol stands for. */
export type Meanings = Map<string, number>;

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
  /** The meanings that it began with: those that were given, and its dialect's. */
  fixed: Meanings;
  dialect?: Dialect;
}

/** Each choice of walls costs a flood, and each of ends a score, so only so many are tried. */
const MOST_CONTRARY = 3;
const MOST_MARKERS = 8;

/** Those that agree with the `given` meanings. Where the sheet looks like a dialect, the others swap its walls and floor. */
export function readingsOf(census: Census, given: Meanings): Reading[] {
  const dialect = DIALECTS.find((dialect) => isSpokenBy(dialect, census, given));
  if (!dialect) return [...readingsWith(census, given)];
  const usual = parseLegend(dialect.legend);
  const others = census.tallies.map(({ symbol }) => symbol).filter((symbol) => !usual.has(symbol));
  // With no other symbol to be an end, S and G are what they always are.
  const hasOnlyOurs = others.every((symbol) => /^[SGP]$/.test(symbol));
  const known = hasOnlyOurs ? new Map([...parseLegend("start=S,goal=G"), ...given]) : given;
  const items = dialect.isGame
    ? others.filter(canBeNamed).map((symbol) => [symbol, EMPTY] as const)
    : [];
  const fixed = new Map([...usual, ...dialect.isGame ? [...items, ...given] : known]);
  const spoken = Array.from(readingsWith(census, fixed), (reading) => ({ ...reading, dialect }));
  const [{ walls: [wall], floor: usualFloor }] = spoken;
  const swapped = [...readingsWith(census, known)].filter(({ walls, floor }) =>
    floor === wall && (walls.length > 0 || !usualFloor)
  );
  return wall ? [...spoken, ...swapped] : spoken;
}

function isSpokenBy(
  { legend, needs = [], isGame, hasCorners }: Dialect,
  census: Census,
  given: Meanings,
): boolean {
  const meanings = parseLegend(legend);
  const isOverruled = [...given].some(([symbol, cell]) =>
    meanings.has(symbol) ? meanings.get(symbol) !== cell : cell === WALL
  );
  if (isOverruled || needs.some((symbols) => census.count(symbols) === 0)) return false;
  if (isGame) return census.count("P") === 1 && census.count("S#█") === 0;
  const terrain = census.tallies.filter(({ symbol }) => !isMarker(symbol) && !given.has(symbol));
  const [first, second, third] = terrain;
  if (hasCorners && third) return false;
  // In a small maze, a marker may be as common as the floor.
  const bulk = second?.count > (third?.count ?? RARE) ? [first, second] : terrain.slice(0, 1);
  const isFramedByOther = census.tallies.some((tally) =>
    !meanings.has(tally.symbol) && tally.symbol !== "G" && census.frames(tally)
  );
  return !isFramedByOther && bulk.every(({ symbol }) => meanings.has(symbol));
}

function isMarker(symbol: string): boolean {
  return familiarCell(symbol) === START || familiarCell(symbol) === GOAL;
}

/** The symbols that could be an end. A floor may be rare too, in a small maze. */
function markersOf({ tallies }: Census): Tally[] {
  const couldBe = ({ symbol, count }: Tally): boolean => {
    if (count > RARE) return isMarker(symbol) && count < tallies[1]?.count;
    return canBeNamed(symbol) && familiarCell(symbol) !== EMPTY;
  };
  return tallies.filter(couldBe).slice(-MOST_MARKERS);
}

function* readingsWith(census: Census, fixed: Meanings): Generator<Reading> {
  const holders = (cell: number): Tally[] =>
    census.tallies.filter(({ symbol }) => fixed.get(symbol) === cell);
  const free = census.tallies.filter(({ symbol }) => !fixed.has(symbol));
  const markers = markersOf(census).filter((tally) => free.includes(tally));
  const hasWall = [...fixed.values()].includes(WALL);
  for (const mains of hasWall ? [holders(WALL)] : mainWalls(free)) {
    for (const { solid, isContrary } of furtherWalls(free, mains, holders(EMPTY))) {
      const walls = [...mains, ...solid];
      const open = markers.filter((tally) => !walls.includes(tally));
      // Two of a familiar start are still a start, so that the second can be named as the fault.
      const starts = open.filter(({ symbol, count }) =>
        count === 1 || familiarCell(symbol) === START
      );
      const goals = open.filter(({ symbol, count }) =>
        count === 1 || familiarCell(symbol) !== START
      );
      for (const start of endChoices(holders(START), starts)) {
        for (const goal of endChoices(holders(GOAL), goals.filter((tally) => tally !== start))) {
          const rest = free.filter((tally) => ![start, goal, ...mains].includes(tally));
          const floor = floorOf(rest.filter((tally) => !solid.includes(tally)), holders(EMPTY));
          const extras = rest.filter((tally) => tally !== floor);
          yield { walls, floor, start, goal, extras, isContrary, fixed };
        }
      }
    }
  }
}

function endChoices([given]: Tally[], others: Tally[]): (Tally | undefined)[] {
  return given ? [given] : [undefined, ...others];
}

/** A symbol that was given as open is the floor, unless a usual one is commoner. */
function floorOf(free: Tally[], [given]: Tally[]): Tally | undefined {
  const floor = floorAmong(free);
  const isCommoner = floor && given && floor.count > given.count && USUAL_FLOOR.test(floor.symbol);
  return !given || isCommoner ? floor : given;
}

/** The commonest, unless a familiar floor is no rarity either, or a usual one is about as common. */
function floorAmong(tallies: Tally[]): Tally | undefined {
  const [commonest] = tallies;
  const isFloor = ({ symbol, count }: Tally): boolean => {
    if (familiarCell(symbol) === EMPTY && count > RARE) return true;
    return USUAL_FLOOR.test(symbol) && (count === commonest.count || commonest.count <= RARE);
  };
  return tallies.find(isFloor) ?? commonest;
}

/** One of the commonest symbols is the wall. Where only one is common, there may be no wall. */
function mainWalls(free: Tally[]): Tally[][] {
  const bulk = free.filter(({ count }) => count > RARE);
  if (bulk.length >= 2) {
    return bulk.filter(({ symbol }, rank) => rank < (USUAL_WALL.test(symbol) ? 4 : 3)).map((
      wall,
    ) => [wall]);
  }
  const candidates = free.filter(({ symbol }, rank) => rank === 0 || USUAL_WALL.test(symbol));
  return [...candidates.map((wall) => [wall]), []];
}

/** Of the symbols beside the main wall and the floor, each is what it looks like, or one is not. */
function* furtherWalls(
  free: Tally[],
  mains: Tally[],
  open: Tally[],
): Generator<{ solid: Tally[]; isContrary: boolean }> {
  const rest = free.filter((tally) => !mains.includes(tally));
  const floor = floorOf(rest, open);
  const others = rest.filter((tally) => tally !== floor && tally.count > RARE);
  const unfamiliar = others.filter(({ symbol }) => familiarCell(symbol) === undefined);
  for (const contrary of [undefined, ...unfamiliar.slice(0, MOST_CONTRARY)]) {
    const solid = others.filter((tally) => looksSolid(tally) !== (tally === contrary));
    yield { solid, isContrary: contrary !== undefined };
  }
}

function looksSolid({ symbol, count, onFrame }: Tally): boolean {
  if (symbol === "|" || familiarCell(symbol) === WALL) return true;
  const couldBeOpen = familiarCell(symbol) !== undefined || USUAL_FLOOR.test(symbol) ||
    /^\d$/.test(symbol);
  return 2 * onFrame > count && !couldBeOpen;
}

export function hasSameWalls(one: Reading, other: Reading): boolean {
  return one.walls.length === other.walls.length &&
    one.walls.every((wall) => other.walls.includes(wall));
}

/** Which of the two is the start makes no difference to the way. */
export function hasSameEnds(one: Reading, other: Reading): boolean {
  const ends = ({ start, goal }: Reading): string => String([start?.byte, goal?.byte].sort());
  return ends(one) === ends(other);
}
