/** The evidence for what symbols mean: how often each occurs, and where. @module */
import { EDGE, EMPTY, GOAL, Grid, PATH, START } from "../../../grid/grid.ts";
import { checkMarkedPath } from "../../../grid/marked_path.ts";
import { findMarks } from "../../../grid/marks.ts";
import { type ByteCounts, countBytes } from "../../../util/byte_counts.ts";
import type { Sheet } from "../split/_sheet.ts";

/** What a decoder makes of a byte that its encoding does not have. */
export const UNDECODED = "\ufffd";

/** A symbol as rare as this may be a marker. */
export const RARE = 2;

/** In fewer rows or columns, every other cell can be alike by chance. */
const SMALLEST_LATTICE = 5;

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
    this.#places = countBytes(cells);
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
  frames(symbol: string): boolean {
    const { width, height } = this.sheet.grid;
    const length = this.#frameLength;
    const gaps = length - (this.tallies.find((tally) => tally.symbol === symbol)?.onFrame ?? 0);
    return width >= 3 && height >= 3 && gaps <= Math.max(Math.min(2, length / 8), length / 12);
  }

  /** Whether the cells of `symbol` are one walk from a start to a goal, as a solver leaves them. */
  isWalk(symbol: string): boolean {
    const { grid, alphabet } = this.sheet;
    const cellOf = (text = ""): number => text === symbol ? PATH : roleOf(text) ?? EMPTY;
    const table = new Uint8Array(256).map((_, byte) =>
      byte === EDGE ? EDGE : cellOf(alphabet.symbolOf(byte))
    );
    const marked = new Grid(grid.width, grid.height, grid.cells.map((byte) => table[byte]));
    const { starts: [start], path } = findMarks(marked);
    return start !== undefined && checkMarkedPath(marked, start, path, false).valid !== false;
  }

  /** Whether every other cell from `at`, across and down, is this symbol or a rare one, as the rooms of a lattice are. */
  isAmong(at: number, { byte }: Tally): boolean {
    const { grid } = this.sheet;
    const allowed = this.tallies.filter((tally) => tally.byte === byte || tally.count <= RARE).map((
      tally,
    ) => tally.byte);
    for (let row = grid.rowOf(at) % 2; row < grid.height; row += 2) {
      for (let column = grid.columnOf(at) % 2; column < grid.width; column += 2) {
        if (!allowed.includes(grid.cells[grid.index(column, row)])) return false;
      }
    }
    return Math.min(grid.width, grid.height) >= SMALLEST_LATTICE;
  }

  /** Whether a path mark is beside the start. Without a start, a path may begin anywhere. */
  hasMarkAtStart(): boolean {
    const { grid: { cells, steps }, alphabet } = this.sheet;
    const start = this.tallies.find((tally) => roleOf(tally.symbol) === START);
    return !start ||
      steps.some((step) =>
        /^[P+*]$/i.test(alphabet.symbolOf(cells[this.first(start) + step] ?? EDGE))
      );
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

/** `START` or `GOAL` for the letters that mark them. */
export function roleOf(symbol: string): number | undefined {
  return /^[SA]$/i.test(symbol) ? START : /^[GEFB]$/i.test(symbol) ? GOAL : undefined;
}
