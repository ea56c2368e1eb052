import { EMPTY } from "../grid/grid.ts";
import { type Lattice, pickDirection, UNCARVED } from "./lattice.ts";
import type { Random } from "../util/random.ts";

/**
 * Walks at random until it is stuck, then hunts in reading order for a new room beside the maze.
 * It begins at the top left, so the first uncarved room is always such a room, and the hunt never
 * has to look back.
 */
export function huntAndKill(lattice: Lattice, random: Random): void {
  for (let number = 0; number < lattice.rooms; number++) {
    let room = lattice.nthRoom(number);
    if (lattice.cells[room] !== UNCARVED) continue;
    if (number > 0) lattice.join(room, pickDirection(lattice.directionsTo(room, EMPTY), random));
    for (let ways; (ways = lattice.directionsTo(room, UNCARVED)) !== 0;) {
      room = lattice.join(room, pickDirection(ways, random));
    }
  }
}
