import { EMPTY, WALL } from "../grid/grid.ts";
import { type Lattice, pickDirection } from "./lattice.ts";
import type { Random } from "../util/random.ts";

/**
 * Opens a share of a finished maze's dead ends into loops, spread evenly at random. In a maze one
 * room wide there is no wall to open.
 */
export function braid(lattice: Lattice, random: Random, share: number): void {
  const { grid, cells } = lattice;
  const isDeadEnd = (room: number): boolean => grid.exits(room) === 1;
  let ahead = 0;
  for (let number = 0; number < lattice.rooms; number++) {
    ahead += +isDeadEnd(lattice.nthRoom(number));
  }

  let wanted = Math.round(share * ahead);
  for (let number = 0; number < lattice.rooms && wanted > 0; number++) {
    const room = lattice.nthRoom(number);
    if (!isDeadEnd(room) || random.fraction() * ahead-- >= wanted) continue;
    let walls = lattice.directionsTo(room, EMPTY);
    for (let side = 0; side < 4; side++) {
      if (cells[room + grid.steps[side]] !== WALL) walls &= ~(1 << side);
    }
    if (walls === 0) continue;
    const other = lattice.openWall(room, pickDirection(walls, random));
    wanted--;
    // The room behind the wall may have been a dead end too.
    if (grid.exits(other) === 2) {
      wanted--;
      if (other > room) ahead--;
    }
  }
}
