/** Changing the marks of a whole grid. @module */
import { replaceBytes, sameBytes } from "../platform/simd/byte_counts.ts";
import { viewOf } from "../util/bytes.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import { EMPTY, GOAL, type Grid, PATH, REACHED, START, VISITED } from "./grid.ts";

/** Empties every `PATH` and `VISITED` cell. */
export function clearMarks(grid: Grid): void {
  empty(grid, [PATH, VISITED]);
}

/** Empties the markers too. Returns the same grid. */
export function keepOnlyWalls(grid: Grid): Grid {
  empty(grid, [PATH, VISITED, START, GOAL]);
  return grid;
}

function empty({ cells }: Grid, kinds: number[]): void {
  const table = sameBytes();
  for (const cell of kinds) table[cell] = EMPTY;
  replaceBytes(cells, table);
}

/** Turns every `REACHED` cell into `VISITED`, four cells at a time. */
export function settleMarks({ cells }: Grid): void {
  const words = viewOf(cells);
  const whole = cells.length & ~3;
  for (let at = 0; at < whole; at += 4 * STEPS_PER_CALL) {
    settleWords(words, at, Math.min(at + 4 * STEPS_PER_CALL, whole));
  }
  for (let at = whole; at < cells.length; at++) if (cells[at] & REACHED) cells[at] = VISITED;
}

function settleWords(words: DataView, from: number, to: number): void {
  for (let at = from; at < to; at += 4) {
    const word = words.getInt32(at, true);
    // Spread each byte's top bit over that byte, to choose between the old cell and 0x2e.
    const reached = Math.imul((word >>> 7) & 0x01010101, 0xff);
    words.setInt32(at, word & ~reached | 0x2e2e2e2e & reached, true);
  }
}
