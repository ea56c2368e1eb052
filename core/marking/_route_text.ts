/** Finding a route that is written out, as directions or as points, among other words. @module */
import { EAST, NORTH, SOUTH, WEST } from "../grid/grid.ts";

/** A word such as "up", or a string such as "NE", whose last side is taken `count` times. */
export interface Direction {
  sides: number[];
  count: number;
}

export type Pair = [number, number];

export type WrittenRoute = ({ directions: Direction[] } | { pairs: Pair[] }) & {
  /** Whether it is certainly the answer, and the whole of it. */
  isSure: boolean;
  /** Whether it is so short that it may be there by chance, as in "I cannot get it right". */
  isSlight: boolean;
};

const SIDES = new Map(
  ([
    [EAST, "east right e r → ➡ >"],
    [NORTH, "north up n u ↑ ⬆ ^"],
    [WEST, "west left w l ← ⬅ <"],
    [SOUTH, "south down s d ↓ ⬇ v"],
  ] as const).flatMap(([side, names]) => names.split(" ").map((name) => [name, side] as const)),
);

const SIDE_WORD = "north|east|south|west|up|right|down|left";
const WORD = `(?:north|south|up|down)[-_]?(?:east|west|right|left)|${SIDE_WORD}`;
const LETTERS = "[NESW]+|[URDL]+|[nesw]+|[urdl]+";
const ARROWS = "[→↑←↓➡⬆⬅⬇]|[>^<vV]+";
const UNIT = "(?: ?(?:steps?|cells?|times?|spaces?|squares?|rooms?))?";

/** A direction's count comes either after it or before it. */
function directionPatterns(name: string, flags: string): RegExp[] {
  const alone = `(?<![A-Za-z]['’]?)(?<name>${name})(?!['’]?[A-Za-z])`;
  return [
    new RegExp(`${alone}(?: ?[x×*]? ?(?<count>\\d+)(?! moves)${UNIT})?`, flags),
    new RegExp(`(?:(?<!\\d)(?<count>\\d+) ?[x×*]?${UNIT} ?)?${alone}`, flags),
  ];
}

const NAMED = `(?:["']?[a-z]+["']?\\s*[:=]\\s*)?`;
const AXIS = "\\b(?:x|y|row|col|column)\\s*[:=]?\\s*";

/** The ways in which one direction or one point is written. A route keeps to one of them. */
const PATTERNS = [
  ...directionPatterns(WORD, "gi"),
  ...directionPatterns(LETTERS, "g"),
  ...directionPatterns(ARROWS, "g"),
  new RegExp(`[([{]\\s*${NAMED}(?<a>-?\\d+)[\\s,;]+${NAMED}(?<b>-?\\d+)\\s*[)\\]}]`, "gi"),
  new RegExp(`${AXIS}(?<a>-?\\d+)[\\s,;]+${AXIS}(?<b>-?\\d+)`, "gi"),
  /(?<![\d,.-]|\d, )(?<a>\d+), ?(?<b>\d+)(?!\d|\.\d|, ?\d)/g,
  /^[ \t]*(?<a>\d+)[ \t,;]+(?<b>\d+)[ \t]*$/gm,
];

/** Words that may stand between the steps of one route. */
const FILLER = new RegExp(
  `\\b(?:${SIDE_WORD}|and|then|to|go|going|moves?|moved|moving|next|first|finally|` +
    "java|awt|new|point|cell|position|pos|at|direction)\\b",
  "gi",
);

/** Words that may stand round a route which is the whole answer. */
const HEADING = /(?:path|route|answer|solution|directions|moves|steps)/;
const FRAME_WORDS = new RegExp(
  `${HEADING.source}|\\b(?:the|my|is|final|shortest|found|text|json|x|y|row|col|column)\\b`,
  "gi",
);
const ANSWER_LABEL = new RegExp(`${HEADING.source}(?: is| found)?[*"' ]*[:=]\\W*$`, "i");
const OTHER_LABEL =
  /\b(?:visited|explored|start|goal|end|size|order|name)\b[\w "'*]{0,20}[:=]\W*$/i;

/** The "1." or "Step 1:" of a list. */
const NUMBERING = /^[ \t]*(?:(?:step|move) *)?\d+[.):] /gim;

