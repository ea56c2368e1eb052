/** What people put above a maze: blank lines, a title, a Markdown fence. @module */
import { startsWith } from "../util/bytes.ts";
import { WALL } from "../grid/grid.ts";
import { MazeFormatError } from "../util/maze_format_error.ts";
import { lineEndAt } from "./utf8.ts";

/** The part of a text file's beginning where the maze is. */
export interface Body {
  /** Its bytes, as UTF-8, and how many bytes came before them. */
  bytes: Uint8Array;
  offset: number;
  /** Its first lines, each cut to a few thousand characters. */
  lines: string[];
  /** The number of its first line in the file, from 1. */
  firstLine: number;
  /** Whether a Markdown fence was opened, so that the next one ends the maze. */
  fenced: boolean;
  /** The lines of text that were skipped. */
  titles: string[];
}

export const FENCE = /^\s*(```|~~~)/;

/** Formats whose first line has words, and yet is no title. */
export const JSON_START = /^\s*(\{\s*("|\}|$)|\[\s*([["\]]|\d+\s*[,\]]|$))/;
export const MOVINGAI_START = /^\s*(type\s+(oc)?tile\S*|(height|width)\s+\d+)\s*$/i;
export const SCENARIO_START = /^\s*version\s+[\d.]+\s*$/i;
const SCENARIO_ROW = /(\s+\d+){4}\s+[\d.]+\s*$/;
const PACMAN_ROW = /^%%|^%\S.*%$/;

const SAMPLE_LINES = 300;
const SAMPLE_BYTES = 4096;

/** Finds where the maze begins in the UTF-8 `head` of a file. */
export function findBody(head: Uint8Array, legend: Map<string, number>): Body {
  const { lines, offsets } = sampleLines(head);
  // A spreadsheet writes an empty row as its separators, unless the legend makes cells of those.
  const blank = [" ", ",", ";", '"'].some((c) => legend.has(c)) ? /^ *$/ : /^[\s,;"]*$/;
  const isBlank = (line?: string): boolean => line !== undefined && blank.test(line);
  const bodyFrom = (first: number, titles: string[], fenced: boolean): Body => {
    const end = lines.findIndex((line, at) => fenced && at >= first && FENCE.test(line));
    return {
      bytes: head.subarray(offsets[first], offsets[end]),
      offset: offsets[first],
      lines: lines.slice(first, end < 0 ? undefined : end),
      firstLine: first + 1,
      fenced,
      titles,
    };
  };

  const titles: string[] = [];
  let fenced = false;
  for (const [at, line] of lines.entries()) {
    if (isBlank(line) || titles.length > 0 && !fenced && isRule(line, legend)) continue;
    if (FENCE.test(line)) fenced = !fenced;
    else if (isTitle(line, isBlank(lines[at + 1]), legend)) titles.push(line.trim());
    else return bodyFrom(at, titles, fenced);
  }
  // Nothing follows, so those were no titles: let the reader say what is wrong with the first.
  const first = lines.findIndex((line) => !isBlank(line) && !FENCE.test(line));
  if (first < 0) throw new MazeFormatError("the file is empty but for blank lines");
  return bodyFrom(first, [], false);
}

function sampleLines(head: Uint8Array): { lines: string[]; offsets: number[] } {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const lines: string[] = [], offsets: number[] = [];
  let at = startsWith(head, "\xef\xbb\xbf") ? 3 : 0;
  for (let filled = 0; at < head.length && filled < SAMPLE_LINES;) {
    const from = at;
    while (at < head.length && head[at] !== 0x0a && head[at] !== 0x0d) at++;
    offsets.push(from);
    lines.push(decoder.decode(head.subarray(from, Math.min(at, from + SAMPLE_BYTES))));
    if (at > from) filled++;
    at += lineEndAt(head, at);
  }
  return { lines, offsets };
}

/** A line that underlines a title. */
function isRule(line: string, legend: Map<string, number>): boolean {
  return /^(={3,}|-{3,})\s*$/.test(line) && !legend.has(line[0]);
}

function isTitle(line: string, blankAfter: boolean, legend: Map<string, number>): boolean {
  if (/^sep=.$/i.test(line)) return true; // A hint to Excel.
  // Outside ASCII, whatever has no other use is taken for a letter: `\p{L}` is slow to compile.
  const words = line.match(/[a-z\xc0-\u1fff\u3040-\ud7ff]{3,}/gi) ?? [];
  if (!words.some((word) => !isRunOfCells(word, legend))) return false;
  if (JSON_START.test(line) || SCENARIO_ROW.test(line)) return false;
  if (blankAfter) return true;
  const starts = [MOVINGAI_START, SCENARIO_START, PACMAN_ROW];
  if (starts.some((start) => start.test(line)) || isMatrixRow(line)) return false;

  const strays = [...line].filter((c) => !/[\s#█%*.+XSAGEBFP]/i.test(c) && !legend.has(c));
  const hasWalls = /[#█%*]|XX|PPP/i.test(line) || [...line].some((c) => legend.get(c) === WALL);
  return strays.length > (hasWalls ? 1 : 0);
}

/** Letters such as `XXX` or `SPPPG` are cells, but `Page` is a word. */
function isRunOfCells(word: string, legend: Map<string, number>): boolean {
  if (/^[A-Z][a-z]+$/.test(word) && !/[px]{3}/i.test(word) && legend.size === 0) return false;
  const rest = [...word].filter((c) => !legend.has(c)).join("").replace(/[PXG]/gi, "");
  return /^[SAEBF]{0,2}$/i.test(rest);
}

/** A row of ones and zeros stays one, even where a value has gone wrong, as in `1,NaN,0`. */
function isMatrixRow(line: string): boolean {
  const fields = line.split(/[\s,;"]+/).filter(Boolean);
  const value = /^([01]([.,]0+(e\+?0+)?)?|[SGEF]|nan|inf|null|none|#?n\/a)$/i;
  const values = fields.filter((field) => value.test(field));
  return values.length >= 2 && 2 * values.length >= fields.length;
}
