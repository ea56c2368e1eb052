/** The first step of reading: taking the rows out of whatever is round them. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { quoted } from "../../../messages/wording.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { changed, filled, firstOf, lineEnd, type Lines, linesIn, type Passage } from "../lines.ts";
import { literalRows, literalSample } from "./literal.ts";
import { FENCE } from "./openings.ts";
import { isComment, isProse, isRule, shareOf } from "./prose.ts";

export interface Unwrapped {
  rows: Lines;
  /** The empty lines below the last row. Under a header, they may be rows too. */
  emptyAfter: number;
}

export function unwrap(passage: Passage, source: Source): Unwrapped {
  const { literal, symbols, lines } = source.body;
  if (literal) {
    const onRest = (rest: Passage): void => {
      refuseRival(rest, source);
      passOver(rest, "the code after the maze", source);
    };
    return { rows: literalRows(passage, onRest), emptyAfter: 0 };
  }
  const { text } = withoutFooter(passage, source);
  const indent = tabIndent(lines);
  const rows = changed(linesIn({ ...passage, text }), (line) => {
    if (isComment(line.text, symbols)) {
      return void source.note("skipped the comments between the rows");
    }
    if (!indent || line.text.trim() === "") return line;
    if (!line.text.startsWith(indent)) {
      throw new MazeFormatError("is not indented like the rest", line.number);
    }
    return { ...line, text: line.text.slice(indent.length), offset: line.offset + indent.length };
  });
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return { rows, emptyAfter: Math.max(0, text.length - end - 1) };
}

/** Another literal with rows as long, or with more in it, could be the maze or a row of it. */
function refuseRival(rest: Passage, { body, legend }: Source): void {
  const lines = firstOf(linesIn(rest), 500);
  const texts = lines.map(({ text }) => text.slice(0, 4096));
  const sizeOf = (rows: string[]): number => rows.join("").replace(/[\s,]/g, "").length;
  const cellsIn = (row: string): number => row.includes(",") ? row.split(",").length : row.length;
  for (const [at, { number }] of lines.entries()) {
    const rows = /^\s*(print|console|System|puts)/.test(texts[at])
      ? undefined
      : literalSample(texts.slice(at, at + 100), legend);
    if (!rows) continue;
    const alike = cellsIn(rows[0]) === cellsIn(body.lines[0]) &&
      (cellsIn(rows[0]) > 2 || rows.length > 1);
    if (alike || rows.length > 1 && sizeOf(rows) > sizeOf(body.lines)) {
      throw new MazeFormatError(
        "could be a second maze, or one more row\nKeep just the maze, as one literal",
        number,
      );
    }
  }
}

/** The blanks, up to a last tab, that all the rows begin with. Spaces could be cells, so they stay. */
function tabIndent(lines: string[]): string {
  const indents = lines.map((line) => /^([ \t]*\t)?/.exec(line)![0]);
  return indents.reduce((a, b) => b.startsWith(a) ? a : a.startsWith(b) ? b : "");
}

/** A footer is not looked for further up than this many lines. */
const MOST_FOOTER_LINES = 200;

export function withoutFooter(passage: Passage, source: Source): Passage {
  const { text } = passage;
  const { symbols } = source.body;
  const startOf = (end: number): number => end === 0 ? 0 : text.lastIndexOf("\n", end - 1) + 1;
  let cut = text.length;
  let first = "";
  for (let left = MOST_FOOTER_LINES, end = cut; left > 0; left--) {
    end = lineEnd(text, Math.max(0, text.slice(0, end).trimEnd().length - 1));
    const start = startOf(end);
    const line = text.slice(start, end);
    if (start === 0 || line.length > 2000 || text.slice(0, start).trim() === "") break;
    if (isProse(line, text.slice(startOf(start - 1), start - 1), symbols)) {
      [cut, first] = [start, line];
    } else if (cut < text.length && isRule(line, symbols)) cut = start;
    else if (!/^[\s,;"]*$/.test(line)) break;
    end = start;
  }
  source.asides.add(text.slice(cut));
  if (first) source.note(`skipped the footer ${quoted(first.trim())}`);
  return { ...passage, text: text.slice(0, cut) };
}

/** Notes that the text after a maze is ignored, unless it holds a second maze. */
export function passOver(rest: Passage, what: string, source: Source): void {
  let run = 0;
  let words = false;
  for (const { text, number } of filled(linesIn(rest))) {
    const line = text.slice(0, 200).replace(/[[\]{}()"']/g, "");
    run = line.trim().length >= 3 && !FENCE.test(line) && shareOf(line, source.body.symbols) >= 0.6
      ? run + 1
      : 0;
    if (run === 2) throw new MazeFormatError(TWO_MAZES, number - 1);
    words ||= /[^\s,;]/.test(line);
  }
  source.asides.add(rest.text.slice(0, 4096));
  if (words) source.note(`ignored ${what}`);
}
