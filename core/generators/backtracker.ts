import { DIRECTION_BITS, EMPTY, REACHED } from "../grid.ts";
import { type Lattice, pickDirection, UNCARVED } from "./lattice.ts";
import type { Random } from "./random.ts";

/**
 * A random depth-first search: long, winding corridors and few dead ends. Each room on the current
 * path keeps the way back in its own cell, so there is no stack.
 */
export function backtracker(lattice: Lattice, random: Random): void {
  const { cells } = lattice;
  const first = lattice.nthRoom(random.below(lattice.rooms));
  cells[first] = EMPTY;
  for (let room = first;;) {
    const ways = lattice.directionsTo(room, UNCARVED);
    if (ways !== 0) {
      const direction = pickDirection(ways, random);
      room = lattice.openWall(room, direction);
      cells[room] = REACHED | direction;
    } else if (room === first) {
      return;
    } else {
      const back = (cells[room] & DIRECTION_BITS) ^ 2;
      cells[room] = EMPTY;
      room = lattice.beside(room, back);
    }
  }
}
