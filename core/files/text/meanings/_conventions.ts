/**
 * The meanings that need no search: the product's own, and those of well-known kinds of file. Where
 * these explain every symbol they stand, so that what a release read is always read the same way.
 *
 * @module
 */
import { flood } from "../../../grid/flood.ts";
import { EMPTY, GOAL, PATH, START, VISITED, WALL } from "../../../grid/grid.ts";
import { printable, quoted } from "../../../messages/wording.ts";
import { type Census, RARE, roleOf, type Tally, UNDECODED } from "./_census.ts";
import { USUAL_FLOOR } from "./_usual.ts";

export interface Meanings {
  /** A symbol that is not here has no known meaning. */
  cells: Map<string, number>;
  /** Whether it runs from the top left to the bottom right, where it has no markers. */
  corners?: boolean;
  note?: string;
}

/** What is known before the symbols are looked at. */
export interface Given {
  legend: Map<string, number>;
  invert?: boolean;
  /** Symbols that are known to be walls, as are the strokes of line art. */
  walls?: string[];
  /** Whether several different bytes could not be decoded, and so are one symbol by mistake. */
  isGarbled: boolean;
}

const SOLID = "#█";
const OWN = " #.SGP";

/** In either letter case, all at once. */
function meaning(cell: number, symbols: string): [string, number][] {
  return [...symbols + symbols.toLowerCase()].map((symbol) => [symbol, cell]);
}

const MARKERS = [...meaning(START, "SA"), ...meaning(GOAL, "GEFB")];
const MARKS = [...meaning(EMPTY, " \xa0"), ...meaning(VISITED, "."), ...meaning(PATH, "P+*")];

/** The product's own symbols, and those that other programs use beside them. */
export function ownMeanings(): Meanings {
  return { cells: new Map([...MARKS, ...MARKERS, ...meaning(WALL, SOLID)]) };
}

export function isOwn({ tallies }: Census): boolean {
  return tallies.every(({ symbol }) => OWN.includes(symbol) && symbol.length === 1);
}

/** Whether nothing but the symbols themselves says which is the wall. */
export function isGuess(census: Census, { legend, invert, walls }: Given): boolean {
  const namesTerrain = [...legend.values()].some((cell) => cell === WALL || cell === EMPTY);
  return !walls && !invert && !namesTerrain && !isOwn(census);
}

/** A legend has the last word. */
export function byConvention(
  census: Census,
  { legend, invert, walls, isGarbled }: Given,
): Meanings {
  const named = [...legend.values()].includes(WALL);
  const game = walls || named ? undefined : pacman(census) ?? soLong(census);
  const meanings = walls
    ? { cells: new Map([...MARKS, ...MARKERS, ...walls.map((wall) => [wall, WALL] as const)]) }
    : game ?? byBulk(census, legend, named);
  const { cells } = meanings;
  for (const { symbol } of game ? census.tallies : []) {
    if (!cells.has(symbol) && printable(symbol) === symbol) cells.set(symbol, EMPTY);
  }
  for (const [symbol, cell] of invert ? cells : []) {
    if (cell === WALL) cells.set(symbol, EMPTY);
    else if (cell === EMPTY || cell === VISITED) cells.set(symbol, WALL);
  }
  if (!game) withdrawDoubtful(cells, census, legend);
  if (isGarbled) cells.delete(UNDECODED);
  for (const [symbol, cell] of legend) cells.set(symbol, cell);
  return meanings;
}

/** Walls that hang together as corridors do are at least so many, and so much of the sheet. */
const FEWEST_CORRIDORS = 7;
const LEAST_CORRIDORS = 0.25;
const JOINED = 0.8;

