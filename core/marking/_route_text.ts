/** Finding a route that is written out, as directions or as points, among other words. @module */
import {
  type Direction,
  directionOf,
  isPoint,
  type Pair,
  pairOf,
  SIDE_WORD,
  TOKENS,
} from "./_route_tokens.ts";

export type WrittenRoute = ({ directions: Direction[] } | { pairs: Pair[] }) & {
  /** Whether it is certainly the answer, and the whole of it. */
  isSure: boolean;
  /** Whether it is so short that it may be there by chance, as in "I cannot get it right". */
  isSlight: boolean;
};

/** Tokens that have only glue between them. */
type Run = RegExpExecArray[];

/** Words that may stand between the steps of one route. */
const FILLER = new RegExp(
  `\\b(?:${SIDE_WORD}|and|then|to|go|going|move|moved|moving|next|first|finally|` +
    "java|awt|new|point|cell|position|pos|at|direction)\\b",
  "gi",
);

const HEADING = "(?:path|route|answer|solution|directions|moves|steps)";
/** Words that may stand round a route which is the whole answer. */
const FRAME_WORDS = new RegExp(
  `${HEADING}|\\b(?:the|my|is|final|shortest|found|text|json|x|y|row|col|column)\\b`,
  "gi",
);
const ANSWER_LABEL = new RegExp(`${HEADING}(?: is| found)?[*"' ]*[:=]\\W*$`, "i");
const OTHER_LABEL =
  /\b(?:visited|explored|start|goal|end|size|order|name)\b[\w "'*]{0,20}[:=]\W*$/i;

/** Models put `<|` and `|>` round a word, and tags such as `<answer>` round a route. */
const TAGS = /<\||\|>|<\/?(?!v+>)[a-z_]+>/gi;

/** Fewer steps than this may be there by chance. */
const FEWEST_STEPS = 3;
/** Among words of prose, so may "NEWS" or "see". */
const FEWEST_IN_PROSE = 6;

/** Of several routes, the last. */
export function findRoute(given: string): WrittenRoute | undefined {
  const text = withoutNumbering(given).replace(TAGS, "\n");
  const runs = likeliest(TOKENS.map((token) => runsOf(text, token)));
  const run = runs.findLast((one) => stepsIn(one) >= FEWEST_STEPS) ?? runs.at(-1);
  if (!run) return undefined;
  const isSure = isWholeAnswer(run, runs, text);
  const certainty = { isSure, isSlight: !isSure && stepsIn(run) < FEWEST_IN_PROSE };
  return isPoint(run[0])
    ? { pairs: run.map(pairOf), ...certainty }
    : { directions: run.map(directionOf), ...certainty };
}

/** Takes the "1.", the "Step 1:" or a bare number that counts up from the lines of a list. */
function withoutNumbering(text: string): string {
  const bare = /^[ \t]*(\d+)[ \t]+(?=[^\d\s])/gm;
  const numbers = Array.from(text.matchAll(bare), ([, digits]) => Number(digits));
  const countsUp = numbers.length >= FEWEST_STEPS &&
    numbers.every((number, at) => number === numbers[0] + at);
  const unnumbered = countsUp ? text.replace(bare, "") : text;
  return unnumbered.replace(/^[ \t]*(?:(?:step|move) *)?\d+[.):] /gim, "");
}

/** The runs of the token that has the most steps in a row, or else explains the most text. */
function likeliest(readings: Run[][]): Run[] {
  const most = (runs: Run[], measure: (run: Run) => number): number =>
    runs.reduce((largest, run) => Math.max(largest, measure(run)), 0);
  const span = (run: Run): number => endOf(run) - run[0].index;
  return readings.reduce((best, runs) => {
    const lead = most(runs, stepsIn) - most(best, stepsIn) || most(runs, span) - most(best, span);
    return lead > 0 ? runs : best;
  });
}

function isWholeAnswer(run: Run, runs: Run[], text: string): boolean {
  // A single count may be a number that only happens to stand there.
  if (run.filter(({ groups }) => groups!.count).length === 1) return false;
  const before = text.slice(0, run[0].index);
  const after = text.slice(endOf(run));
  if (runs.length === 1 && isGlue(`${before} ${after}`.replace(FRAME_WORDS, ""))) return true;
  if (!isGlue(after.split("\n", 1)[0].replace(/\(\d+ \w+\)|\d+ moves/, ""))) return false;
  if (ANSWER_LABEL.test(before.slice(-60)) && run === runs.at(-1)) return true;
  // Points say where they begin, so a stray one nearby cannot be a part of the route.
  const rivals = runs.filter((other) => !isPoint(other[0]) || other.length >= FEWEST_STEPS);
  return rivals.length === 1 && stepsIn(run) >= FEWEST_IN_PROSE && isGlue(lastLineOf(before));
}

function isGlue(text: string): boolean {
  return !/[\p{L}\d]/u.test(text.replace(FILLER, ""));
}

/** No more of a line is needed to tell prose from glue. */
const LOOK_BACK = 80;

function lastLineOf(text: string, end = text.length): string {
  return text.slice(Math.max(0, end - LOOK_BACK), end).split("\n").at(-1)!;
}

/** Those that are labelled as something else, and the bare list of the four letters, are left out. */
function runsOf(text: string, token: RegExp): Run[] {
  const runs: Run[] = [];
  for (const match of text.matchAll(token)) {
    const last = runs.at(-1);
    if (last && continues(last, match, text)) last.push(match);
    else runs.push([match]);
  }
  return runs.filter((run) => {
    const [{ index }] = run;
    const isLabelled = OTHER_LABEL.test(text.slice(Math.max(0, index - LOOK_BACK), index));
    return !isLabelled && !(runs.length > 1 && isLegend(run));
  });
}

function continues(run: Run, match: RegExpExecArray, text: string): boolean {
  const gap = text.slice(endOf(run), match.index);
  // An arrow between two words is glue, and not the other way round.
  const isArrow = /^[^a-z]/i.test(match.groups!.name ?? "a");
  if (!isGlue(gap) || isArrow && /[a-z]/i.test(gap)) return false;
  if (!gap.includes("\n") || run.length >= FEWEST_STEPS) return true;
  // A heading may name a point or two: "Goal found at (1, 13)".
  const opening = lastLineOf(text, run[0].index);
  return isGlue(opening) || ANSWER_LABEL.test(opening);
}

function isLegend(run: Run): boolean {
  if (isPoint(run[0]) || stepsIn(run) !== 4) return false;
  return new Set(run.flatMap((match) => directionOf(match).sides)).size === 4;
}

function endOf(run: Run): number {
  const last = run.at(-1)!;
  return last.index + last[0].length;
}

function stepsIn(run: Run): number {
  if (isPoint(run[0])) return run.length;
  return run.reduce((sum, match) => sum + directionOf(match).sides.length, 0);
}
