/** Which symbol means which cell, judged by the evidence. @module */
import { EMPTY, GOAL, PATH, START, VISITED, WALL } from "../../../grid/grid.ts";
import { quoted } from "../../../messages/wording.ts";
import type { Source } from "../../source.ts";
import { type Census, roleOf, type Tally } from "./census.ts";

export interface Dialect {
  /** A symbol that is not here has no known meaning. */
  cells: Map<string, number>;
  /** What every other printable symbol is, where the dialect says. */
  otherwise?: number;
  /** Whether it runs from the top left to the bottom right, where it has no markers. */
  corners?: boolean;
  note?: string;
}

/** Symbols that look like a floor. */
const FLOORS = [..." .-O0=_o·⬜□◻◽▫░"];
const SOLID = "#█";
const OWN = " #.SGP";

/** What a decoder makes of a byte that its encoding does not have. */
export const UNDECODED = "\ufffd";

/** A symbol as rare as this may be a marker, so it is never taken for a wall by guesswork. */
export const RARE = 2;

/** In either letter case, all at once. */
function meaning(cell: number, symbols: string): [string, number][] {
  return [...symbols + symbols.toLowerCase()].map((symbol) => [symbol, cell]);
}

const MARKERS = [...meaning(START, "SA"), ...meaning(GOAL, "GEFB")];
const MARKS = [...meaning(EMPTY, " \xa0"), ...meaning(VISITED, "."), ...meaning(PATH, "P+*")];

/** The product's own symbols, and those that other programs use beside them. */
export function usualDialect(): Dialect {
  return { cells: new Map([...MARKS, ...MARKERS, ...meaning(WALL, SOLID)]) };
}

export function isOwn({ tallies }: Census): boolean {
  return tallies.every(({ symbol }) => OWN.includes(symbol) && symbol.length === 1);
}

/** `walls` are known to be walls, as are the strokes of line art. A legend has the last word. */
export function chooseDialect(census: Census, source: Source, walls?: string[]): Dialect {
  const { legend, options } = source;
  const named = [...legend.values()].includes(WALL);
  const dialect = walls
    ? { cells: new Map([...MARKS, ...MARKERS, ...walls.map((wall) => [wall, WALL] as const)]) }
    : !named && (pacman(census) ?? soLong(census)) || byBulk(census, legend, named);
  if (options.invert) {
    for (const [symbol, cell] of dialect.cells) {
      if (cell === WALL || cell === EMPTY) dialect.cells.set(symbol, cell === WALL ? EMPTY : WALL);
    }
  }
  if (dialect.otherwise === undefined) withdrawDoubtful(dialect.cells, census, legend);
  // Where it could stand for two symbols, it has no one meaning.
  if (census.count(UNDECODED) > 0 && new Set(source.head.filter((byte) => byte > 0x7f)).size > 1) {
    dialect.cells.delete(UNDECODED);
    dialect.otherwise = undefined;
  }
  for (const [symbol, cell] of legend) dialect.cells.set(symbol, cell);
  return dialect;
}

function pacman(census: Census): Dialect | undefined {
  if (census.count(SOLID) > 0 || census.count("%") <= census.count("*Xx")) return undefined;
  // With a start or an exit of the usual kind, "%" is just a wall.
  if (census.count("SAEBF") > 0) return undefined;
  return {
    cells: new Map([...meaning(WALL, "%"), ...meaning(START, "P"), ...meaning(GOAL, ".")]),
    otherwise: EMPTY,
    note: 'read as a Pacman layout: "%" is a wall, "P" the start and each "." a goal',
  };
}

function soLong(census: Census): Dialect | undefined {
  if (!census.frames("1") || census.count("P") !== 1 || census.count("E") === 0) return undefined;
  if (census.count("0C") === 0 || census.count("S") > 0) return undefined;
  return {
    cells: new Map([["1", WALL], ["P", START], ["E", GOAL]]),
    otherwise: EMPTY,
    note: 'read as a so_long map: "1" is a wall, "P" the start, "E" the goal and all else open',
  };
}

/** Goes by the two symbols that make up most of the maze. */
function byBulk(census: Census, legend: Map<string, number>, wallIsNamed: boolean): Dialect {
  const bulk = census.tallies.filter(({ symbol }) => !roleOf(symbol));
  const symbols = bulk.map(({ symbol }) => symbol);
  const total = bulk.reduce((sum, { count }) => sum + count, 0);
  const only = (both: string): boolean =>
    symbols.length === 2 && symbols.every((symbol) => both.includes(symbol));
  const dialect = usualDialect();
  const { cells } = dialect;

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
      dialect.note = pairNote(wall, floor);
    }
  }
  if (!wallIsNamed && census.count(SOLID) === 0 && (!pair || /^[*X]$/i.test(pair[0]))) {
    starsOrCrosses(dialect, census);
  }
  return dialect;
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
    legend.has(symbol) ? legend.get(symbol) === EMPTY : FLOORS.includes(symbol);
  // Of two that look like floors, the one that makes a frame is the wall.
  const canBeWall = (tally: Tally): boolean =>
    isFloor(tally) || /^[P+]$/i.test(tally.symbol)
      ? !" .".includes(tally.symbol) && census.frames(tally.symbol) && !census.isWalk(tally.symbol)
      : tally.count > RARE || "#█1".includes(tally.symbol);
  const [wall, floor] = isFloor(b) && canBeWall(a) ? [a, b] : [b, a];
  return isFloor(floor) && canBeWall(wall) ? [wall.symbol, floor.symbol] : undefined;
}

/** Where there is no "#", the walls are "*" or "X". With both, the stars may be a path. */
function starsOrCrosses(dialect: Dialect, census: Census): void {
  const stars = census.count("*");
  const crosses = census.count("Xx");
  const most = Math.max(stars, crosses);
  for (const symbol of stars >= crosses ? "*Xx" : "Xx") {
    // A cross or two among many stars are markers.
    const count = census.count(symbol);
    if (count > RARE || count === most || most <= 4 * RARE) dialect.cells.set(symbol, WALL);
  }
  if (stars > 0 && stars < crosses) dialect.note = 'read "X" as walls and "*" as a path';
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