/** Whether the `stated` ends of bare ones and zeros are on walls, or the floor is a frame round walls that are like corridors. */
export function seemsSwapped(
  census: Census,
  given: Given,
  { cells }: Meanings,
  stated: number[][],
): boolean {
  const [wall, floor] = [[WALL], [EMPTY, VISITED]].map((kinds) =>
    census.tallies.find(({ symbol }) => kinds.includes(cells.get(symbol)!))
  );
  if (!wall || !floor || !isGuess(census, given)) return false;
  const { grid } = census.sheet;
  const isOnWall = (at: number): boolean => grid.cells[at] === wall.byte;
  // The first two count from 0, in either order.
  const pairs = stated.slice(0, 2);
  const isUnmarked = census.tallies.length === 2 && census.count("01") === grid.width * grid.height;
  const isBarred = isUnmarked && pairs.every((ends) => ends.some(isOnWall)) &&
    pairs.some((ends) => ends.every(isOnWall));
  if (
    isBarred && (!census.frames(wall.symbol) || pairs[0].every((at) => census.isAmong(at, wall)))
  ) return true;
  const least = Math.max(FEWEST_CORRIDORS, LEAST_CORRIDORS * grid.width * grid.height);
  if (!census.frames(floor.symbol) || wall.count < least) return false;

  const passable = census.tallies.filter(({ symbol }) =>
    [WALL, START, GOAL].includes(cells.get(symbol)!)
  ).map(({ byte }) => byte);
  const unseen = grid.cells.slice();
  let reached = 0;
  flood(grid, census.first(wall), (next) => {
    if (!passable.includes(unseen[next])) return false;
    reached += +(unseen[next] === wall.byte);
    unseen[next] = floor.byte;
    return true;
  });
  return reached >= JOINED * wall.count;
}

function pacman(census: Census): Meanings | undefined {
  if (census.count(SOLID) > 0 || census.count("%") <= census.count("*Xx")) return undefined;
  // With a start or an exit of the usual kind, "%" is just a wall.
  if (census.count("SAEBF") > 0) return undefined;
  return {
    cells: new Map([...meaning(WALL, "%"), ...meaning(START, "P"), ...meaning(GOAL, ".")]),
    note: 'read as a Pacman layout: "%" is a wall, "P" the start and each "." a goal',
  };
}

function soLong(census: Census): Meanings | undefined {
  if (!census.frames("1") || census.count("P") !== 1 || census.count("E") === 0) return undefined;
  if (census.count("0C") === 0 || census.count("S") > 0) return undefined;
  return {
    cells: new Map([["1", WALL], ["P", START], ["E", GOAL]]),
    note: 'read as a so_long map: "1" is a wall, "P" the start, "E" the goal and all else open',
  };
}

/** Goes by the two symbols that make up most of the maze. */
function byBulk(census: Census, legend: Map<string, number>, wallIsNamed: boolean): Meanings {
  const bulk = census.tallies.filter(({ symbol }) => !roleOf(symbol));
  const symbols = bulk.map(({ symbol }) => symbol);
  const total = bulk.reduce((sum, { count }) => sum + count, 0);
  const only = (both: string): boolean =>
    symbols.length === 2 && symbols.every((symbol) => both.includes(symbol));
  const meanings = ownMeanings();
  const { cells } = meanings;

  if (!wallIsNamed && (only("X*") && !census.isWalk("*") || only("@-"))) {
    const [wall, floor] = symbols.includes("X") ? "X*" : "@-";
    cells.set(wall, WALL).set(floor, EMPTY);
    return { cells, corners: true, note: pairNote(wall, floor) };
  }
  const pair = bulk.length > 1 && bulk[0].count + bulk[1].count >= 0.85 * total
    ? wallAndFloor(bulk[0], bulk[1], census, legend)
    : undefined;
  const digits = census.count([..."01"].filter((digit) => !legend.has(digit)).join(""));
  const unnamed = bulk.reduce(
    (sum, { symbol, count }) => legend.has(symbol) ? sum : sum + count,
    0,
  );
  if (
    pair ? pair.join("") === "10" : 2 * digits > unnamed
  ) {
    return { cells: new Map([...MARKERS, ["0", EMPTY], ["1", WALL]]) };
  }
  if (pair) {
    const [wall, floor] = pair;
    const usual = SOLID.includes(wall) || /^[*X]$/i.test(wall);
    if (floor !== ".") cells.set(floor, EMPTY);
    if (!wallIsNamed && !SOLID.includes(wall) && census.count(SOLID) <= RARE) {
      for (const solid of SOLID) cells.delete(solid);
      cells.set(wall, WALL);
    }
    if (!(usual && " .".includes(floor)) && !legend.has(wall) && !legend.has(floor)) {
      meanings.note = pairNote(wall, floor);
    }
  }
  if (!wallIsNamed && census.count(SOLID) === 0 && (!pair || /^[*X]$/i.test(pair[0]))) {
    starsOrCrosses(meanings, census);
  }
  return meanings;
}

