import { EAST, NORTH } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";
import { join } from "./rooms.ts";

/** Opens each room to the north or to the east, by a coin's toss. A strong diagonal grain. */
export function binaryTree(lattice: Lattice, random: Random): void {
  for (let row = 0; row < lattice.rows; row++) {
    for (let column = 0; column < lattice.columns; column++) {
      const canNorth = row > 0;
      const canEast = column < lattice.columns - 1;
      if (!canNorth && !canEast) continue;
      const north = canNorth && (!canEast || random.below(2) === 0);
      join(lattice, lattice.room(column, row), north ? NORTH : EAST);
    }
  }
}
