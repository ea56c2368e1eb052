/** The evidence for what symbols mean: how often each occurs, and where. @module */
import { EDGE } from "../../../grid/grid.ts";
import { type ByteCounts, countBytes } from "../../../platform/simd/byte_counts.ts";
import type { Sheet } from "../split/_sheet.ts";

/** What a decoder makes of a byte that its encoding does not have. */
export const UNDECODED = "\ufffd";

/** A symbol as rare as this may be a marker. */
export const RARE = 2;

/** In fewer rows or columns, every other cell can be alike by chance. */
const SMALLEST_LATTICE = 5;

/** A lattice shows within so many cells of a place. It is even. */
const REACH = 200;

/** From where to where to go along a side of this length, by twos, to pass `place`. */
function reachOf(place: number, length: number): [from: number, to: number] {
  return [Math.max(place % 2, place - REACH), Math.min(length, place + REACH)];
}

export interface Tally {
  symbol: string;
  byte: number;
  count: number;
  /** How many of those are in the sheet's outermost cells. */
  onFrame: number;
}

export class Census {
  readonly sheet: Sheet;
  /** The commonest first. */
  readonly tallies: Tally[];
  readonly #frameLength: number;
  readonly #places: ByteCounts;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    const { grid, alphabet } = sheet;
    const { cells, width, height } = grid;
    this.#places = sheet.counted?.grid === grid ? sheet.counted : countBytes(cells);
    const { counts } = this.#places;
    const onFrame = new Float64Array(256);
    for (let row = 0; row < height; row++) {
      const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
      for (let column = 0; column < width; column += step) {
        onFrame[cells[grid.index(column, row)]]++;
      }
    }
    this.#frameLength = onFrame.reduce((sum, count) => sum + count);
    this.tallies = [...counts.keys()].filter((byte) => byte !== EDGE && counts[byte] > 0)
      .map((byte) => ({
        symbol: alphabet.symbolOf(byte),
        byte,
        count: counts[byte],
        onFrame: onFrame[byte],
      }))
      .sort((a, b) => b.count - a.count);
  }

  /** How many cells hold any of these one-character symbols. */
  count(symbols: string): number {
    return this.tallies.reduce(
      (sum, { symbol, count }) => sum + ([...symbols].includes(symbol) ? count : 0),
      0,
    );
  }

  /** Whether a symbol runs all round the sheet, but for a few gaps. */
  frames(tally?: Tally): boolean {
    const { width, height } = this.sheet.grid;
    const length = this.#frameLength;
    const gaps = length - (tally?.onFrame ?? 0);
    return width >= 3 && height >= 3 && gaps <= Math.max(Math.min(2, length / 8), length / 12);
  }

  shareOfFrame(tallies: Tally[]): number {
    return tallies.reduce((sum, { onFrame }) => sum + onFrame, 0) / this.#frameLength;
  }

  shareOfCells(tallies: Tally[]): number {
    const { width, height } = this.sheet.grid;
    return tallies.reduce((sum, { count }) => sum + count, 0) / (width * height);
  }

  /** Whether every other cell near `at`, across and down, is this symbol or a rare one, as the rooms of a lattice are. */
  isAmong(at: number, { byte }: Tally): boolean {
    const { grid } = this.sheet;
    const allowed = this.tallies.filter((tally) => tally.byte === byte || tally.count <= RARE).map((
      tally,
    ) => tally.byte);
    const [left, right] = reachOf(grid.columnOf(at), grid.width);
    const [top, bottom] = reachOf(grid.rowOf(at), grid.height);
    for (let row = top; row < bottom; row += 2) {
      for (let column = left; column < right; column += 2) {
        if (!allowed.includes(grid.cells[grid.index(column, row)])) return false;
      }
    }
    return Math.min(grid.width, grid.height) >= SMALLEST_LATTICE;
  }

  /** The index of the first cell that holds a symbol. */
  first({ byte }: Tally): number {
    return this.#places.firsts[byte];
  }

  /** The first cell that holds a symbol, and its last if that is another. */
  placesOf(tally: Tally): number[] {
    const first = this.first(tally);
    return tally.count === 1 ? [first] : [first, this.#places.lasts[tally.byte]];
  }
}
