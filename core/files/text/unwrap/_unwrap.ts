/** The first step of reading: taking the rows out of whatever is round them. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Source } from "../../source.ts";
import { changed, type Lines, linesOf, type Text } from "../_lines.ts";
import { separatorOf } from "../split/_separators.ts";
import { rowsText, type Surroundings } from "./_body_text.ts";
import { rowsInCode } from "./_code.ts";
import { isComment } from "./_prose.ts";

export interface Unwrapped extends Surroundings {
  rows: Lines;
  /** Counts the empty lines below the last row. Under a header, they may be rows too. */
  emptyAfter(): number;
  /** Whether the rows are the file's lines as they stand, from the top line to the end, but for any comments. */
  areBare?: boolean;
}

const COMMENTS = "skipped the comments between the rows";

/** The notes are complete once the rows have been gone through. */
export function unwrap(source: Source): Unwrapped {
  const { literal, symbols, lines, quoting, fence } = source.body;
  if (literal) return { ...rowsInCode(source, "the code after the maze"), emptyAfter: () => 0 };
  const { text, notes, hasFooter, ...around } = rowsText(source);
  const indent = tabIndent(lines, source.legend);
  const isLabelled = lines.some((line) => line.search(LABEL) >= 0);
  if (isLabelled) notes.push("skipped the labels beside its rows");
  const rows = changed(linesOf(text), (whole) => {
    const line = isLabelled
      ? { ...whole, text: whole.text.replace(LABEL, (label) => " ".repeat(label.length)) }
      : whole;
    if (isComment(line.text, symbols)) {
      if (!notes.includes(COMMENTS)) notes.push(COMMENTS);
      return undefined;
    }
    if (!indent || line.text.trim() === "") return line;
    if (!line.text.startsWith(indent)) {
      throw new MazeFormatError("is not indented like the rest", line.number);
    }
    return { ...line, text: line.text.slice(indent.length), offset: line.offset + indent.length };
  });
  const areBare = !(indent || isLabelled || quoting || fence || hasFooter);
  return { ...around, notes, rows, areBare, emptyAfter: () => emptyLinesAtEnd(text) };
}

/** Words with an arrow, which point at a row from beside it. */
const LABEL = /^\s*[a-z]{2,12} ?[-=]{1,4}>|<[-=]{1,4} ?[a-z]{2,12}\s*$/gi;

function emptyLinesAtEnd(text: Text): number {
  let lineEnds = 0;
  for (const piece of text.pieces()) {
    let end = piece.length;
    while (piece[end - 1] === "\n") end--;
    lineEnds = (end === 0 ? lineEnds : 0) + piece.length - end;
  }
  return Math.max(0, lineEnds - 1);
}

/** The blanks, up to a last tab, that all the rows begin with. Spaces could be cells, and so could tabs between values. */
function tabIndent(lines: string[], legend: Map<string, number>): string {
  if (separatorOf(lines.slice(0, 26).map((line) => line.trimStart()), legend) === "\t") return "";
  const indents = lines.map((line) => /^([ \t]*\t)?/.exec(line)![0]);
  return indents.reduce((a, b) => b.startsWith(a) ? a : a.startsWith(b) ? b : "");
}
