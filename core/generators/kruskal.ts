import { EAST, SOUTH } from "../grid/grid.ts";
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { Lattice } from "./lattice.ts";
import type { Random } from "../util/random.ts";

/** Takes all the walls in a random order, and opens each one whose rooms are not yet joined. */
export function kruskal(lattice: Lattice, random: Random): void {
  const { columns, rooms } = lattice;
  // Wall 2n is east of room n, and wall 2n + 1 south of it.
  const walls = new Int32Array(2 * rooms).map((_, wall) => wall);
  random.shuffle(walls);
  const sets = new DisjointSets(rooms);
  for (const wall of walls) {
    const room = wall >> 1, south = (wall & 1) === 1;
    const other = room + (south ? columns : 1);
    const inner = south ? other < rooms : other % columns !== 0;
    if (inner && sets.merge(room, other)) lattice.join(lattice.nthRoom(room), south ? SOUTH : EAST);
  }
}
