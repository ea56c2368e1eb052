/** Which way a text runs, and the unseen characters that say so. @module */

/** The blocks that Unicode keeps for scripts that run from the right, and the controls that do. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e\u2067]/u;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** The text runs the way of its own first letter, whatever stands round it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Put before a part of `text`, this gives it the direction of the whole. */
export function directionMark(text: string): string {
  if (!hasRightToLeft(text)) return "";
  const [first = ""] = /[\p{L}\u200e\u200f]/u.exec(text) ?? [];
  return hasRightToLeft(first) ? "\u200f" : "\u200e";
}
