/** Choosing among the readings of a sheet: one that is far ahead is taken, and a close call refused. @module */
import { EMPTY, GOAL, START, WALL } from "../../../grid/grid.ts";
import type { MazeFormatError, Suggestion } from "../../../messages/maze_format_error.ts";
import { suggesting } from "../../faults.ts";
import { canBeNamed, formatLegend } from "../../legend.ts";
import type { Source } from "../../source.ts";
import { type Census, RARE, type Tally, UNDECODED } from "./_census.ts";
import { byConvention, type Given, isGuess, type Meanings, seemsSwapped } from "./_conventions.ts";
import { readingsOf } from "./_readings.ts";
import { refusal, remedy } from "./_refusal.ts";
import { type Scored, scorer } from "./_score.ts";
import { sureness, USUAL_FLOOR, USUAL_GOAL, USUAL_START } from "./_usual.ts";

/** A lead that nothing but a frame, a way or a floor that hangs together can give. */
const FAR_AHEAD = 2.5;
/** With less of a lead than this over other ends, there is no better reading to try. */
const TIED = 0.25;
/** Below this share of the cells for the wall, the floor and the ends, it is words or codes. */
const MOSTLY = 0.75;
const MOST_EXTRAS = 6;

/** Each pair in `stated` is a start and a goal that the file's numbers could mean. */
export function chooseMeanings(
  census: Census,
  given: Given,
  stated: number[][],
  source: Source,
): Meanings {
  const usual = byConvention(census, given);
  const unknown = census.tallies.filter(({ symbol }) => !usual.cells.has(symbol));
  if (unknown.length === 0 && !seemsSwapped(census, given, usual, stated)) {
    noteIfBetterSwapped(census, given, usual, stated, source);
    return usual;
  }
  const hopeless = (): MazeFormatError => refusal(census, unknown, remedy(unknown, source.spell));
  if (unknown.some(({ symbol }) => symbol === UNDECODED)) throw hopeless();
  if (arePrices(census, unknown)) throw suggesting(refusal(census, unknown), { costs: "digits" });

  const [best, rival] = bestTwo(census, fixedBy(given, usual), stated);
  if (!best || !isMaze(best, census) || rival && isTie(best, rival)) throw hopeless();
  const meanings = meaningsOf(best, census, given, usual);
  const options = optionsFor(meanings, census, given, stated);
  const isClose = rival !== undefined && best.score - rival.score < FAR_AHEAD;
  const isUsual = ({ symbol }: Tally): boolean =>
    usual.cells.get(symbol) === meanings.cells.get(symbol);
  const ends = [best.start, best.goal].filter((end) => end !== undefined);
  const unsure = (): MazeFormatError => {
    const showsBoth = isClose && !(hasSameWalls(best, rival) && ends.every(isUsual));
    const shown = showsBoth ? [meanings, meaningsOf(rival, census, given, usual)] : undefined;
    return options ? suggesting(refusal(census, unknown, shown), options) : hopeless();
  };
  if (unknown.length === 0 && isOwnMatrix(source)) {
    if (options?.invert) source.doubt = unsure();
    return usual;
  }
  if (isClose || !best.floor || !slipsOf(best, isUsual).every(isUsual)) throw unsure();
  const flags = Object.entries(options ?? {}).map(([name, value]) =>
    source.spell(name as keyof Suggestion, value)
  );
  return {
    ...meanings,
    note: `read it as ${flags.join(" ") || "its symbols suggest"}, which fits it best`,
  };
}

/** The symbols whose part in a reading may as well be a slip of the pen. */
function slipsOf(
  { extras, floor, start, goal }: Scored,
  isUsual: (tally: Tally) => boolean,
): Tally[] {
  const slips = [...extras];
  if (floor && floor.count <= RARE && !USUAL_FLOOR.test(floor.symbol)) slips.push(floor);
  for (const [end, other] of [[start, goal], [goal, start]]) {
    const isOdd = end && sureness(end.symbol, [...USUAL_START, ...USUAL_GOAL]) === 0;
    if (end && (!other || isOdd && isUsual(other))) slips.push(end);
  }
  return slips;
}

/** The best reading, and the best that gives other walls or other ends. */
function bestTwo(
  census: Census,
  fixed: Map<string, number>,
  stated: number[][],
): (Scored | undefined)[] {
  const ranked = Array.from(readingsOf(census, fixed), scorer(census, fixed, stated))
    .filter(({ floor, start, goal }) => floor || start && goal)
    .sort((a, b) => b.score - a.score || order(a, census) - order(b, census));
  // In a close call between walls, the ones that leave a way are the ones to try.
  const isFair = (other: Scored): boolean =>
    ranked[0].score - other.score < FAR_AHEAD && hasSameEnds(ranked[0], other);
  const best = ranked.find((other) => other.hasWay && isFair(other)) ?? ranked[0];
  const isRival = (other: Scored): boolean =>
    !hasSameWalls(best, other) || !hasSameEnds(best, other);
  return [best, ranked.find(isRival)];
}

/** Where nothing else tells the start from the goal, numbers count up, and others go in reading order. */
function order({ start, goal }: Scored, census: Census): number {
  if (!start || !goal) return 0;
  return Math.sign(
    Number(start.symbol) - Number(goal.symbol) || census.first(start) - census.first(goal),
  );
}

function hasSameWalls(one: Scored, other: Scored): boolean {
  return one.walls.length === other.walls.length &&
    one.walls.every((wall) => other.walls.includes(wall));
}

function hasSameEnds(one: Scored, other: Scored): boolean {
  const ends = ({ start, goal }: Scored): string => String([start?.byte, goal?.byte].sort());
  return ends(one) === ends(other);
}

