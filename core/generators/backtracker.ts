import * as codes from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import * as shared from "./rooms.ts";

const { DIRECTION_BITS, EMPTY, REACHED } = codes;
const { UNCARVED } = shared;

/**
 * A random depth-first search: long, winding corridors and few dead ends. Each room on the current
 * path keeps the way back in its own cell, so there is no stack.
 */
export function backtracker(rooms: shared.Rooms, random: Random): void {
  let room = rooms.nthRoom(random.below(rooms.rooms));
  rooms.cells[room] = EMPTY;
  while (room >= 0) room = carve(rooms, random, room, STEPS_PER_CALL);
}

/** Takes some steps from `room`, and returns the room that it is in then, or -1 when done. */
function carve(rooms: shared.Rooms, random: Random, room: number, stepsLeft: number): number {
  const { cells } = rooms;
  for (; stepsLeft > 0; stepsLeft--) {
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
