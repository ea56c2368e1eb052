import { NORTH, WEST } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";
import { join } from "./rooms.ts";

type Chamber = [left: number, top: number, columns: number, rows: number];

/**
 * Recursive division: a wall with one door splits a chamber across its longer side, and each half
 * is split in turn. The walls stand already, so only the doors are carved.
 */
export function division(lattice: Lattice, random: Random): void {
  const chambers: Chamber[] = [[0, 0, lattice.columns, lattice.rows]];
  while (chambers.length > 0) {
    const [left, top, columns, rows] = chambers.pop()!;
    if (columns * rows === 1) continue;
    if (columns > rows || columns === rows && random.below(2) === 0) {
      const cut = 1 + random.below(columns - 1);
      join(lattice, lattice.room(left + cut, top + random.below(rows)), WEST);
      chambers.push([left, top, cut, rows], [left + cut, top, columns - cut, rows]);
    } else {
      const cut = 1 + random.below(rows - 1);
      join(lattice, lattice.room(left + random.below(columns), top + cut), NORTH);
      chambers.push([left, top, columns, cut], [left, top + cut, columns, rows - cut]);
    }
  }
}
