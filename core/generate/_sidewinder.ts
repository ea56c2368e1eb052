import { EAST, NORTH } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";
import { join } from "./rooms.ts";

/** Cuts each row into runs, and opens each run to the north at one of its rooms. */
export function sidewinder(lattice: Lattice, random: Random): void {
  for (let row = 0; row < lattice.rows; row++) {
    let first = 0;
    for (let column = 0; column < lattice.columns; column++) {
      if (column < lattice.columns - 1 && (row === 0 || random.below(2) === 0)) {
        join(lattice, lattice.room(column, row), EAST);
      } else if (row > 0) {
        join(lattice, lattice.room(first + random.below(column - first + 1), row), NORTH);
        first = column + 1;
      }
    }
  }
}
