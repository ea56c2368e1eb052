/** Finding where a maze begins, below blank lines, a title and a Markdown fence. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { filled, firstOf, type Line, linesIn, sampleOf } from "../_lines.ts";
import { kindOf, type Likeness, likenessOf, type LineKind, LONGEST_SAMPLE } from "./_line_kinds.ts";
import { literalSample } from "./_literal.ts";
import {
  closesFence,
  FENCE,
  isScenarioLine,
  JSON_START,
  MOVINGAI_START,
  PACMAN_ROW,
  PYAMAZE_START,
  SCENARIO_START,
} from "./_openings.ts";

/** `start = (1, 1)` is no maze of one row. */
const NAMED_POINT = /^\s*\w+\s*=\s*[[(]\s*\d+\s*,\s*\d+\s*[\])];?\s*$/;

/** What the beginning of a text file shows. */
export interface Body extends Likeness {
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
  /** The marks of a Markdown fence that was opened, so that the next such ends the maze. */
  fence?: string;
  /** What a mail program put before each line, such as `> `, or nothing. */
  quoting: string;
  /** Whether the rows are a literal in code. */
  literal: boolean;
}

/** `head` is the beginning of a file. Without `mayHaveHeader`, a line of numbers is a row. */
export function findBody(head: string, legend: Map<string, number>, mayHaveHeader: boolean): Body {
  const quoting = quotingOf(sampleOf(linesIn({ text: head, number: 1, offset: 0 })), legend);
  const text = unquoted(head, quoting);
  // A spreadsheet writes an empty row as its separators, unless the legend makes cells of those.
  const blank = [" ", ",", ";", '"'].some((c) => legend.has(c)) ? /^ *$/ : /^[\s,;"]*$/;
  const isBlank = (line: string): boolean => blank.test(line) && !line.includes('"""');
  const lines = firstOf(filled(linesIn({ text, number: 1, offset: 0 }), isBlank), 300)
    .map((line) => ({ ...line, text: line.text.slice(0, LONGEST_SAMPLE) }));
  const texts = lines.map((line) => line.text);
  const likeness = likenessOf(texts, legend);
  const { first, ...above } = preambleOf(lines, likeness, legend, mayHaveHeader);
  const end = texts.findIndex((line, at) => at >= first && closesFence(line, above.fence));
  const sample = first < lines.length ? texts.slice(first, end < 0 ? undefined : end) : [""];
  const { number: firstLine = lines.at(-1)!.number + 1, gap = 0 } = lines[first] ?? {};
  const rows = literalSample(sample, legend);
  const shape = { literal: rows !== undefined, lines: rows ?? sample, opening: sample[0] };
  return { ...likeness, ...above, ...shape, firstLine, topLine: firstLine - gap, quoting };
}

/** What stands above the rows, and the index of the `first` line that is no part of it. */
type Preamble = Pick<Body, "titles" | "numbers" | "numbersLine" | "fence"> & { first: number };

/** A count of cases, a size and two points. */
const MOST_NUMBERS = 7;

function preambleOf(
  lines: Line[],
  rows: Likeness,
  legend: Map<string, number>,
  mayHaveHeader: boolean,
): Preamble {
  const texts = lines.map(({ text }) => text);
  const found: Preamble = { titles: [], numbers: [], numbersLine: 0, first: 0 };
  let afterHeader: Preamble | undefined;
  for (const [at, { text, number }] of lines.entries()) {
    const next = lines[at + 1]?.gap === 0 ? texts[at + 1] : "";
    const kind = kindOf(text, next, rows);
    const hasRoom = mayHaveHeader && found.numbers.length < MOST_NUMBERS;
    if (hasRoom && isHeader(text, kind, rows, found.numbers, at === lines.length - 1)) {
      found.numbersLine ||= number;
      found.numbers.push(...text.match(/-?\d+/g)!.map(Number));
      afterHeader = { ...found, titles: [...found.titles], first: at + 1 };
    } else if (kind === "fence") found.fence = found.fence ? undefined : FENCE.exec(text)![1];
    else if (kind === "words" && isTitle(texts.slice(at), next, found.numbers, legend)) {
      found.titles.push(text.trim());
    } else if (kind !== "rule" || found.titles.length === 0 || found.fence) {
      return { ...found, first: at };
    }
  }
  if (afterHeader) return afterHeader;
  // Nothing follows, so those were no titles: let the reader say what is wrong with the first.
  const first = texts.findIndex((line) => !FENCE.test(line));
  if (first < 0) throw new MazeFormatError("the file is empty but for blank lines");
  return { ...found, titles: [], fence: undefined, first };
}

function isHeader(
  line: string,
  kind: LineKind,
  { row }: Likeness,
  above: number[],
  isLast: boolean,
): boolean {
  // A lone line of two numbers is the header of rows that are all blank.
  const isLone = isLast && line === row && above.length === 0;
  if (isLone && /^\s*\d+\s+\d+\s*$/.test(line)) return !/^\s*(0\s+[01]|1\s+0)\s*$/.test(line);
  const isMatrixRow = /^\s*0[\s,;]*$/.test(line) ||
    /^\s*[01][,;]\s*[01][\s,;]*$/.test(line) && row.length < 6;
  const isList = /^\s*\[/.test(line) && /^\s*\[/.test(row);
  return kind === "numbers" && !isList && !(isMatrixRow && above.length === 0);
}

/** Below a header, a line of letters is a row unless it is clearly words. */
function isTitle(
  lines: string[],
  next: string,
  above: number[],
  legend: Map<string, number>,
): boolean {
  const [line] = lines;
  const isRowLike = !/[\s:=(]/.test(line) || line.length === next.length && !/[:=]/.test(line);
  return !(above.length > 0 && isRowLike) && !isOpening(lines, next, legend);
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
