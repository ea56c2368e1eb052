/** A maze of any kind, as it is measured: a grid's open cells, or a puzzle's rooms. @module */
import { type Grid, isOpen } from "../grid/grid.ts";
import { NOWHERE } from "../util/breadth_first.ts";

/** Places by number, and the ways between them. */
export interface Network {
  /** Every place's number is below this. */
  size: number;
  sides: number;
  /** Whether this number is a place. Without the method, all are. */
  has?(at: number): boolean;
  /** The place that a side leads to, or `NOWHERE` where there is a wall. */
  through(at: number, side: number): number;
  centre(at: number): { x: number; y: number };
}

export function networkOf(grid: Grid): Network {
  const { cells, steps } = grid;
  return {
    size: cells.length,
    sides: 4,
    has: (at) => isOpen(cells[at]),
    through: (at, side) => isOpen(cells[at + steps[side]]) ? at + steps[side] : NOWHERE,
    centre: (at) => ({ x: grid.columnOf(at), y: grid.rowOf(at) }),
  };
}
