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
import { inSlices, type Work } from "./work.ts";

const { EMPTY } = codes;

/** A count in the table that is this large goes on from where it ends. */
const FAR = 255;

/** A cell has three counts for each quadrant: two clearances and a skip. */
const SKIP = 2;
const PER_QUADRANT = 3;
const PER_CELL = 4 * PER_QUADRANT;

export interface Classified {
  /** For each cell, the classes of corner that it is, as bits. */
  classes: Uint8Array;
  /** The cell of each corner. */
  cells: IndexList;
}

/** The grid has `EMPTY` for open. */
export function* classifyCorners(grid: codes.Grid): Work<Classified> {
  const classified = { classes: new Uint8Array(grid.cells.length), cells: new IndexList() };
  yield* inSlices(grid.cells.length, 1, (first, end) => classify(grid, first, end, classified));
  return classified;
}

function classify(
  { cells, stride }: codes.Grid,
  from: number,
  end: number,
  { classes, cells: corners }: Classified,
): void {
  for (let at = from; at < end; at++) {
    if (cells[at] !== EMPTY) continue;
    const east = cells[at + 1] === EMPTY;
    const west = cells[at - 1] === EMPTY;
    const north = cells[at - stride] === EMPTY;
    const south = cells[at + stride] === EMPTY;
    const first = north && west && cells[at - stride - 1] !== EMPTY ||
      south && east && cells[at + stride + 1] !== EMPTY;
    const second = north && east && cells[at - stride + 1] !== EMPTY ||
      south && west && cells[at + stride - 1] !== EMPTY;
    if (!first && !second) continue;
    classes[at] = +first | +second << 1;
    corners.push(at);
  }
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

  private constructor(grid: codes.Grid, { classes, cells }: Classified, slant: number) {
    this.grid = grid;
    this.#classes = classes;
    this.#slant = slant;
    this.cells = cells.view();
    this.#numbers = new Int32Array(classes.length);
    this.#table = new Uint8Array(PER_CELL * classes.length);
  }

  static *of(grid: codes.Grid, classified: Classified, slant: number): Work<Corners> {
    const corners = new Corners(grid, classified, slant);
    const { cells } = corners;
    yield* inSlices(cells.length, 2, (first, end) => {
      for (let number = first; number < end; number++) corners.#numbers[cells[number]] = number;
    });
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const sees = new Uint8Array(grid.cells.length);
      yield* inSlices(grid.height, grid.width, (first, end) => {
        for (let row = first; row < end; row++) corners.#measure(quadrant, row, sees);
      });
    }
    return corners;
  }

  /**
   * Sweeps against the quadrant's two directions, so that the next cells are measured already.
   * `sees` says whether a cell sees a corner along the first side (bit 0) or the second (bit 1).
   */
  #measure(quadrant: number, row: number, sees: Uint8Array): void {
    const { grid } = this;
    const { cells, steps, width, height } = grid;
    const classes = this.#classes;
    const table = this.#table;
    const first = steps[quadrant];
    const second = steps[(quadrant + 1) & 3];
    const bit = 1 << (quadrant & 1);
    const right = codes.OFFSETS[4 + quadrant][0];
    const down = codes.OFFSETS[4 + quadrant][1];
    const offset = PER_QUADRANT * quadrant;
    const edge = grid.index(right > 0 ? width - 1 : 0, down > 0 ? height - 1 - row : row);
    for (let passed = 0; passed < width; passed++) {
      const at = edge - passed * right;
      if (cells[at] !== EMPTY) continue;
      const entry = PER_CELL * at + offset;
      const isFirstOpen = cells[at + first] === EMPTY;
      const isSecondOpen = cells[at + second] === EMPTY;
      let seen = 0;
      if ((classes[at + first] & bit) !== 0) seen = 1;
      else if (isFirstOpen) {
        seen = sees[at + first] & 1;
        table[entry] = oneMore(table[entry + PER_CELL * first]);
      }
      if ((classes[at + second] & bit) !== 0) seen |= 2;
      else if (isSecondOpen) {
        seen |= sees[at + second] & 2;
        table[entry + 1] = oneMore(table[entry + PER_CELL * second + 1]);
      }
      sees[at] = seen;
      const across = at + first + second;
      if (!isFirstOpen || !isSecondOpen || cells[across] !== EMPTY) continue;
      const further = table[PER_CELL * across + offset + SKIP];
      const isStop = (classes[across] & bit | sees[across]) !== 0;
      table[entry + SKIP] = isStop ? 1 : further && oneMore(further);
    }
  }

  /** Whether the `count` cells that follow `at` in a straight direction are open. */
  isFree(at: number, direction: number, count: number): boolean {
    const { cells, steps } = this.grid;
    const step = steps[direction];
    for (let left = count; left > 0;) {
      const reach = 1 + clearance(this.#table, PER_CELL * at + PER_QUADRANT * direction, step);
      if (reach > left) return true;
      at += reach * step;
      left -= reach;
      if (cells[at] !== EMPTY) return false;
    }
    return true;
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

function oneMore(count: number): number {
  return count + +(count < FAR);
}

function clearance(table: Uint8Array, entry: number, step: number): number {
  let sum = table[entry];
  for (let last = sum; last === FAR; sum += last) last = table[entry + PER_CELL * sum * step];
  return sum;
}