function pairNote(wall: string, floor: string): string {
  return `read ${quoted(wall)} as walls and ${quoted(floor)} as open cells`;
}

function wallAndFloor(
  a: Tally,
  b: Tally,
  census: Census,
  legend: Map<string, number>,
): [string, string] | undefined {
  const isFloor = ({ symbol }: Tally): boolean =>
    legend.has(symbol) ? legend.get(symbol) === EMPTY : USUAL_FLOOR.test(symbol);
  // Of two that look like floors, the one that makes a frame is the wall.
  const canBeWall = (tally: Tally): boolean =>
    isFloor(tally) || /^[P+]$/i.test(tally.symbol)
      ? !" .".includes(tally.symbol) && census.frames(tally.symbol) && !census.isWalk(tally.symbol)
      : tally.count > RARE || "#█1".includes(tally.symbol);
  const [wall, floor] = isFloor(b) && canBeWall(a) ? [a, b] : [b, a];
  return isFloor(floor) && canBeWall(wall) ? [wall.symbol, floor.symbol] : undefined;
}

/** Where there is no "#", the walls are "*" or "X". With both, the stars may be a path. */
function starsOrCrosses(meanings: Meanings, census: Census): void {
  const stars = census.count("*");
  const crosses = census.count("Xx");
  const most = Math.max(stars, crosses);
  for (const symbol of stars >= crosses ? "*Xx" : "Xx") {
    // A cross or two among many stars are markers.
    const count = census.count(symbol);
    if (count > RARE || count === most || most <= 4 * RARE) meanings.cells.set(symbol, WALL);
  }
  if (stars > 0 && stars < crosses) meanings.note = 'read "X" as walls and "*" as a path';
}

/** Takes back each usual meaning that the evidence is against. The symbol is then unknown. */
function withdrawDoubtful(
  cells: Map<string, number>,
  census: Census,
  legend: Map<string, number>,
): void {
  const present = (...kinds: number[]): Tally[] =>
    census.tallies.filter(({ symbol }) => kinds.includes(legend.get(symbol) ?? cells.get(symbol)!));
  const hasWall = present(WALL).length > 0;
  const hasFloor = present(EMPTY, VISITED).length > 0;
  const own = isOwn(census);
  const area = census.sheet.grid.width * census.sheet.grid.height;

  for (const { symbol, count } of present(START, GOAL, PATH, VISITED)) {
    const isMark = cells.get(symbol) === PATH;
    const makesFrame = census.frames(symbol) &&
      (hasWall ? !own && symbol !== "." : census.count(" ") > 0 && symbol !== "G" || !own);
    const isBulk = !own && count > RARE &&
      (isMark ? !hasFloor : roleOf(symbol) && !/g/i.test(symbol) && 5 * count > area);
    const isAstray = isMark && !/p/i.test(symbol) && !legend.has(symbol) &&
      !census.hasMarkAtStart();
    if ((makesFrame || isBulk || isAstray) && !(isMark && census.isWalk(symbol))) {
      cells.delete(symbol);
    }
  }
  // Of different letters for the goal, the others may be enemies, fire or bonuses.
  const goals = present(GOAL).filter(({ symbol }) => !legend.has(symbol));
  const rank = ({ symbol, count }: Tally): number =>
    (census.count("Aa") > 0 ? "BGEF" : "GEFB").indexOf(symbol.toUpperCase()) + (count > 1 ? 4 : 0);
  const [goal] = goals.toSorted((a, b) => rank(a) - rank(b));
  for (const { symbol } of goals) {
    if (symbol.toUpperCase() !== goal.symbol.toUpperCase()) cells.delete(symbol);
  }
}
