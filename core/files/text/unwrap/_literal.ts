/**
 * The rows of a literal in Python, JavaScript, Java, C or JSON, or of a printed numpy array. A row
 * is a string, or a list of values, which is passed on as the text between its brackets.
 *
 * @module
 */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { quoted } from "../../../messages/wording.ts";
import { type Line, lineEnd, linesIn, type Passage } from "../_lines.ts";
import { LITERAL_START } from "./_openings.ts";

/** The most lists, or objects, that may lie one inside the other. */
export const DEEPEST = 64;

const OPENERS = "[{(";
const CLOSERS = "]})";
const QUOTES = "\"'`";

/** Blanks, separators, comments, and names such as `dtype=int`: whatever is no part of a row. */
const FILLER = /[\s,;+\\]+|(?:\/\/|#).*|\/\*[^]*?\*\/|[a-z_.][\w.]*(?:=[\w.]*)?/iy;
const BRACKET_OR_QUOTE = /[[\]{}()"'`]/g;

/** The first rows, if `lines` begin with a literal. They may stop anywhere. */
export function literalSample(lines: string[], legend: Map<string, number>): string[] | undefined {
  const start = LITERAL_START.exec(lines[0])?.[0];
  if (start === undefined || legend.has(lines[0][start.length])) return undefined;
  // In a spreadsheet's row, each value has quotes of its own.
  if (/^\s*(["'])[^"']*\1[^"']*[^\s,;+]/.test(lines[0]) && !/^\s*("""|''')/.test(lines[0])) {
    return undefined;
  }
  const rows: string[] = [];
  const text = lines.join("\n");
  try {
    for (const row of scanLiteral({ text, number: 1, offset: 0 }, start.length, true)) {
      if (row.group > 0) break;
      rows.push(row.text);
    }
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
  }
  return rows.some((row) => row.trim().length > 0) ? rows : undefined;
}

/** A list of mazes has a `group` of rows for each, from 0. */
export type LiteralRow = Line & { group: number };

/** Yields the rows from `at` on, and returns where the literal ends. */
export function* scanLiteral(
  passage: Passage,
  at: number,
  mayBeCut = false,
): Generator<LiteralRow, number> {
  const { text } = passage;
  const cursor = new Cursor(passage);
  // The depth of the list that holds the rows, and whether that list has ended.
  let depth = 0;
  let rowDepth = -1;
  let ended = false;
  let group = 0;
  const rowAt = (
    from: number,
    content: string,
    depthOfRow: number,
    within: Line["within"],
  ): LiteralRow => {
    if (ended) group++;
    ended = false;
    if (rowDepth < 0) rowDepth = depthOfRow;
    const { number, offset } = cursor.moveTo(from);
    return { text: content, number, offset, gap: 0, within, group };
  };

  for (let end = at;; end = at) {
    for (FILLER.lastIndex = at; FILLER.test(text); at = FILLER.lastIndex) {
      if (depth === 0 && /[\w#]/.test(text[at])) return end;
    }
    const character = text[at];
    if (at >= text.length && depth > 0) throw cursor.fault(text.trimEnd().length, UNFINISHED);
    if (at >= text.length) return end;
    if (QUOTES.includes(character)) {
      const { from, to, next } = stringAt(text, at);
      if (next > text.length && !mayBeCut) throw cursor.fault(to, UNFINISHED);
      // A string that is alone in its brackets, as in `list("##")`, belongs to the list round those.
      const alone = OPENERS.includes(text[at - 1] || " ") && CLOSERS.includes(text[next] || " ");
      const row = rowAt(from, unescaped(text.slice(from, to)), alone ? depth - 1 : depth, "quotes");
      if (!row.text.includes("\n")) yield row;
      else for (const line of linesIn({ ...row, offset: 0 })) yield { ...line, group };
      at = next;
    } else if (OPENERS.includes(character)) {
      const close = endOfValues(text, at + 1, depth > 0);
      if (depth === DEEPEST) throw cursor.fault(at, `nests past the limit of ${DEEPEST} levels`);
      if (close === undefined) {
        depth++;
        at++;
      } else {
        if (close >= text.length && !mayBeCut) {
          throw cursor.fault(text.trimEnd().length, UNFINISHED);
        }
        const values = text.slice(at + 1, close);
        yield rowAt(at + 1, values.includes("\n") ? onOneLine(values) : values, depth, "brackets");
        at = close + 1;
      }
    } else if (CLOSERS.includes(character) && depth > 0) {
      depth--;
      at++;
      ended ||= depth < rowDepth;
      if (depth === 0 && rowDepth !== 0) return at;
    } else if (depth === 0) return end;
    else throw cursor.fault(at, `has ${quoted(character)}, expected a row in quotes or brackets`);
  }
}

const UNFINISHED = "is where the JSON or code ends, unfinished\nThe file may have been cut short";

/** Where the content of the string that opens at `at` begins and ends, and where the rest begins. */
function stringAt(text: string, at: number): { from: number; to: number; next: number } {
  const triple = text[at].repeat(3);
  const quote = text.startsWith(triple, at) ? triple : text[at];
  const from = at + quote.length;
  let to = text.indexOf(quote, from);
  while (to > 0 && text[to - 1] === "\\" && text[to - 2] !== "\\") to = text.indexOf(quote, to + 1);
  return to < 0 ? { from, to: text.length, next: Infinity } : { from, to, next: to + quote.length };
}

function unescaped(content: string): string {
  if (!content.includes("\\")) return content;
  return content.replace(/\\(u[\da-f]{4}|[^])/gi, (_, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    return { n: "\n", t: "\t", r: "", "\n": "" }[code] ?? code;
  });
}

/** A value in quotes is one character or a small number. A longer string is a row. */
const VALUE_FIRST = /\s*(?:[-+\w]|(["'])(?:[^"']{0,2}|-?\d{1,3}|\d\.\d+)\1\s*[,\s\]})])/y;
const ROW_FIRST = /\s*(["'])(?:[01]{2,3}|[ -/:-~]{2})\1/y;

/** The closing bracket of the list whose content begins at `at`, if that is a list of values. */
function endOfValues(text: string, at: number, nested: boolean): number | undefined {
  VALUE_FIRST.lastIndex = at;
  ROW_FIRST.lastIndex = at;
  const first = VALUE_FIRST.exec(text);
  if (!first || ROW_FIRST.test(text)) return undefined;
  for (BRACKET_OR_QUOTE.lastIndex = at; BRACKET_OR_QUOTE.test(text);) {
    const found = BRACKET_OR_QUOTE.lastIndex - 1;
    if (OPENERS.includes(text[found])) return undefined;
    if (CLOSERS.includes(text[found])) {
      if (!first[1] || nested) return found;
      // Alone, `["#", "S"]` is a column. With another on the next line, it is a printed row.
      const hasNeighbour = /^\s*\[/.test(text.slice(found + 1, found + 9)) ||
        /\]\s*\[$/.test(text.slice(Math.max(0, at - 9), at));
      return hasNeighbour ? found : undefined;
    }
    BRACKET_OR_QUOTE.lastIndex = Math.min(stringAt(text, found).next, text.length);
  }
  return text.length;
}

/** A list with a value a line can be very long, so this makes no array of its lines. */
function onOneLine(values: string): string {
  const bytes = new TextEncoder().encode(values);
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0x0a) bytes[at] = 0x20;
  return new TextDecoder().decode(bytes);
}

/** Keeps count of lines on the way forward through a passage. */
class Cursor {
  readonly #passage: Passage;
  #number: number;
  #lineStart = 0;
  #lineEnd: number;

  constructor(passage: Passage) {
    this.#passage = passage;
    this.#number = passage.number;
    this.#lineEnd = lineEnd(passage.text, 0);
  }

  moveTo(at: number): { number: number; offset: number } {
    const { text, offset } = this.#passage;
    for (; this.#lineEnd < Math.min(at, text.length); this.#number++) {
      this.#lineStart = this.#lineEnd + 1;
      this.#lineEnd = lineEnd(text, this.#lineStart);
    }
    return { number: this.#number, offset: offset + at - this.#lineStart };
  }

  fault(at: number, message: string): MazeFormatError {
    const { number, offset } = this.moveTo(at);
    return new MazeFormatError(message, number, offset + 1);
  }
}
