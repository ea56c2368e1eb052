/** Choosing among the readings of a sheet: one that is far ahead is taken, and any other is asked about. @module */
import { EMPTY, WALL } from "../../../grid/grid.ts";
import type { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Spelling } from "../../../messages/spelling.ts";
import { suggesting } from "../../faults.ts";
import { type Census, RARE, UNDECODED } from "./_census.ts";
import { Interpretation } from "./_interpretation.ts";
import { hasSameEnds, hasSameWalls, type Meanings, type Reading, readingsOf } from "./_readings.ts";
import { refusal, remedy, sideBySide } from "./_refusal.ts";
import { Judge, type Scored } from "./_score.ts";

/** A lead that nothing but a frame, a way or a floor that hangs together can give. */
const FAR_AHEAD = 2.5;
/** A lead at a glance that takes a frame and usual symbols. It spares a maze of very many cells the search. */
const OBVIOUS = 8.5;
const MANY_CELLS = 250_000;
/** With less of a lead than this over other ends, there is no better reading to try. */
const TIED = 0.25;
/** Below this share of the cells for the wall, the floor and the ends, it is words or codes. */
const MOSTLY = 0.75;
const MOST_EXTRAS = 6;

export interface Problem {
  census: Census;
  legend: Meanings;
  /** The meanings that are not open to question: the legend's, and those of line art's strokes. */
  given: Meanings;
  invert?: boolean;
  /** Each is a start and a goal that the user or the file's numbers could mean. */
  ends: number[][];
  spell: Spelling;
}

export interface Decision {
  taken: Interpretation;
  /** Where it has only the symbols of a dialect, but is more like a maze with those swapped. */
  doubt?: MazeFormatError;
}

/** Throws a `MazeFormatError` where no reading is sure. */
export function decide(question: Problem): Decision {
  const { census, given, invert, ends, spell } = question;
  const judge = new Judge(census, ends);
  const ranked = rank(census, invert ? inverted(census, given, judge) : given, judge);
  const interpreted = (reading: Reading): Interpretation => new Interpretation(reading, census);
  const [best, rival] = bestTwo(ranked);
  const taken = interpreted(best);
  if (arePrices(taken, census)) {
    throw suggesting(refusal(census, taken.unknown), { costs: "digits" });
  }
  if (!isMaze(best, census) || isTie(best, rival)) {
    throw refusal(census, taken.unknown, remedy(taken.unknown, spell));
  }

  const usual = ranked.find(({ dialect }) => dialect);
  const swapped = usual && ranked.find(({ dialect }) => !dialect);
  if (swapped && usual.score - swapped.score < leadNeeded(usual, swapped)) {
    const asWritten = interpreted(usual);
    const doubt = ask(question, interpreted(swapped), asWritten);
    if (asWritten.unknown.length > 0) throw doubt;
    return { taken: asWritten, doubt };
  }
  // Familiar markers are the ends, whether or not they would make a better maze as floor.
  const isOpenQuestion = rival && (taken.unknown.length > 0 || !hasSameWalls(best, rival));
  const isClose = isOpenQuestion && best.score - rival.score < FAR_AHEAD;
  if (isClose || taken.hasSlip) {
    throw ask(question, taken, isClose ? interpreted(rival) : undefined);
  }
  return { taken };
}

/** "No path" is the false answer that a swapped maze gives, so the way counts twice against a dialect. */
function leadNeeded(usual: Scored, swapped: Scored): number {
  return swapped.hasWay && !usual.hasWay ? 2 * FAR_AHEAD : FAR_AHEAD;
}

/** The best first. */
function rank(census: Census, given: Meanings, judge: Judge): Scored[] {
  const byScore = (a: Scored, b: Scored): number =>
    b.score - a.score || order(a, census) - order(b, census);
  const glanced = readingsOf(census, given).map((reading) => judge.glance(reading)).sort(byScore);
  if (glanced.length === 1) return glanced;
  const [first] = glanced;
  const lead = first.score -
    (glanced.find((other) => !hasSameWalls(first, other))?.score ?? -Infinity);
  const isObvious = census.sheet.grid.cells.length > MANY_CELLS && lead >= OBVIOUS &&
    census.frames(first.walls[0]) &&
    judge.leavesEndsOpen(first) &&
    new Interpretation(first, census).unknown.length === 0;
  return isObvious ? [first] : glanced.map((reading) => judge.study(reading)).sort(byScore);
}

