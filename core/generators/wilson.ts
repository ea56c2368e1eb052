import { DIRECTION_BITS, EMPTY, REACHED } from "../grid/grid.ts";
import type { Lattice } from "./lattice.ts";
import type { Random } from "../util/random.ts";

/** Adds one loop-erased random walk after another. Every possible maze is equally likely. */
export function wilson(lattice: Lattice, random: Random): void {
  const { cells } = lattice;
  cells[lattice.nthRoom(random.below(lattice.rooms))] = EMPTY;
  for (let number = 0; number < lattice.rooms; number++) {
    const first = lattice.nthRoom(number);
    // Each room keeps only the last way that the walk left it, which erases the loops.
    for (let room = first; cells[room] !== EMPTY;) {
      const direction = lattice.anyDirection(room, random);
      cells[room] = REACHED | direction;
      room = lattice.beside(room, direction);
    }
    for (let room = first; cells[room] !== EMPTY;) {
      const direction = cells[room] & DIRECTION_BITS;
      cells[room] = EMPTY;
      room = lattice.openWall(room, direction);
    }
  }
}
