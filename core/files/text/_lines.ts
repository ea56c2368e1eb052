/** Text as lines, which are cut out only as they are needed: a file may have many millions. @module */
import { checkFileSize } from "../faults.ts";

export interface Line {
  text: string;
  /** Its number in the file, from 1. */
  number: number;
  /** How many characters of the file's line came before `text`. */
  offset: number;
  /** How many empty lines are just above it. */
  gap: number;
  /** In code: whether it is what stood between the brackets of a list, or the quotes of a string. */
  within?: "brackets" | "quotes";
}

/** Lines that are not empty. They can be gone through again and again. */
export type Lines = Iterable<Line>;

/** A part of a file, with LF for its line ends. */
export interface Passage {
  text: string;
  /** The number of its first line, and the characters that were taken off the front of each. */
  number: number;
  offset: number;
}

/** A passage of any length, which is read afresh for each pass over it. */
export interface Text extends Omit<Passage, "text"> {
  /** Each but the last ends in a line end. */
  pieces(): IterableIterator<string>;
}

export function textOf({ text, number, offset }: Passage): Text {
  return { pieces: () => [text].values(), number, offset };
}

/** For formats whose parts may run over many lines. */
export function passageOf({ pieces, number, offset }: Text): Passage {
  let text = "";
  for (const piece of pieces()) {
    checkFileSize(text.length + piece.length);
    text += piece;
  }
  return { text, number, offset };
}

/** The part of a passage from a place in it on. */
export function passageFrom({ text, number, offset }: Passage, from: number): Passage {
  return { text: text.slice(from), number: number + countLines(text, 0, from), offset };
}

export function linesIn(passage: Passage): Lines {
  return linesOf(textOf(passage));
}

export function linesOf({ pieces, number: firstNumber, offset }: Text): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      let number = firstNumber;
      let gap = 0;
      for (const piece of pieces()) {
        for (let at = 0; at < piece.length; number++) {
          const from = pastLineEnds(piece, at);
          gap += from - at;
          number += from - at;
          if (from === piece.length) break;
          const end = lineEnd(piece, from);
          yield { text: piece.slice(from, end), number, offset, gap };
          gap = 0;
          at = end + 1;
        }
      }
    },
  };
}

function pastLineEnds(text: string, at: number): number {
  while (at < text.length && text.charCodeAt(at) === 0x0a) at++;
  return at;
}

/** Where the line that holds `at` ends. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** How many line ends there are from `from` up to `to`. */
export function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (text.charCodeAt(at) === 0x0a) count++;
  return count;
}

/** The lines as `change` leaves them. One that it drops leaves no gap. */
export function changed(
  lines: Lines,
  change: (line: Line, index: number) => Line | undefined,
): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      let index = 0;
      for (const line of lines) {
        const kept = change(line, index++);
        if (kept) yield kept;
      }
    },
  };
}

/** The lines that `isBlank` denies. The others count as gaps. */
export function filled(
  lines: Lines,
  isBlank = (text: string): boolean => text.trim() === "",
): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      let gap = 0;
      for (const line of lines) {
        if (isBlank(line.text)) gap += line.gap + 1;
        else {
          yield gap === 0 ? line : { ...line, gap: gap + line.gap };
          gap = 0;
        }
      }
    },
  };
}

/** So many characters are enough to tell anything by. */
export const MOST_SAMPLED = 2 ** 20;

/** The first `count` lines, or fewer if they are very long. */
export function firstOf<Row extends { text: string }>(lines: Iterable<Row>, count: number): Row[] {
  const first: Row[] = [];
  let length = 0;
  for (const line of lines) {
    length += line.text.length;
    if (first.push(line) >= count || length > MOST_SAMPLED) break;
  }
  return first;
}

/** The beginnings of the first lines: enough to tell how a file is laid out. */
export function sampleOf(lines: Iterable<{ text: string }>): string[] {
  return firstOf(lines, 300).map(({ text }) => text.slice(0, 4096));
}
