/** The places on a puzzle that people name for its ends. @module */
import type { Spot } from "../image/picture.ts";
import { nearest } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import type { Plan } from "./layout.ts";
import type { Outline } from "./shapes.ts";
import { isOutlined } from "./tiling.ts";

/** In shares of a puzzle's width and height, from its top left. */
export interface Place extends Spot {
  /** It means an opening, even where the nearest room is inside. */
  isOnOutline?: boolean;
}

const NAMED: Record<string, [number, number]> = {
  "top": [0.5, 0],
  "bottom": [0.5, 1],
  "left": [0, 0.5],
  "right": [1, 0.5],
  "top-left": [0, 0],
  "top-right": [1, 0],
  "bottom-left": [0, 1],
  "bottom-right": [1, 1],
};

export const PLACE_NAMES: readonly string[] = [...Object.keys(NAMED), "centre"];

/** Throws a `RangeError` for a text that names no place. */
export function placeNamed(text: string, role: "start" | "goal"): Place {
  const name = text.trim().toLowerCase().replace(/(?<=[a-z])[ _]/, "-");
  if (name === "centre" || name === "center") return { x: 0.5, y: 0.5 };
  if (Object.hasOwn(NAMED, name)) {
    return { x: NAMED[name][0], y: NAMED[name][1], isOnOutline: true };
  }
  const match = /^([\d.]+) ?% ?, ?([\d.]+) ?%$/.exec(name);
  const x = Number(match?.[1]) / 100;
  const y = Number(match?.[2]) / 100;
  if (x <= 1 && y <= 1) return { x, y };
  const guess = nearest(name, PLACE_NAMES);
  throw new RangeError(
    `The ${role} of a puzzle cannot be ${quoted(text)}${
      guess ? `: did you mean "${guess}"?` : ""
    }\n` +
      `Choose from ${PLACE_NAMES.join(", ")}, or X%,Y% from the top left, up to 100%`,
  );
}

/** An outline that is lower than this share of its width is crossed from corner to corner. */
const WIDE = 0.8;

/** From the top of the page downwards, or along a word, as a child reads. */
export function usualEnds(
  { grid, outline }: Pick<Plan, "grid" | "outline">,
): { start: string; goal: string } {
  if (outline?.ends) return outline.ends;
  if (outline && isOutlined(grid)) return longestCrossing(outline);
  if (outline && outline.aspect > WIDE) return { start: "top", goal: "bottom" };
  if (outline) return { start: "20%,0%", goal: "80%,100%" };
  return grid === "polar"
    ? { start: "top", goal: "centre" }
    : { start: "top-left", goal: "bottom-right" };
}

/** A shape leaves the corners of its box free, so icons there take less from the page. Those count for more. */
const CROSSINGS = [
  { start: "top-left", goal: "bottom-right", across: 0.8, down: 0.8 },
  { start: "top-right", goal: "bottom-left", across: -0.75, down: 0.75 },
  { start: "top", goal: "bottom", across: 0, down: 1 },
];

function longestCrossing({ contours, aspect }: Outline): { start: string; goal: string } {
  const lengths = CROSSINGS.map(({ across, down }) => {
    const reaches = contours.flat().map(({ x, y }) => across * x + down * aspect * y);
    return reaches.reduce((a, b) => Math.max(a, b)) - reaches.reduce((a, b) => Math.min(a, b));
  });
  const { start, goal } = CROSSINGS[lengths.indexOf(Math.max(...lengths))];
  return { start, goal };
}