function isTie(best: Scored, rival: Scored): boolean {
  return best.score - rival.score < TIED && hasSameWalls(best, rival) && !!best.start &&
    !!best.goal;
}

/** Digits beside a wall are prices, and so all one floor. */
function isMaze({ extras, walls }: Scored, { sheet: { grid } }: Census): boolean {
  const hasTerrain = !/\d/.test(walls[0]?.symbol ?? "0");
  const odd = extras.filter(({ symbol }) => !(hasTerrain && /^\d+$/.test(symbol)));
  const count = odd.reduce((sum, { count }) => sum + count, 0);
  return odd.length <= MOST_EXTRAS && count <= (1 - MOSTLY) * grid.width * grid.height;
}

/** Many digits, of which none is 0, and none a frame or half of a pair. */
function arePrices(census: Census, unknown: Tally[]): boolean {
  const digits = census.tallies.filter(({ symbol }) => !/^[SG]$/.test(symbol));
  const [first, second, ...others] = digits;
  const rest = others.reduce((sum, { count }) => sum + count, 0);
  return unknown.length > 2 && digits.every(({ symbol }) => /^[1-9]$/.test(symbol)) &&
    !census.frames(first.symbol) && rest > RARE &&
    rest > (1 - MOSTLY) * (first.count + second.count);
}

/** The meanings that are not open to question. */
function fixedBy({ legend, walls = [], invert }: Given, usual: Meanings): Map<string, number> {
  const inverted = [...usual.cells].filter(([, cell]) =>
    invert && (cell === WALL || cell === EMPTY)
  );
  return new Map([...walls.map((wall) => [wall, WALL] as const), ...inverted, ...legend]);
}

function meaningsOf(reading: Scored, census: Census, given: Given, usual: Meanings): Meanings {
  const isFramed = census.frames(reading.walls[0]?.symbol) || given.walls !== undefined;
  const cellOf = (tally: Tally): number => {
    if (tally === reading.start) return START;
    if (tally === reading.goal) return GOAL;
    if (reading.walls.includes(tally)) return WALL;
    const cell = usual.cells.get(tally.symbol);
    if (cell !== undefined && kindOf(cell) === EMPTY) {
      return tally === reading.floor && tally.symbol !== "." ? EMPTY : cell;
    }
    const isInFrame = isFramed && tally !== reading.floor && tally.onFrame === tally.count;
    return isInFrame && tally.count <= RARE ? WALL : EMPTY;
  };
  const cells = census.tallies.map((tally) =>
    [tally.symbol, given.legend.get(tally.symbol) ?? cellOf(tally)] as const
  );
  return { cells: new Map(cells) };
}

/** A path or a visited mark is an open cell like any other. */
function kindOf(cell: number | undefined): number | undefined {
  return cell === undefined || [WALL, START, GOAL].includes(cell) ? cell : EMPTY;
}

/** The fewest options under which the sheet has these meanings, with no more guessing. Each is tried. */
function optionsFor(
  { cells }: Meanings,
  census: Census,
  given: Given,
  stated: number[][],
): Suggestion | undefined {
  const gives = (change: Partial<Given>): boolean => {
    const tried = { ...given, ...change };
    const meanings = byConvention(census, tried);
    return [...cells].every(([symbol, cell]) =>
      kindOf(meanings.cells.get(symbol)) === kindOf(cell)
    ) &&
      !seemsSwapped(census, tried, meanings, stated);
  };
  if (census.count("0") > 0 && census.count("1") > 0 && !given.invert && gives({ invert: true })) {
    return { ...given.legend.size > 0 && { legend: formatLegend(given.legend) }, invert: true };
  }
  let legend = new Map([...cells, ...given.legend]);
  // Taking the floor out first leaves `wall=`, which is the plainer to read.
  for (const [symbol] of [...cells].sort(([, a], [, b]) => +(a === WALL) - +(b === WALL))) {
    const shorter = new Map(legend);
    if (!given.legend.has(symbol) && shorter.delete(symbol) && gives({ legend: shorter })) {
      legend = shorter;
    }
  }
  return [...legend.keys()].every(canBeNamed) ? { legend: formatLegend(legend) } : undefined;
}

/** A release read such a file by convention, so it still is. But the user should know. */
function noteIfBetterSwapped(
  census: Census,
  given: Given,
  usual: Meanings,
  stated: number[][],
  source: Source,
): void {
  const holder = (cell: number): Tally | undefined =>
    census.tallies.find(({ symbol }) => kindOf(usual.cells.get(symbol)) === cell);
  const [wall, floor, start, goal] = [WALL, EMPTY, START, GOAL].map(holder);
  if (!wall || !floor || !isGuess(census, given)) return;
  // Inside a frame, the swapped reading has no chance unless the ends speak for it.
  const ends = [
    ...[start, goal].flatMap((end) => end ? census.first(end) : []),
    ...stated[0] ?? [],
  ];
  if (census.frames(wall.symbol) && !ends.some((at) => census.isAmong(at, wall))) return;
  const score = scorer(census, usual.cells, stated);
  const reading = { start, goal, extras: [], isContrary: false };
  const asRead = score({ ...reading, walls: [wall], floor });
  if (score({ ...reading, walls: [floor], floor: wall }).score <= asRead.score) return;
  source.note(
    `it is more like a maze with walls and open cells swapped, as ${
      source.spell("invert", true)
    } does`,
  );
}

/** A matrix that mazekit could have written must open as it was written. */
function isOwnMatrix({ body }: Source): boolean {
  return body.lines.every((line) => /^([01SG],)+[01SG]?$/.test(line));
}
