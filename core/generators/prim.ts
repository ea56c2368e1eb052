import { EMPTY } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";
import { type Lattice, pickDirection, UNCARVED } from "./lattice.ts";
import type { Random } from "../util/random.ts";

const FRONTIER = 1;

/** Grows outwards: joins a random room of the frontier to the maze. Many short dead ends. */
export function prim(lattice: Lattice, random: Random): void {
  const { cells } = lattice, frontier = new IndexList();
  let room = lattice.nthRoom(random.below(lattice.rooms));
  cells[room] = EMPTY;
  for (;;) {
    for (let direction = 0; direction < 4; direction++) {
      const next = lattice.beside(room, direction);
      if (cells[next] !== UNCARVED) continue;
      cells[next] = FRONTIER;
      frontier.push(next);
    }
    if (frontier.length === 0) return;
    room = frontier.take(random.below(frontier.length));
    lattice.join(room, pickDirection(lattice.directionsTo(room, EMPTY), random));
  }
}
