/** Finding where a maze begins, below blank lines, a title and a Markdown fence. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { filled, firstOf, linesIn, sampleOf } from "../lines.ts";
import { literalSample } from "./literal.ts";
import {
  FENCE,
  HEX_ROW,
  isScenarioLine,
  JSON_START,
  MOVINGAI_START,
  PACMAN_ROW,
  PYAMAZE_START,
  SCENARIO_START,
} from "./openings.ts";
import { commonSymbols, isProse, isRule } from "./prose.ts";

/** What the beginning of a text file shows. */
export interface Body {
  /** A sample of the maze's lines that are not blank. For a literal in code, they are its rows. */
  lines: string[];
  /** The first of its lines as the file has it, and the number of that line, from 1. */
  opening: string;
  firstLine: number;
  /** The number of the line after the last title or fence. Blank lines may follow. */
  topLine: number;
  titles: string[];
  /** Whether a Markdown fence was opened, so that the next one ends the maze. */
  fenced: boolean;
  /** What a mail program put before each line, such as `> `, or nothing. */
  quoting: string;
  /** Whether the rows are a literal in code. */
  literal: boolean;
  /** The characters that its rows are mostly made of. */
  symbols: Set<string>;
}

/** `head` is the beginning of a file. */
export function findBody(head: string, legend: Map<string, number>): Body {
  const quoting = quotingOf(sampleOf(linesIn({ text: head, number: 1, offset: 0 })), legend);
  const text = unquoted(head, quoting);
  // A spreadsheet writes an empty row as its separators, unless the legend makes cells of those.
  const blank = [" ", ",", ";", '"'].some((c) => legend.has(c)) ? /^ *$/ : /^[\s,;"]*$/;
  const isBlank = (line: string): boolean => blank.test(line) && !line.includes('"""');
  const lines = firstOf(filled(linesIn({ text, number: 1, offset: 0 }), isBlank), 300)
    .map((line) => ({ ...line, text: line.text.slice(0, 4096) }));
  const symbols = commonSymbols(lines.map((line) => line.text), legend);

  const bodyFrom = (first: number, titles: string[], fenced: boolean): Body => {
    const end = lines.findIndex((line, at) => fenced && at >= first && FENCE.test(line.text));
    const sample = lines.slice(first, end < 0 ? undefined : end).map((line) => line.text);
    const { text: opening, number: firstLine, gap } = lines[first];
    const rows = literalSample(sample, legend);
    const shape = { literal: rows !== undefined, lines: rows ?? sample };
    return {
      ...shape,
      opening,
      firstLine,
      topLine: firstLine - gap,
      titles,
      fenced,
      quoting,
      symbols,
    };
  };

  const titles: string[] = [];
  let fenced = false;
  for (const [at, { text: line }] of lines.entries()) {
    const next = lines[at + 1]?.gap === 0 ? lines[at + 1].text : "";
    if (titles.length > 0 && !fenced && isRule(line, symbols)) continue;
    if (FENCE.test(line)) fenced = !fenced;
    else if (
      isProse(line, next, symbols) &&
      !isOpening(lines.slice(at).map(({ text }) => text), next, legend)
    ) {
      titles.push(line.trim());
    } else return bodyFrom(at, titles, fenced);
  }
  // Nothing follows, so those were no titles: let the reader say what is wrong with the first.
  const first = lines.findIndex((line) => !FENCE.test(line.text));
  if (first < 0) throw new MazeFormatError("the file is empty but for blank lines");
  return bodyFrom(first, [], false);
}

function isOpening(lines: string[], next: string, legend: Map<string, number>): boolean {
  const [line] = lines;
  if (
    JSON_START.test(line) || PYAMAZE_START.test(line) || /^\s*\d/.test(line) && isScenarioLine(line)
  ) return true;
  if (HEX_ROW.test(line) && HEX_ROW.test(lines[1] ?? "") && lines[1].length === line.length) {
    return true;
  }
  if (literalSample(lines, legend)) return true;
  return next !== "" &&
    [MOVINGAI_START, SCENARIO_START, PACMAN_ROW].some((start) => start.test(line));
}

function quotingOf(lines: string[], legend: Map<string, number>): string {
  const marks = lines.flatMap((line) => /^(?:> ?){1,5}(?=[^>])/.exec(line) ?? []);
  if (legend.has(">") || marks.length < 2 || 2 * marks.length < lines.length) return "";
  return marks.reduce((a, b) => b.length < a.length ? b : a);
}

/** `text` without the `quoting` of its lines, which a blank line may have only in part. */
export function unquoted(text: string, quoting: string): string {
  return quoting ? text.replace(new RegExp(`^(?:${quoting}|[> ]*>$)`, "gm"), "") : text;
}
