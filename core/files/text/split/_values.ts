/** The values of one row of a table. @module */

/** Blanks, however many. */
export const BLANKS = " ";

export const NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;

/** What a word for an open cell becomes. Unlike an empty value, it cannot be a margin. */
export const FLOOR = "·";

/** The symbols that a word can name. */
export const NAMED_CELLS = ["#", "S", "G", FLOOR];

/** Values that say what they are. */
const WORDS: [RegExp, string][] = [
  [/^true$/i, "1"],
  [/^false$/i, "0"],
  [/^(walls?|block|blocked|obstacle|barrier|solid)$/i, "#"],
  [/^(start|entry|entrance|begin|source)$/i, "S"],
  [/^(goal|end|exit|finish|target|destination)$/i, "G"],
  [/^(open|empty|floor|free|path|passage|space|road|walkable|passable)$/i, FLOOR],
];

/** A field without its quotes, a number in its shortest form, and a word as its usual symbol. */
export function symbolOf(field: string): string {
  const bare = field.trim().replace(/^(["'])(.*)\1$/, "$2").replaceAll("\ufe0f", "").trim();
  if (NUMBER.test(bare)) return /^0\d/.test(bare) ? bare : String(Number(bare.replace(",", ".")));
  return WORDS.find(([words]) => words.test(bare))?.[1] ?? bare;
}

/** The symbols of a short line, whatever separates them. */
export function valuesOf(line: string): string[] {
  return line.trim().split(/\s*[,;\t]\s*|\s+/).map(symbolOf);
}

const QUOTED = /\s*("[^"]*"|'[^']*')\s*/y;

/** Where the field that begins at `from` ends. A separator between its quotes is a part of it. */
function fieldEnd(text: string, from: number, separator: string): number {
  QUOTED.lastIndex = from;
  const closed = QUOTED.test(text) ? QUOTED.lastIndex : from;
  const isQuoted = closed === text.length || text[closed] === separator;
  const end = text.indexOf(separator, isQuoted ? closed : from);
  return end < 0 ? text.length : end;
}

/** The fields of a row, one at a time: it may have many millions. */
export function* fieldsOf(text: string, separator: string): Generator<string> {
  if (separator === BLANKS) {
    for (const [field] of text.matchAll(/'[^']*'|"[^"]*"|\S+/g)) yield field;
    return;
  }
  for (let at = 0; at <= text.length;) {
    const end = fieldEnd(text, at, separator);
    yield text.slice(at, end);
    at = end + 1;
  }
}

/** Whether a value of one character is its own symbol: from "0" to "z". Below lie blanks, quotes and the comma. */
export function isOwnSymbol(value: number, separator: number): boolean {
  return value >= 0x30 && value <= 0x7a && value !== separator;
}

/**
 * Moves values together at `from`, four at a time, for as long as they are from 0 to 7 and each has
 * the `separator` after it. Returns where it stopped.
 */
export function packDigits(words: DataView, from: number, end: number, separator: number): number {
  const wanted = Math.imul(separator << 8 | 0x30, 0x00010001);
  let at = from;
  for (; at + 8 <= end; at += 8) {
    const first = words.getInt32(at, true);
    const second = words.getInt32(at + 4, true);
    if (((first ^ wanted | second ^ wanted) & ~0x00070007) !== 0) break;
    const packed = first & 0xff | first >> 8 & 0xff00 | second << 16 & 0xff0000 |
      second << 8 & 0xff000000;
    words.setInt32(from + at >> 1, packed, true);
  }
  return at;
}
