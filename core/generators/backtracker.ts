import * as codes from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import * as shared from "./lattice.ts";

const { DIRECTION_BITS, EMPTY, REACHED } = codes;
const { pickDirection, UNCARVED } = shared;

/**
 * A random depth-first search: long, winding corridors and few dead ends. Each room on the current
 * path keeps the way back in its own cell, so there is no stack.
 */
export function backtracker(lattice: shared.Lattice, random: Random): void {
  let room = lattice.nthRoom(random.below(lattice.rooms));
  lattice.cells[room] = EMPTY;
  while (room >= 0) room = carve(lattice, random, room, STEPS_PER_CALL);
}

/** Takes some steps from `room`, and returns the room that it is in then, or -1 when done. */
function carve(lattice: shared.Lattice, random: Random, room: number, stepsLeft: number): number {
  // This is `directionsTo` and `openWall`, written out on local variables, which V8 runs faster.
  const { cells, stride, steps } = lattice.grid, down = 2 * stride;
  let passages = 0;
  for (; stepsLeft > 0; stepsLeft--) {
    const ways = +(cells[room + 2] === UNCARVED) | +(cells[room - down] === UNCARVED) << 1 |
      +(cells[room - 2] === UNCARVED) << 2 | +(cells[room + down] === UNCARVED) << 3;
    if (ways !== 0) {
      const direction = pickDirection(ways, random), step = steps[direction];
      cells[room + step] = EMPTY;
      room += step + step;
      cells[room] = REACHED | direction;
      passages++;
    } else if (cells[room] === EMPTY) {
      return -1; // Only the first room has no way back.
    } else {
      const step = steps[cells[room] & DIRECTION_BITS];
      cells[room] = EMPTY;
      room -= step + step;
    }
  }
  lattice.countPassages(passages);
  return room;
}
