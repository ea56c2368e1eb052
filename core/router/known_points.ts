import { type Origin, pointAt } from "../grid/coordinates.ts";
import type { Grid } from "../grid/grid.ts";
import type { Point } from "../grid/point.ts";

/** A prime, so that the cells of a column do not crowd into a few slots. */
const SLOTS = 8191;

/** Paths turn at the same few cells, and making a frozen `Point` takes longer than finding one. */
export class KnownPoints {
  readonly #cells = new Int32Array(SLOTS);
  readonly #points = new Array<Point>(SLOTS);
  readonly #grid: Grid;
  readonly #origin: Origin;

  constructor(grid: Grid, origin: Origin) {
    this.#grid = grid;
    this.#origin = origin;
  }

  of(cells: number[]): Point[] {
    const points: Point[] = [];
    for (const at of cells) {
      const slot = at % SLOTS;
      if (this.#cells[slot] !== at) {
        this.#cells[slot] = at;
        this.#points[slot] = pointAt(this.#grid, at, this.#origin);
      }
      points.push(this.#points[slot]);
    }
    return points;
  }
}
