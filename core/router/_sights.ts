/** What each cell sees of the corners, in a byte for each quadrant. Those are as in classify.ts. @module */
import { CODES, type Grid } from "../grid/grid.ts";
import type { Blockers } from "./_blockers.ts";
import type { Classified } from "./_classify.ts";
import { inSlices, type Work } from "./_work.ts";

const { EMPTY } = CODES;

/**
 * A cell is a _stop_ if it sees a corner of the quadrant's class along the first side or the second.
 * Such a corner has both bits itself.
 */
export const ALONG_FIRST = 1;
export const ALONG_SECOND = 2;
const EITHER = 3;

/** The other bits count the diagonal steps to the next stop that matters, or are 0 if there is none. */
export const SKIP_SHIFT = 2;
const LONGEST_SKIP = 63;

/** Marking the cells that see a corner is as slow as so many cells of a sweep. */
const MARKING_WEIGHT = 128;

const NOT_SEEN = 2 ** 29;

/** The bytes of one quadrant. Those of a diagonal lie together, so that a scan waits for memory only once. */
export class Sights {
  readonly bytes: Uint8Array;
  /** What a step along the diagonal adds to a slot. */
  readonly onward: number;
  readonly #grid: Grid;
  readonly #quadrant: number;
  /** The cells of a diagonal are so far apart, and there are at most so many. */
  readonly #spacing: number;
  readonly #length: number;

  private constructor(grid: Grid, quadrant: number) {
    const step = grid.steps[4 + quadrant];
    this.#grid = grid;
    this.#quadrant = quadrant;
    this.#spacing = Math.abs(step);
    this.#length = Math.ceil(grid.cells.length / this.#spacing);
    this.onward = Math.sign(step);
    this.bytes = new Uint8Array(this.#spacing * this.#length);
  }

  /** With the `blockers` of its class, it is for straight steps alone, and more stops can be skipped. */
  static *of(
    grid: Grid,
    { classes, cells }: Classified,
    quadrant: number,
    blockers?: Blockers,
  ): Work<Sights> {
    const sights = new Sights(grid, quadrant);
    const corners = cells.list.view();
    yield* inSlices(corners.length, MARKING_WEIGHT, (first, end) => {
      for (let number = first; number < end; number++) sights.#mark(corners[number], classes);
    });
    const stops = new Int32Array(3 * sights.#length);
    yield* inSlices(sights.#spacing, 2 * sights.#length, (first, end) => {
      for (let line = first; line < end; line++) sights.#countSkips(line, classes, stops, blockers);
    });
    return sights;
  }

  slotOf(at: number): number {
    const along = at / this.#spacing | 0;
    return Math.imul(at - Math.imul(along, this.#spacing), this.#length) + along | 0;
  }

  #mark(corner: number, classes: Uint8Array): void {
    const { cells, steps } = this.#grid;
    const kind = 1 << (this.#quadrant & 1);
    if ((classes[corner] & kind) === 0) return;
    this.bytes[this.slotOf(corner)] = EITHER;
    for (let side = 0; side < 2; side++) {
      const step = steps[(this.#quadrant + side) & 3];
      for (let at = corner - step; cells[at] === EMPTY && (classes[at] & kind) === 0; at -= step) {
        this.bytes[this.slotOf(at)] |= ALONG_FIRST << side;
      }
    }
  }

  /**
   * Goes backwards along a diagonal. `stops` is a stack of those ahead that still matter, each with
   * its place on the diagonal and how far on each axis its corners are. With straight steps alone,
   * a stop hides those after it whose corners are no nearer on either axis.
   */
  #countSkips(line: number, classes: Uint8Array, stops: Int32Array, blockers?: Blockers): void {
    const { cells, steps } = this.#grid;
    const { bytes, onward } = this;
    const quadrant = this.#quadrant;
    const next = (quadrant + 1) & 3;
    const first = steps[quadrant];
    const second = steps[next];
    const count = Math.ceil((cells.length - line) / this.#spacing) | 0;
    const last = line + (onward > 0 ? count - 1 : 0) * this.#spacing | 0;
    const lastSlot = this.slotOf(last);
    let top = 0;
    for (let back = 0; back < count; back++) {
      const at = last - Math.imul(back, first + second) | 0;
      const slot = lastSlot - Math.imul(back, onward) | 0;
      const sees = bytes[slot];
      if (top === 0 && sees === 0) continue;
      if (cells[at] !== EMPTY || cells[at + first] !== EMPTY || cells[at + second] !== EMPTY) {
        top = 0;
      }
      let firstCorner = NOT_SEEN;
      let secondCorner = NOT_SEEN;
      if (sees !== 0 && blockers && (classes[at] & 1 << (quadrant & 1)) === 0) {
        if (sees & ALONG_FIRST) firstCorner = blockers.clearance(at, quadrant, NOT_SEEN) - back;
        if (sees & ALONG_SECOND) secondCorner = blockers.clearance(at, next, NOT_SEEN) - back;
        while (top > 0 && stops[top - 2] >= firstCorner && stops[top - 1] >= secondCorner) top -= 3;
      } else if (sees !== 0) {
        firstCorner = -NOT_SEEN;
        secondCorner = -NOT_SEEN;
      }
      if (top > 0) bytes[slot] = sees | Math.min(LONGEST_SKIP, back - stops[top - 3]) << SKIP_SHIFT;
      if (sees === 0) continue;
      stops[top++] = back;
      stops[top++] = firstCorner;
      stops[top++] = secondCorner;
    }
  }
}
