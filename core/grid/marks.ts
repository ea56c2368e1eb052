/** Finding what a grid holds besides walls and empty cells. @module */
import { viewOf } from "../util/bytes.ts";
import { CODES, type Grid } from "./grid.ts";

const { EMPTY, GOAL, PATH, START, VISITED, WALL } = CODES;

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

/** The marks of a grid, whose parts may be looked at in any order. */
export class MarkTally {
  /** For each byte. Counting them all is quicker than asking which it is. */
  readonly #counts = new Array<number>(256).fill(0);
  readonly #starts: number[] = [];
  readonly #goals: number[] = [];

  /** `first` is the index that `cells[0]` has in the grid. */
  add(cells: Uint8Array, from: number, to: number, first = 0): void {
    const counts = this.#counts;
    for (let at = from; at < to; at++) {
      const cell = cells[at];
      const count = ++counts[cell];
      if (cell === START && count <= MOST_LISTED) this.#starts.push(first + at);
      if (cell === GOAL && count <= MOST_LISTED) this.#goals.push(first + at);
    }
  }

  /** Whether every byte that was added is one of the six kinds of cell. */
  hasOnlyCells(): boolean {
    const kinds = [EMPTY, WALL, START, GOAL, PATH, VISITED];
    return this.#counts.every((count, byte) => count === 0 || kinds.includes(byte));
  }

  /** The marks, unless there are too many markers to list. */
  listedMarks(): Marks | undefined {
    const counts = this.#counts;
    return Math.max(counts[START], counts[GOAL]) > MOST_LISTED ? undefined : this.marksOf();
  }

  /** Markers that were not listed are looked for among `cells`. */
  marksOf(cells: Uint8Array = new Uint8Array(0)): Marks {
    const counts = this.#counts;
    const places = (listed: number[], cell: number): Places =>
      counts[cell] === listed.length
        ? listed.sort((a, b) => a - b)
        : { length: counts[cell], [Symbol.iterator]: () => placesOf(cells, cell) };
    return {
      starts: places(this.#starts, START),
      goals: places(this.#goals, GOAL),
      path: counts[PATH],
      visited: counts[VISITED],
    };
  }
}

/** Finds the markers and counts the marks. */
export function findMarks(grid: Grid): Marks {
  const { cells } = grid;
  const tally = new MarkTally();
  const words = viewOf(cells);
  for (let from = 0; from < cells.length; from += 32) {
    from = skipUnmarked(words, from, cells.length);
    tally.add(cells, from, Math.min(from + 32, cells.length));
  }
  return tally.marksOf(cells);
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
