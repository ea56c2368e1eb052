import type { Grid } from "../grid/grid.ts";
import type { Route } from "../grid/route.ts";

/** A way as its two ends and the cells where it turns. */
export class Turns {
  readonly cells: number[];
  /** The step that leads to each of those from the one before. */
  readonly #steps = [0];

  constructor(start: number) {
    this.cells = [start];
  }

  get end(): number {
    return this.cells[this.cells.length - 1];
  }

  /** Goes on by `count` steps, each of which adds `step` to an index. */
  go(step: number, count = 1): void {
    if (count === 0) return;
    const last = this.cells.length - 1;
    const end = this.cells[last] + step * count;
    if (this.#steps[last] === step) this.cells[last] = end;
    else {
      this.cells.push(end);
      this.#steps.push(step);
    }
  }

  /** Goes on by the steps of a search's route. */
  follow(route: Route, { steps }: Grid): void {
    for (let move = 0; move < route.moves; move++) this.go(steps[route.direction(move)]);
  }

  /** Goes on along `other`, which ends where this does, back to its start. */
  goBackAlong(other: Turns): void {
    for (let at = other.cells.length - 1; at > 0; at--) {
      const step = other.#steps[at];
      this.go(-step, (other.cells[at] - other.cells[at - 1]) / step | 0);
    }
  }

  allCells(): number[] {
    const { cells } = this;
    const all = [cells[0]];
    for (let turn = 1; turn < cells.length; turn++) {
      const step = this.#steps[turn];
      for (let at = cells[turn - 1]; at !== cells[turn]; at += step) all.push(at + step);
    }
    return all;
  }

  /** Whether the grid allows every step. */
  isWalkable(grid: Grid): boolean {
    const { cells } = this;
    for (let turn = 1; turn < cells.length; turn++) {
      const step = this.#steps[turn];
      const direction = grid.steps.indexOf(step);
      for (let at = cells[turn - 1]; at !== cells[turn]; at += step) {
        if (!grid.canStep(at, direction)) return false;
      }
    }
    return true;
  }
}
