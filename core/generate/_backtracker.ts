import { CODES } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import * as shared from "./rooms.ts";
import { Lattice, PICKS, SHARES } from "./lattice.ts";

const { DIRECTION_BITS, EMPTY, REACHED } = CODES;
const UNCARVED = shared.UNCARVED;

/**
 * A random depth-first search: long, winding corridors and few dead ends. Each room on the current
 * path keeps the way back in its own cell, so there is no stack.
 */
export function backtracker(rooms: shared.Rooms, random: Random): void {
  let room = rooms.nthRoom(random.below(rooms.rooms));
  rooms.cells[room] = EMPTY;
  if (rooms instanceof Lattice) {
    const draws = new Uint8Array(Math.min(STEPS_PER_CALL, rooms.rooms));
    for (let left = rooms.rooms - 1; left > 0; left -= draws.length) {
      const some = draws.subarray(0, left);
      random.fill(some, SHARES);
      room = carveLattice(rooms, some, room);
    }
  }
  while (room >= 0) room = carve(rooms, random, room);
}

/** Takes some steps from `room`, and returns the room that it is in then, or -1 when done. */
function carve(rooms: shared.Rooms, random: Random, room: number): number {
  const { cells } = rooms;
  for (let stepsLeft = STEPS_PER_CALL; stepsLeft > 0; stepsLeft--) {
    const ways = rooms.directionsTo(room, UNCARVED);
    if (ways !== 0) {
      const side = rooms.pick(ways, random);
      const back = rooms.sideBack(room, side);
      room = rooms.openWall(room, side);
      cells[room] = REACHED | back;
    } else if (cells[room] === EMPTY) {
      return -1; // Only the first room has no way back.
    } else {
      const back = cells[room] & DIRECTION_BITS;
      cells[room] = EMPTY;
      room = rooms.beside(room, back);
    }
  }
  return room;
}

/** For each draw, the side that it picks from each set of sides, in two bits. */
const PICKED = Int32Array.from({ length: SHARES }, (_, draw) => {
  let sides = 0;
  for (let set = 1; set < 16; set++) sides |= PICKS[SHARES * set + draw] << 2 * set;
  return sides;
});

/** `carve` with the lattice's methods written out. It opens a wall for each of `draws`. */
function carveLattice(lattice: Lattice, draws: Uint8Array, from: number): number {
  const { cells, grid: { steps } } = lattice;
  const down = 2 * lattice.grid.stride | 0;
  let room = from | 0;
  for (let used = 0; used < draws.length;) {
    // Only an UNCARVED room, which is 0, is below zero when 1 is taken from it.
    const ways = cells[room + 2 | 0] - 1 >>> 31 | cells[room - down | 0] - 1 >>> 31 << 1 |
      cells[room - 2 | 0] - 1 >>> 31 << 2 | cells[room + down | 0] - 1 >>> 31 << 3;
    if (ways !== 0) {
      const side = PICKED[draws[used++]] >> (ways << 1) & 3;
      const step = steps[side];
      cells[room + step | 0] = EMPTY;
      room = room + step + step | 0;
      cells[room] = REACHED | side ^ 2;
    } else {
      const back = cells[room] & DIRECTION_BITS;
      cells[room] = EMPTY;
      room = room + (steps[back] << 1) | 0;
    }
  }
  lattice.countOpened(draws.length);
  return room;
}
