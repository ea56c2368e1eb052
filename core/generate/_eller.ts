import { EAST, SOUTH } from "../grid/grid.ts";
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";
import { join } from "./rooms.ts";

/** Builds a row at a time, knowing only which rooms of the present row are already joined. */
export function eller(lattice: Lattice, random: Random): void {
  const { columns, rows } = lattice;
  let sets = new DisjointSets(columns);
  for (let row = 0; row < rows; row++) {
    const last = row === rows - 1;
    for (let column = 0; column < columns - 1; column++) {
      if ((last || random.below(2) === 0) && sets.merge(column, column + 1)) {
        join(lattice, lattice.room(column, row), EAST);
      }
    }
    if (!last) sets = carveDown(lattice, random, row, sets);
  }
}

/** Opens at least one way down from every set of a row, and returns the sets of the next row. */
function carveDown(
  lattice: Lattice,
  random: Random,
  row: number,
  sets: DisjointSets,
): DisjointSets {
  const { columns } = lattice;
  // Draw the room that must go down: the nth of a set replaces the choice with chance 1/n.
  const sizes = new Int32Array(columns);
  const chosen = new Int32Array(columns);
  for (let column = 0; column < columns; column++) {
    const set = sets.find(column);
    if (random.below(++sizes[set]) === 0) chosen[set] = column;
  }
  const below = new DisjointSets(columns);
  for (let column = 0; column < columns; column++) {
    const sure = chosen[sets.find(column)];
    if (column !== sure && random.below(3) !== 0) continue;
    join(lattice, lattice.room(column, row), SOUTH);
    below.merge(column, sure);
  }
  return below;
}
