/**
 * Sweeps over a whole grid. The hot ones take four cells at a time, as one 32-bit word.
 *
 * @module
 */
import { wordsOf } from "./bytes.ts";
import { EMPTY, GOAL, type Grid, PATH, REACHED, START, VISITED } from "./grid.ts";

/** What a grid holds besides walls and empty cells. */
export interface Marks {
  /** The indexes of the `START` cells, in reading order. */
  starts: number[];
  /** The indexes of the `GOAL` cells, in reading order. */
  goals: number[];
  /** How many cells are `PATH`. */
  path: number;
  /** How many cells are `VISITED`. */
  visited: number;
}

/** Whether all eight bytes are `EMPTY` (0x20) or `WALL` (0x23): 0x20, plus 3 if the byte is odd. */
export function arePlain(a: number, b: number): boolean {
  const aIfPlain = 0x20202020 | Math.imul(a & 0x01010101, 3);
  const bIfPlain = 0x20202020 | Math.imul(b & 0x01010101, 3);
  return (a ^ aIfPlain | b ^ bIfPlain) === 0;
}

/** Finds the markers and counts the marks. */
export function findMarks({ cells }: Grid): Marks {
  const marks: Marks = { starts: [], goals: [], path: 0, visited: 0 };
  const words = wordsOf(cells);
  for (let from = 0; from < cells.length; from += 8) {
    from = skipPlainWords(words, from, cells.length);
    for (let at = from; at < from + 8 && at < cells.length; at++) {
      const cell = cells[at];
      if (cell === VISITED) marks.visited++;
      else if (cell === PATH) marks.path++;
      else if (cell === START) marks.starts.push(at);
      else if (cell === GOAL) marks.goals.push(at);
    }
  }
  return marks;
}

function skipPlainWords(words: DataView, at: number, end: number): number {
  while (at + 8 <= end && arePlain(words.getInt32(at, true), words.getInt32(at + 4, true))) at += 8;
  return at;
}

/** Empties every `PATH` and `VISITED` cell. */
export function clearMarks({ cells }: Grid): void {
  const cleared = Uint8Array.from({ length: 256 }, (_, cell) => cell);
  cleared[PATH] = cleared[VISITED] = EMPTY;
  for (let at = 0; at < cells.length; at++) cells[at] = cleared[cells[at]];
}

/** Turns every `REACHED` cell into `VISITED`. */
export function settleMarks({ cells }: Grid): void {
  const words = wordsOf(cells);
  const whole = cells.length & ~3;
  for (let at = 0; at < whole; at += 4) {
    const word = words.getInt32(at, true);
    // Spread each byte's top bit over that byte, to choose between the old cell and 0x2e.
    const reached = Math.imul((word >>> 7) & 0x01010101, 0xff);
    words.setInt32(at, word & ~reached | 0x2e2e2e2e & reached, true);
  }
  for (let at = whole; at < cells.length; at++) if (cells[at] & REACHED) cells[at] = VISITED;
}
