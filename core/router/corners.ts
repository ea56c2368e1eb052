/**
 * The convex corners of a map, after Uras and Koenig's subgoal graphs. A shortest way is a string
 * pulled tight: it bends only at cells that lie diagonally beside the tip of a wall.
 *
 * A way to the north-east or the south-west can bend only round a wall that lies north-west or
 * south-east of it, and the other way about. So corners are of two classes, and each of the four
 * quadrants sees only one. That keeps the steps of a staircase from all being joined to each other.
 *
 * Quadrant `q` lies between the directions `q` and `q + 1`, and its class is `q % 2`.
 *
 * @module
 */
import * as codes from "../grid/grid.ts";
import { doubled } from "../util/arrays.ts";
import { IndexList } from "../util/index_list.ts";
import { STRAIGHT } from "./lengths.ts";

const { EMPTY } = codes;

/** A count in the table that is this large goes on from where it ends. */
const FAR = 255;

/** A cell has three counts for each quadrant: two clearances and a skip. */
const SKIP = 2;
const PER_QUADRANT = 3;
const PER_CELL = 4 * PER_QUADRANT;

/** For each cell, the classes of corner that it is, as bits. The grid has `EMPTY` for open. */
export function classifyCorners(
  { cells, stride }: codes.Grid,
): { classes: Uint8Array; count: number } {
  const classes = new Uint8Array(cells.length);
  let count = 0;
  for (let at = stride; at < cells.length - stride; at++) {
    if (cells[at] !== EMPTY) continue;
    const east = cells[at + 1] === EMPTY;
    const west = cells[at - 1] === EMPTY;
    const north = cells[at - stride] === EMPTY;
    const south = cells[at + stride] === EMPTY;
    const first = north && west && cells[at - stride - 1] !== EMPTY ||
      south && east && cells[at + stride + 1] !== EMPTY;
    const second = north && east && cells[at - stride + 1] !== EMPTY ||
      south && west && cells[at + stride - 1] !== EMPTY;
    classes[at] = +first | +second << 1;
    count += +(first || second);
  }
  return { classes, count };
}

export class Corners {
  readonly grid: codes.Grid;
  /** The cell of each corner. */
  readonly cells: Int32Array;
  /** What the last scan found: corners, and the length of the way to each. */
  readonly found = new IndexList();
  lengths = new Float64Array(64);
  /** The stops that all scans have made. */
  work = 0;
  readonly #classes: Uint8Array;
  /** The corner that each cell is, where it is one. */
  readonly #numbers: Int32Array;
  /**
   * A clearance is how many cells lie along one of a quadrant's sides, before a wall or a corner of
   * its class. A skip is the diagonal steps to the next cell that is such a corner or sees one along
   * a side, or 0 if there is none.
   */
  readonly #table: Uint8Array;
  readonly #slant: number;

  constructor(
    grid: codes.Grid,
    { classes, count }: ReturnType<typeof classifyCorners>,
    slant: number,
  ) {
    this.grid = grid;
    this.#classes = classes;
    this.#slant = slant;
    this.cells = new Int32Array(count);
    this.#numbers = new Int32Array(classes.length);
    let number = 0;
    for (let at = 0; at < classes.length; at++) {
      if (classes[at] === 0) continue;
      this.#numbers[at] = number;
      this.cells[number++] = at;
    }
    this.#table = new Uint8Array(PER_CELL * classes.length);
    for (let quadrant = 0; quadrant < 4; quadrant++) this.#measure(quadrant);
  }