/** Where nothing else tells the start from the goal, numbers count up, and others go in reading order. */
function order({ start, goal }: Reading, census: Census): number {
  if (!start || !goal) return 0;
  const byValue = Number(start.symbol) - Number(goal.symbol);
  return Math.sign(byValue || census.first(start) - census.first(goal));
}

/** The best reading, and the best that gives other walls or other ends. */
function bestTwo(ranked: Scored[]): [best: Scored, rival?: Scored] {
  const [first] = ranked;
  // In a close call between walls, the ones that leave a way are the ones to try.
  const isFair = (other: Scored): boolean =>
    first.score - other.score < FAR_AHEAD && hasSameEnds(first, other);
  const best = ranked.find((other) => other.hasWay && isFair(other)) ?? first;
  return [best, ranked.find((other) => !hasSameWalls(best, other) || !hasSameEnds(best, other))];
}

/** The opposite of a dialect's walls and floor, or else of the best reading's. */
function inverted(census: Census, given: Meanings, judge: Judge): Meanings {
  const ranked = rank(census, given, judge);
  const { meanings, unknown, reading } = new Interpretation(
    ranked.find(({ dialect }) => dialect) ?? ranked[0],
    census,
  );
  const swapped: Meanings = new Map();
  for (const tally of census.tallies) {
    const cell = meanings.get(tally.symbol)!;
    if (unknown.includes(tally) && reading.extras.includes(tally)) continue;
    if (cell === WALL || cell === EMPTY) swapped.set(tally.symbol, cell === WALL ? EMPTY : WALL);
    else if (reading.fixed.has(tally.symbol)) swapped.set(tally.symbol, cell);
  }
  return new Map([...swapped, ...given]);
}

function isTie(best: Scored, rival?: Scored): boolean {
  if (!rival || !best.start || !best.goal) return false;
  return best.score - rival.score < TIED && hasSameWalls(best, rival);
}

/** Digits beside a wall are prices, and so all one floor. */
function isMaze({ extras, walls }: Reading, census: Census): boolean {
  const hasTerrain = !/\d/.test(walls[0]?.symbol ?? "0");
  const odd = extras.filter(({ symbol }) =>
    !/^[ .P]$/.test(symbol) && !(hasTerrain && /^\d+$/.test(symbol))
  );
  return odd.length <= MOST_EXTRAS && census.shareOfCells(odd) <= 1 - MOSTLY;
}

/** Many digits, of which none is 0, and none a frame or half of a pair. */
function arePrices({ unknown }: Interpretation, census: Census): boolean {
  const digits = census.tallies.filter(({ symbol }) => !/^[SG]$/.test(symbol));
  if (unknown.length <= 2 || !digits.every(({ symbol }) => /^[1-9]$/.test(symbol))) return false;
  const [first, second, ...others] = digits;
  const rest = others.reduce((sum, { count }) => sum + count, 0);
  return !census.frames(first) &&
    rest > Math.max(RARE, (1 - MOSTLY) * (first.count + second.count));
}

/** The refusal that suggests `likely`, if options can name it, and shows it beside any `other`. */
function ask(
  { census, legend, spell }: Problem,
  likely: Interpretation,
  other?: Interpretation,
): MazeFormatError {
  const usual = other?.reading.dialect && !likely.reading.dialect ? other : undefined;
  const { unknown } = usual ?? likely;
  const suggestion = likely.suggestion(legend, other);
  if (!suggestion || unknown.some(({ symbol }) => symbol === UNDECODED)) {
    return refusal(census, unknown, remedy(unknown, spell));
  }
  const lines = other ? [sideBySide(census, likely.meanings, other.meanings)] : [];
  if (usual) {
    const [{ symbol }] = usual.reading.walls;
    lines.push(`For the one at the right, give ${spell("legend", `wall=${symbol}`)}`);
  }
  return suggesting(refusal(census, unknown, lines.join("\n")), suggestion);
}