/** Models put `<|` and `|>` round a word, and tags such as `<answer>` round a route. */
const TAGS = /<\||\|>|<\/?(?!v+>)[a-z_]+>/gi;

/** Fewer steps than this may be there by chance. */
const FEWEST_STEPS = 3;
/** Among words of prose, so may "NEWS" or "see". */
const FEWEST_IN_PROSE = 6;

type Run = RegExpExecArray[];

/** Of several routes, the last. */
export function findRoute(given: string): WrittenRoute | undefined {
  const text = given.replace(NUMBERING, "").replace(TAGS, "\n");
  const readings = PATTERNS.map((pattern) => runsOf(text, pattern));
  const longest = readings.map((runs) => runs.reduce((most, run) => Math.max(most, span(run)), 0));
  const runs = readings[longest.indexOf(Math.max(...longest))];
  const run = runs.findLast((one) => stepsIn(one) >= FEWEST_STEPS) ?? runs.at(-1);
  if (!run) return undefined;

  const before = text.slice(0, run[0].index);
  const after = text.slice(endOf(run));
  const isLabelled = ANSWER_LABEL.test(before.slice(-60)) && run === runs.at(-1);
  const endsItsLine = isGlue(after.split("\n", 1)[0].replace(/\(\d+ \w+\)|\d+ moves/, ""));
  const isAlone = isGlue(`${before} ${after}`.replace(FRAME_WORDS, ""));
  const isLong = stepsIn(run) >= FEWEST_IN_PROSE;
  // A single count may be a number that only happens to stand there.
  const hasOneCount = run.filter(({ groups }) => groups!.count).length === 1;
  const standsOut = endsItsLine && !hasOneCount && (isLabelled || runs.length === 1 && isLong);
  const isSure = runs.length === 1 && isAlone && !hasOneCount || standsOut;
  const certainty = { isSure, isSlight: !isSure && !isLong };
  return run[0].groups!.name === undefined
    ? { pairs: run.map(({ groups }) => [Number(groups!.a), Number(groups!.b)]), ...certainty }
    : { directions: run.map(directionOf), ...certainty };
}

function isGlue(text: string): boolean {
  return !/[\p{L}\d]/u.test(text.replace(FILLER, ""));
}

/** The stretches of matches that have only glue between them. Those labelled as something else are left out. */
function runsOf(text: string, pattern: RegExp): Run[] {
  const runs: Run[] = [];
  for (const match of text.matchAll(pattern)) {
    const last = runs.at(-1);
    const gap = last ? text.slice(endOf(last), match.index) : "";
    // An arrow between two words is glue, and not the other way round.
    const isArrow = /^[^a-z]/i.test(match.groups!.name ?? "a");
    if (last && isGlue(gap) && !(isArrow && /[a-z]/i.test(gap))) last.push(match);
    else runs.push([match]);
  }
  return runs.filter(([{ index }]) =>
    !OTHER_LABEL.test(text.slice(Math.max(0, index - 40), index))
  );
}

function endOf(run: Run): number {
  const last = run.at(-1)!;
  return last.index + last[0].length;
}

function span(run: Run): number {
  return endOf(run) - run[0].index;
}

function stepsIn(run: Run): number {
  if (run[0].groups!.name === undefined) return run.length;
  return run.reduce((sum, match) => sum + directionOf(match).sides.length, 0);
}

const SIDE_NAMES = new RegExp(`${SIDE_WORD}|[^-_]`, "g");

function directionOf({ groups }: RegExpExecArray): Direction {
  const names = groups!.name.toLowerCase().match(SIDE_NAMES)!;
  return { sides: names.map((name) => SIDES.get(name)!), count: Number(groups!.count ?? 1) };
}

/** A longer text only mentions it, as a program's source does. */
const LONGEST_CLAIM = 120;

/** Whether a text says that the maze has no way through. */
export function claimsNoWay(text: string): boolean {
  const claim = /\bno (?:valid )?(?:path|route|solution)\b|\b(?:un|not )(?:solv|reach)able\b/i;
  return text.trim().length <= LONGEST_CLAIM && claim.test(text);
}
