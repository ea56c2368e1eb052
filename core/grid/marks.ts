/** Finding what a grid holds besides walls and empty cells. @module */
import { viewOf } from "../util/bytes.ts";
import { GOAL, type Grid, PATH, START, VISITED } from "./grid.ts";

/** Grid indexes in reading order. They may be too many for an array. */
export interface Places extends Iterable<number> {
  readonly length: number;
}

export interface Marks {
  starts: Places;
  goals: Places;
  /** How many cells are `PATH`. */
  path: number;
  /** How many cells are `VISITED`. */
  visited: number;
}

/** More markers than this are not listed, but looked for again whenever they are wanted. */
const MOST_LISTED = 2 ** 16;

/** The marks of a grid, as they are come upon in any order. */
export class MarkTally {
  readonly #starts: number[] = [];
  readonly #goals: number[] = [];
  #startCount = 0;
  #goalCount = 0;
  #path = 0;
  #visited = 0;

  /** Returns whether `cell` is a mark or a marker. */
  add(at: number, cell: number): boolean {
    if (cell === VISITED) this.#visited++;
    else if (cell === PATH) this.#path++;
    else if (cell !== START && cell !== GOAL) return false;
    else if (cell === START && ++this.#startCount <= MOST_LISTED) this.#starts.push(at);
    else if (cell === GOAL && ++this.#goalCount <= MOST_LISTED) this.#goals.push(at);
    return true;
  }

  marksOf({ cells }: Grid): Marks {
    const places = (listed: number[], length: number, cell: number): Places =>
      length === listed.length
        ? listed.sort((a, b) => a - b)
        : { length, [Symbol.iterator]: () => placesOf(cells, cell) };
    return {
      starts: places(this.#starts, this.#startCount, START),
      goals: places(this.#goals, this.#goalCount, GOAL),
      path: this.#path,
      visited: this.#visited,
    };
  }
}

/** Finds the markers and counts the marks. */
export function findMarks(grid: Grid): Marks {
  const { cells } = grid, tally = new MarkTally(), words = viewOf(cells);
  for (let from = 0; from < cells.length; from += 32) {
    from = skipUnmarked(words, from, cells.length);
    for (let at = from; at < from + 32 && at < cells.length; at++) tally.add(at, cells[at]);
  }
  return tally.marksOf(grid);
}

function* placesOf(cells: Uint8Array, cell: number): Generator<number> {
  for (let at = 0; at < cells.length; at++) if (cells[at] === cell) yield at;
}

/** Every marker has the bit 0x40, `VISITED` has 0x04, and no wall, empty cell or edge has either. */
function skipUnmarked(words: DataView, at: number, end: number): number {
  for (; at + 32 <= end; at += 32) {
    const any = words.getInt32(at, true) | words.getInt32(at + 4, true) |
      words.getInt32(at + 8, true) | words.getInt32(at + 12, true) |
      words.getInt32(at + 16, true) | words.getInt32(at + 20, true) |
      words.getInt32(at + 24, true) | words.getInt32(at + 28, true);
    if ((any & 0x44444444) !== 0) break;
  }
  return at;
}
