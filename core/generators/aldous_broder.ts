import { type Lattice, UNCARVED } from "./lattice.ts";
import type { Random } from "../util/random.ts";

/**
 * One random walk, which opens a wall whenever it enters a room for the first time. Every possible
 * maze is equally likely. It is slow on large or narrow mazes, since it must hit every room.
 */
export function aldousBroder(lattice: Lattice, random: Random): void {
  let room = lattice.nthRoom(random.below(lattice.rooms));
  for (let left = lattice.rooms - 1; left > 0;) {
    const direction = lattice.anyDirection(room, random), next = lattice.beside(room, direction);
    if (lattice.cells[next] === UNCARVED) {
      lattice.join(room, direction);
      left--;
    }
    room = next;
  }
}
