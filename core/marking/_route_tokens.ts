/** The ways in which one direction or one point is written. @module */
import { EAST, NORTH, SOUTH, WEST } from "../grid/grid.ts";

/** A word such as "up", or a string such as "NE", whose last side is taken `count` times. */
export interface Direction {
  sides: number[];
  count: number;
}

export type Pair = [number, number];

const SIDES = new Map(
  ([
    [EAST, "east right e r → ➡ >"],
    [NORTH, "north up n u ↑ ⬆ ^"],
    [WEST, "west left w l ← ⬅ <"],
    [SOUTH, "south down s d ↓ ⬇ v"],
  ] as const).flatMap(([side, names]) => names.split(" ").map((name) => [name, side] as const)),
);

export const SIDE_WORD = "north|east|south|west|up|right|down|left";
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

/** A route keeps to one of these. A direction has the groups `name` and `count`, a point `a` and `b`. */
export const TOKENS = [
  ...directionPatterns(WORD, "gi"),
  ...directionPatterns(LETTERS, "g"),
  ...directionPatterns(ARROWS, "g"),
  new RegExp(`[([{]\\s*${NAMED}(?<a>-?\\d+)[\\s,;]+${NAMED}(?<b>-?\\d+)\\s*[)\\]}]`, "gi"),
  new RegExp(`${AXIS}(?<a>-?\\d+)[\\s,;]+${AXIS}(?<b>-?\\d+)`, "gi"),
  /(?<![\d,.-]|\d, )(?<a>\d+), ?(?<b>\d+)(?!\d|\.\d|, ?\d)/g,
  /^[ \t"]*(?<a>\d+)(?:\.0+)?[ \t,;"]+(?<b>\d+)(?:\.0+)?[ \t"]*$/gm,
];

const SIDE_NAMES = new RegExp(`${SIDE_WORD}|[^-_]`, "g");

export function directionOf({ groups }: RegExpExecArray): Direction {
  const names = groups!.name.toLowerCase().match(SIDE_NAMES)!;
  return { sides: names.map((name) => SIDES.get(name)!), count: Number(groups!.count ?? 1) };
}

export function isPoint({ groups }: RegExpExecArray): boolean {
  return groups!.name === undefined;
}

export function pairOf({ groups }: RegExpExecArray): Pair {
  return [Number(groups!.a), Number(groups!.b)];
}
