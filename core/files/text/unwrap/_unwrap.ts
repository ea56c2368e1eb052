/** The first step of reading: taking the rows out of whatever is round them. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Source } from "../../source.ts";
import {
  changed,
  firstOf,
  type Line,
  type Lines,
  linesIn,
  linesOf,
  type Passage,
  passageOf,
  type Text,
  textOf,
} from "../_lines.ts";
import { bodyText, passOver, withoutFooter } from "./_body_text.ts";
import { literalRows, literalSample } from "./_literal.ts";
import { isComment } from "./_prose.ts";

export interface Unwrapped {
  rows: Lines;
  /** Counts the empty lines below the last row. Under a header, they may be rows too. */
  emptyAfter(): number;
}

export function unwrap(source: Source): Unwrapped {
  const { literal, symbols, lines } = source.body;
  if (literal) {
    const onRest = (rest: Passage): void => {
      refuseRival(rest, source);
      passOver(textOf(rest), "the code after the maze", source);
    };
    return { rows: literalRows(passageOf(bodyText(source)), onRest), emptyAfter: () => 0 };
  }
  const text = withoutFooter(bodyText(source), source);
  const indent = tabIndent(lines);
  const isLabelled = lines.some((line) => line.search(LABEL) >= 0);
  const rows = changed(linesOf(text), (whole) => {
    const line = isLabelled ? withoutLabels(whole, source) : whole;
    if (isComment(line.text, symbols)) {
      return void source.leaveOut("skipped the comments between the rows");
    }
    if (!indent || line.text.trim() === "") return line;
    if (!line.text.startsWith(indent)) {
      throw new MazeFormatError("is not indented like the rest", line.number);
    }
    return { ...line, text: line.text.slice(indent.length), offset: line.offset + indent.length };
  });
  return { rows, emptyAfter: () => emptyLinesAtEnd(text) };
}

/** Words with an arrow, which point at a row from beside it. */
const LABEL = /^\s*[a-z]{2,12} ?[-=]{1,4}>|<[-=]{1,4} ?[a-z]{2,12}\s*$/gi;

function withoutLabels(line: Line, source: Source): Line {
  const text = line.text.replace(LABEL, (label) => " ".repeat(label.length));
  if (text !== line.text) source.leaveOut("skipped the labels beside its rows");
  return { ...line, text };
}

function emptyLinesAtEnd(text: Text): number {
  let lineEnds = 0;
  for (const piece of text.pieces()) {
    let end = piece.length;
    while (piece[end - 1] === "\n") end--;
    lineEnds = (end === 0 ? lineEnds : 0) + piece.length - end;
  }
  return Math.max(0, lineEnds - 1);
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