  /** Sweeps against the quadrant's two directions, so that the next cells are measured already. */
  #measure(quadrant: number): void {
    const { grid } = this;
    const { cells, steps, width, height } = grid;
    const classes = this.#classes;
    const table = this.#table;
    const first = steps[quadrant];
    const second = steps[(quadrant + 1) & 3];
    const bit = 1 << (quadrant & 1);
    const [right, down] = codes.OFFSETS[4 + quadrant];
    const offset = PER_QUADRANT * quadrant;
    // Whether a cell sees a corner along the first side (bit 0) or the second (bit 1).
    const sees = new Uint8Array(cells.length);
    for (let row = 0; row < height; row++) {
      const corner = grid.index(right > 0 ? width - 1 : 0, down > 0 ? height - 1 - row : row);
      for (let left = width; left > 0; left--) {
        const at = corner - (width - left) * right;
        if (cells[at] !== EMPTY) continue;
        const entry = PER_CELL * at + offset;
        let open = 0;
        for (let side = 0; side < 2; side++) {
          const next = at + (side === 0 ? first : second);
          if (cells[next] !== EMPTY) continue;
          open++;
          if ((classes[next] & bit) !== 0) sees[at] |= 1 << side;
          else {
            sees[at] |= sees[next] & 1 << side;
            table[entry + side] = Math.min(FAR, table[PER_CELL * next + offset + side] + 1);
          }
        }
        const across = at + first + second;
        if (open < 2 || cells[across] !== EMPTY) continue;
        const further = table[PER_CELL * across + offset + SKIP];
        table[entry + SKIP] = (classes[across] & bit | sees[across]) !== 0
          ? 1
          : further && Math.min(FAR, further + 1);
      }
    }
  }

  /** Finds the corners that a way from `at` may reach first, in any direction. */
  scanAround(at: number): void {
    const own = this.#classes[at];
    this.found.length = 0;
    // What lies beyond a corner is in the graph already.
    if (own !== 0) this.#add(at, 0);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      if (own === 0) this.#scanStraight(at, quadrant);
      if ((own & 1 << (quadrant & 1)) === 0) this.#scanQuadrant(at, quadrant);
    }
  }

  /** Finds the edges of the corner at `at` that run east or upwards, so each edge comes once. */
  scanUpwards(at: number): void {
    this.found.length = 0;
    for (let quadrant = 0; quadrant < 2; quadrant++) {
      this.#scanStraight(at, quadrant);
      if ((this.#classes[at] & 1 << quadrant) !== 0) this.#scanQuadrant(at, quadrant);
    }
  }

  /** The next corner of either class in one direction, which is a side of two quadrants. */
  #scanStraight(at: number, direction: number): void {
    const step = this.grid.steps[direction];
    const table = this.#table;
    const reach = 1 + Math.min(
      clearance(table, PER_CELL * at + PER_QUADRANT * direction, step),
      clearance(table, PER_CELL * at + PER_QUADRANT * ((direction + 3) & 3) + 1, step),
    );
    if (this.#classes[at + reach * step] !== 0) this.#add(at + reach * step, reach * STRAIGHT);
  }

  /** Skips along the diagonal, and looks along both sides from each stop, never further than before. */
  #scanQuadrant(at: number, quadrant: number): void {
    const { steps } = this.grid;
    const classes = this.#classes;
    const table = this.#table;
    const first = steps[quadrant];
    const second = steps[(quadrant + 1) & 3];
    const bit = 1 << (quadrant & 1);
    let entry = PER_CELL * at + PER_QUADRANT * quadrant;
    let taken = 0;
    let firstLimit = clearance(table, entry, first);
    let secondLimit = clearance(table, entry + 1, second);
    // With straight steps alone, a corner that is no nearer on either axis than one found lies beyond it.
    const straightOnly = this.#slant === 2 * STRAIGHT;
    let firstFound = 2 ** 30;
    let secondFound = 2 ** 30;
    for (; table[entry + SKIP] > 0; this.work++) {
      const skip = table[entry + SKIP];
      at += skip * (first + second);
      entry = PER_CELL * at + PER_QUADRANT * quadrant;
      taken += skip;
      if (taken >= firstFound || taken >= secondFound) return;
      const length = taken * this.#slant;
      if ((classes[at] & bit) !== 0) return this.#add(at, length);
      const alongFirst = clearance(table, entry, first);
      const alongSecond = clearance(table, entry + 1, second);
      if (alongFirst < firstLimit) {
        firstLimit = alongFirst;
        const reach = alongFirst + 1;
        const end = at + reach * first;
        if (taken + reach < firstFound && classes[end] !== 0) {
          this.#add(end, length + reach * STRAIGHT);
          if (straightOnly) firstFound = taken + reach;
        }
      }
      if (alongSecond < secondLimit) {
        secondLimit = alongSecond;
        const reach = alongSecond + 1;
        const end = at + reach * second;
        if (taken + reach < secondFound && classes[end] !== 0) {
          this.#add(end, length + reach * STRAIGHT);
          if (straightOnly) secondFound = taken + reach;
        }
      }
    }
  }

  #add(at: number, length: number): void {
    const { found } = this;
    if (found.length === this.lengths.length) this.lengths = doubled(this.lengths);
    this.lengths[found.length] = length;
    found.push(this.#numbers[at]);
  }
}

function clearance(table: Uint8Array, entry: number, step: number): number {
  let sum = table[entry];
  for (let last = sum; last === FAR; sum += last) last = table[entry + PER_CELL * sum * step];
  return sum;
}
