/** Finding where a maze begins, below blank lines, a title and a Markdown fence. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { filled, firstOf, linesIn, sampleOf } from "../_lines.ts";
import { literalSample } from "./_literal.ts";
import { isRemark, type Likeness, numbersIn, typicalRow } from "./_numbers.ts";
import {
  FENCE,
  isScenarioLine,
  JSON_START,
  MOVINGAI_START,
  PACMAN_ROW,
  PYAMAZE_START,
  SCENARIO_START,
} from "./_openings.ts";
import { commonSymbols, isProse, isRule } from "./_prose.ts";

/** `start = (1, 1)` is no maze of one row. */
const NAMED_POINT = /^\s*\w+\s*=\s*[[(]\s*\d+\s*,\s*\d+\s*[\])];?\s*$/;

/** What the beginning of a text file shows. */
export interface Body {
  /** A sample of the maze's lines that are not blank. For a literal in code, they are its rows. */
  lines: string[];
  /** The first of its lines as the file has it, and the number of that line, from 1. */
  opening: string;
  firstLine: number;
  /** The number of the line after the last title, fence or line of numbers. Blank lines may follow. */
  topLine: number;
  titles: string[];
  /** The numbers above the rows, and the line where they begin. */
  numbers: number[];
  numbersLine: number;
  /** One of the rows, as the file has it. */
  row: string;
  /** Whether a Markdown fence was opened, so that the next one ends the maze. */
  fenced: boolean;
  /** What a mail program put before each line, such as `> `, or nothing. */
  quoting: string;
  /** Whether the rows are a literal in code. */
  literal: boolean;
  /** The characters that its rows are mostly made of. */
  symbols: Set<string>;
}

/** `head` is the beginning of a file. Without `mayHaveHeader`, a line of numbers is a row. */
export function findBody(head: string, legend: Map<string, number>, mayHaveHeader: boolean): Body {
  const quoting = quotingOf(sampleOf(linesIn({ text: head, number: 1, offset: 0 })), legend);
  const text = unquoted(head, quoting);
  // A spreadsheet writes an empty row as its separators, unless the legend makes cells of those.
  const blank = [" ", ",", ";", '"'].some((c) => legend.has(c)) ? /^ *$/ : /^[\s,;"]*$/;
  const isBlank = (line: string): boolean => blank.test(line) && !line.includes('"""');
  const lines = firstOf(filled(linesIn({ text, number: 1, offset: 0 }), isBlank), 300)
    .map((line) => ({ ...line, text: line.text.slice(0, 4096) }));
  const symbols = commonSymbols(lines.map((line) => line.text), legend);

  const texts = lines.map((line) => line.text);
  const isWords = (line: string, at: number): boolean =>
    FENCE.test(line) || isRule(line, symbols) ||
    isProse(line, texts[at + 1] ?? texts[at - 1] ?? "", symbols) ||
    isRemark(line, { row: "", symbols }) && line.length !== texts[at + 1]?.length;
  const unworded = texts.slice(0, 40).filter((line, at) => !isWords(line, at));
  const row = typicalRow(unworded);
  const likeness = { row, symbols };
  const titles: string[] = [];
  const numbers: number[] = [];
  let numbersLine = 0;
  let headerEnd: { at: number; titles: number } | undefined;
  let fenced = false;

  const bodyFrom = (first: number): Body => {
    const end = texts.findIndex((line, at) => fenced && at >= first && FENCE.test(line));
    const sample = first < lines.length ? texts.slice(first, end < 0 ? undefined : end) : [""];
    const { number: firstLine = lines.at(-1)!.number + 1, gap = 0 } = lines[first] ?? {};
    const rows = literalSample(sample, legend);
    const shape = { literal: rows !== undefined, lines: rows ?? sample, opening: sample[0], row };
    const above = { titles, numbers, numbersLine, topLine: firstLine - gap };
    return { ...shape, ...above, firstLine, fenced, quoting, symbols };
  };

  for (const [at, { text: line, number }] of lines.entries()) {
    const next = lines[at + 1]?.gap === 0 ? lines[at + 1].text : "";
    const given = mayHaveHeader && numbers.length < MOST_NUMBERS &&
      headerNumbers(line, likeness, numbers, unworded.length);
    if (given) {
      numbersLine ||= number;
      numbers.push(...given);
      headerEnd = { at, titles: titles.length };
    } else if (titles.length > 0 && !fenced && isRule(line, symbols)) continue;
    else if (FENCE.test(line)) fenced = !fenced;
    else if (
      (isProse(line, next, symbols) &&
          (numbers.length === 0 || /[\s:=]/.test(line) && line.length !== next.length) ||
        isRemark(line, likeness)) &&
      !isOpening(texts.slice(at), next, legend)
    ) {
      titles.push(line.trim());
    } else return bodyFrom(at);
  }
  if (headerEnd) {
    titles.length = headerEnd.titles;
    return bodyFrom(headerEnd.at + 1);
  }
  // Nothing follows, so those were no titles: let the reader say what is wrong with the first.
  const first = texts.findIndex((line) => !FENCE.test(line));
  if (first < 0) throw new MazeFormatError("the file is empty but for blank lines");
  titles.length = 0;
  fenced = false;
  return bodyFrom(first);
}

/** A count of cases, a size and two points. */
const MOST_NUMBERS = 7;

/** `lines` counts those of the file that are no words. */
function headerNumbers(
  line: string,
  rows: Likeness,
  above: number[],
  lines: number,
): number[] | undefined {
  // A lone line of two numbers is the header of rows that are all blank.
  if (lines === 1 && /^\s*\d+\s+\d+\s*$/.test(line) && !/^\s*(0\s+[01]|1\s+0)\s*$/.test(line)) {
    return line.match(/\d+/g)!.map(Number);
  }
  const isMatrixRow = /^\s*0[\s,;]*$/.test(line) ||
    /^\s*[01][,;]\s*[01][\s,;]*$/.test(line) && rows.row.length < 6;
  const isList = /^\s*\[/.test(line) && /^\s*\[/.test(rows.row);
  return above.length === 0 && isMatrixRow || isList ? undefined : numbersIn(line, rows);
}

function isOpening(lines: string[], next: string, legend: Map<string, number>): boolean {
  const [line] = lines;
  if (
    JSON_START.test(line) || PYAMAZE_START.test(line) || /^\s*\d/.test(line) && isScenarioLine(line)
  ) return true;
  if (literalSample(lines, legend) && !NAMED_POINT.test(line)) return true;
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
