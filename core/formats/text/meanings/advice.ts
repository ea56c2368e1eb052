/** Refusing symbols whose meaning is not known, and guessing what they mean. @module */
import { EDGE, EMPTY, GOAL, START, VISITED, WALL } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Spelling } from "../../../messages/spelling.ts";
import { counted, printable, quoted } from "../../../messages/wording.ts";
import { suggesting } from "../../faults.ts";
import { formatLegend } from "../../legend.ts";
import type { Source } from "../../source.ts";
import type { Census, Tally } from "./census.ts";
import { type Dialect, RARE, UNDECODED } from "./dialect.ts";

const MOST_NAMED = 8;

/** So many unknown symbols are more likely words, rulers or codes than cells. */
const MOST_GUESSED = 5;

/** Names all the `unknown` symbols, and suggests the legend that the evidence points to. */
export function unknownSymbols(
  unknown: Tally[],
  census: Census,
  dialect: Dialect,
  source: Source,
): MazeFormatError {
  const inOrder = unknown.toSorted((a, b) => census.first(a) - census.first(b));
  const named = inOrder.slice(0, MOST_NAMED).map((tally) => ({
    ...tally,
    ...census.sheet.placeOf(census.first(tally)),
  }));
  const [first, ...others] = named;
  const more = unknown.length - named.length;
  const rest = others.map(({ symbol, count, line }) =>
    `${nameOf(symbol)} (${times(count)}, line ${line})`
  );
  if (more > 0) rest.push(`${more} more`);
  const message =
    `has ${nameOf(first.symbol)} (${times(first.count)}), whose meaning is not known` +
    (rest.length > 0 ? `. Nor is that of ${rest.join(", ")}` : "");

  if (unknown.some(({ symbol }) => symbol === UNDECODED)) {
    const remedy = `If it is not UTF-8, say what it is, as with ${
      source.spell("encoding", "latin1")
    }`;
    return new MazeFormatError(`${message}\n${remedy}`, first.line, first.column);
  }
  const digits = unknown.filter(({ symbol }) => /^[2-9]$/.test(symbol));
  const { width, height } = census.sheet.grid;
  const arePrices = digits.length > 2 && census.count("0") === 0 &&
    unknown.every(({ symbol }) => /^[1-9]$/.test(symbol)) &&
    4 * digits.reduce((sum, { count }) => sum + count, 0) > width * height;
  if (arePrices) {
    return suggesting(new MazeFormatError(message, first.line, first.column), { costs: "digits" });
  }
  const roles = unknown.length <= MOST_GUESSED &&
    inOrder.every(({ symbol }) => canBeNamed(symbol)) &&
    guessRoles(inOrder, census, dialect);
  if (!roles) {
    return new MazeFormatError(
      `${message}\n${remedy(first.symbol, source.spell)}`,
      first.line,
      first.column,
    );
  }
  const legend = formatLegend(new Map([...source.legend, ...roles]));
  return suggesting(new MazeFormatError(message, first.line, first.column), { legend });
}

function nameOf(symbol: string): string {
  return symbol === " " ? "no value" : quoted(symbol);
}

function times(count: number): string {
  return ["once", "twice"][count - 1] ?? counted(count, "time");
}

function canBeNamed(symbol: string): boolean {
  return /^-?\d+$/.test(symbol) || [...symbol].length === 1 && printable(symbol) === symbol;
}

export function remedy(symbol: string, spell: Spelling): string {
  return canBeNamed(symbol)
    ? `If it is a cell, say which with ${
      spell("legend", `wall=${symbol}`)
    } (or open, start, goal, path)`
    : "Remove it, or check that this file is a maze";
}

/** The frame is wall, a symbol that occurs once or twice is a marker, and a rare one inside is floor. */
function guessRoles(
  unknown: Tally[],
  census: Census,
  { cells }: Dialect,
): Map<string, number> | undefined {
  const roles = new Map<string, number>();
  const { width, height } = census.sheet.grid;
  const holders = (...kinds: number[]): Tally[] =>
    census.tallies.filter(({ symbol }) => kinds.includes(roles.get(symbol) ?? cells.get(symbol)!));
  const lacks = (...kinds: number[]): boolean => holders(...kinds).length === 0;
  const swap = (): void => {
    const [[wall], [floor]] = [holders(WALL), holders(EMPTY, VISITED)];
    if (wall) roles.set(wall.symbol, EMPTY);
    if (floor) roles.set(floor.symbol, WALL);
  };

  for (
    const { symbol, count, onFrame } of census.tallies.filter((tally) =>
      tally.count > RARE && unknown.includes(tally)
    )
  ) {
    if (census.frames(symbol)) {
      if (lacks(EMPTY, VISITED)) swap();
      roles.set(symbol, WALL);
    } else if ("*+".includes(symbol) && !lacks(EMPTY, VISITED)) roles.set(symbol, WALL);
    else if (lacks(EMPTY, VISITED)) roles.set(symbol, EMPTY);
    else if (lacks(WALL) || 2 * onFrame > count) roles.set(symbol, WALL);
    else if (20 * count <= width * height) roles.set(symbol, EMPTY);
    else return undefined;
  }

  // The posts of line art look like a path.
  if (
    [...roles.values()].includes(WALL) &&
    census.tallies.some(({ symbol, onFrame }) => symbol === "+" && onFrame > 3)
  ) roles.set("+", WALL);

  // Numbers count up from the start to the goal. Other markers come in reading order.
  const markers = unknown.filter(({ count }) => count <= RARE)
    .sort((a, b) => a.count - b.count || Number(a.symbol) - Number(b.symbol) || 0);
  const gaps = holders(EMPTY, VISITED).reduce((sum, { onFrame }) => sum + onFrame, 0);
  const hasEnds = gaps === 2 && lacks(START, GOAL) &&
    markers.filter(({ count }) => count === 1).length !== 2;
  for (const { symbol, count, onFrame } of markers) {
    const isLast = symbol === markers.at(-1)!.symbol;
    const looksLikeGoal = /[\dXxTZ$!?]/.test(symbol);
    if (symbol === " " || hasEnds && onFrame === 0) roles.set(symbol, EMPTY);
    else if (lacks(START) && count === 1 && !(isLast && looksLikeGoal && lacks(GOAL))) {
      roles.set(symbol, START);
    } else if (lacks(GOAL) || onFrame === 0) roles.set(symbol, lacks(GOAL) ? GOAL : EMPTY);
    else if (unknown.length === 1) roles.set(symbol, WALL);
    else return undefined;
  }
  const isWalledIn = (marker: Tally): boolean => {
    const { cells, steps } = census.sheet.grid;
    const at = census.first(marker);
    const walls = holders(WALL).map(({ byte }) => byte);
    return steps.subarray(0, 4).every((step) => [EDGE, ...walls].includes(cells[at + step]));
  };
  if (holders(START, GOAL).length > 1 && holders(START, GOAL).every(isWalledIn)) swap();
  return lacks(EMPTY, VISITED) ? undefined : roles;
}
