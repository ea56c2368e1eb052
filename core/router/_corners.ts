/** Which corners a cell reaches first. Classes and quadrants are as in classify.ts. @module */
import type { Grid } from "../grid/grid.ts";
import { doubled } from "../util/arrays.ts";
import { IndexList } from "../util/index_list.ts";
import { Blockers } from "./_blockers.ts";
import type { Classified } from "./_classify.ts";
import { STRAIGHT } from "./_lengths.ts";
import { Sights } from "./_sights.ts";
import type { SortedCells } from "./_sorted_cells.ts";
import { inSlices, type Work } from "./_work.ts";
import * as table from "./_sights.ts";

const ALONG_FIRST = table.ALONG_FIRST;
const ALONG_SECOND = table.ALONG_SECOND;
const SKIP_SHIFT = table.SKIP_SHIFT;

const UNLIMITED = 2 ** 29;

export class Corners {
  readonly grid: Grid;
  /** The cell of each corner. */
  readonly cells: Int32Array;
  /** What the last scan found: corners, and the length of the way to each. */
  readonly found = new IndexList();
  lengths = new Float64Array(64);
  /** The stops that all scans have made. */
  work = 0;
  readonly #classes: Uint8Array;
  readonly #numbers: SortedCells;
  /** For each quadrant. */
  readonly #sights: Sights[] = [];
  readonly #walls: Blockers;
  /** For each class, the walls and those corners. */
  readonly #blockers: Blockers[];
  readonly #slant: number;

  private constructor(
    grid: Grid,
    { classes, cells }: Classified,
    slant: number,
  ) {
    this.grid = grid;
    this.#classes = classes;
    this.#slant = slant;
    this.cells = cells.list.view();
    this.#numbers = cells;
    this.#walls = new Blockers(grid);
    this.#blockers = [new Blockers(grid), new Blockers(grid)];
  }

  static *of(grid: Grid, classified: Classified, slant: number): Work<Corners> {
    const corners = new Corners(grid, classified, slant);
    const walls = corners.#walls;
    yield* inSlices(grid.cells.length, 1, (first, end) => walls.addWalls(grid.cells, first, end));
    for (const blockers of corners.#blockers) blockers.copy(walls);
    yield* inSlices(corners.cells.length, 4, (first, end) => {
      for (const at of corners.cells.subarray(first, end)) {
        if ((classified.classes[at] & 1) !== 0) corners.#blockers[0].add(at);
        if ((classified.classes[at] & 2) !== 0) corners.#blockers[1].add(at);
      }
    });
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const blockers = slant === 2 * STRAIGHT ? corners.#blockers[quadrant & 1] : undefined;
      corners.#sights.push(yield* Sights.of(grid, classified, quadrant, blockers));
    }
    return corners;
  }

  /** Whether the `count` cells that follow `at` in a straight direction are open. */
  isFree(at: number, direction: number, count: number): boolean {
    return this.#walls.clearance(at, direction, count) >= count;
  }

  /** Finds the corners that a way from `at` may reach first, in any direction. */
  scanAround(at: number): void {
    const own = this.#classes[at];
    this.found.length = 0;
    // What lies beyond a corner is in the graph already.
    if (own !== 0) this.#add(at, 0, 0);
    // For each class, four bits: the directions in which it sees such a corner.
    let seen = 0;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      if ((own & 1 << (quadrant & 1)) !== 0) continue;
      const sides = this.#scanQuadrant(at, quadrant) << quadrant;
      seen |= ((sides | sides >> 4) & 0b1111) << 4 * (quadrant & 1);
    }
    for (let direction = 0; own === 0 && direction < 4; direction++) {
      const kinds = seen >> direction & 1 | seen >> direction + 3 & 2;
      if (kinds !== 0) this.#scanStraight(at, direction, kinds);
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

  /** The next corner in one direction, of one of the classes that are the bits of `kinds`. */
  #scanStraight(at: number, direction: number, kinds = 0b11): void {
    let clear = UNLIMITED;
    if (kinds & 1) clear = this.#blockers[0].clearance(at, direction, clear);
    if (kinds & 2) clear = Math.min(clear, this.#blockers[1].clearance(at, direction, clear));
    const reach = clear + 1;
    const end = at + reach * this.grid.steps[direction];
    if (this.#classes[end] !== 0) this.#add(end, 0, reach);
  }

  /**
   * Skips along the diagonal, and looks along each side that has a corner, never further than before.
   * Returns the sides along which the origin itself sees one.
   */
  #scanQuadrant(origin: number, quadrant: number): number {
    const { steps } = this.grid;
    const sights = this.#sights[quadrant];
    const { bytes, onward } = sights;
    const slot = sights.slotOf(origin);
    const blockers = this.#blockers[quadrant & 1];
    const next = (quadrant + 1) & 3;
    const first = steps[quadrant];
    const second = steps[next];
    // With straight steps alone, a corner that is no nearer on either axis than one found lies beyond it.
    const straightOnly = this.#slant === 2 * STRAIGHT;
    let firstFound = UNLIMITED;
    let secondFound = UNLIMITED;
    // The origin's own clearances would save more than they cost only with diagonal steps.
    let firstLimit = straightOnly ? UNLIMITED : blockers.clearance(origin, quadrant, UNLIMITED);
    let secondLimit = straightOnly ? UNLIMITED : blockers.clearance(origin, next, UNLIMITED);
    let taken = 0;
    for (let sight = bytes[slot]; sight >> SKIP_SHIFT > 0; this.work++) {
      taken += sight >> SKIP_SHIFT;
      if (taken >= firstFound || taken >= secondFound) break;
      const at = origin + taken * (first + second);
      sight = bytes[slot + taken * onward];
      const seesFirst = (sight & ALONG_FIRST) !== 0;
      const seesSecond = (sight & ALONG_SECOND) !== 0;
      if (seesFirst && seesSecond && (this.#classes[at] & 1 << (quadrant & 1)) !== 0) {
        this.#add(at, taken, 0);
        break;
      }
      if (seesFirst) {
        const reach = 1 + blockers.clearance(at, quadrant, firstLimit);
        if (reach <= firstLimit && taken + reach < firstFound) {
          this.#add(at + reach * first, taken, reach);
          if (straightOnly) firstFound = taken + reach;
        }
        firstLimit = Math.min(firstLimit, reach - 1);
      }
      if (seesSecond) {
        const reach = 1 + blockers.clearance(at, next, secondLimit);
        if (reach <= secondLimit && taken + reach < secondFound) {
          this.#add(at + reach * second, taken, reach);
          if (straightOnly) secondFound = taken + reach;
        }
        secondLimit = Math.min(secondLimit, reach - 1);
      }
    }
    return bytes[slot] & (ALONG_FIRST | ALONG_SECOND);
  }

  #add(at: number, slants: number, straights: number): void {
    const { found } = this;
    if (found.length === this.lengths.length) this.lengths = doubled(this.lengths);
    this.lengths[found.length] = slants * this.#slant + straights * STRAIGHT;
    found.push(this.#numbers.numberAt(at));
  }
}
