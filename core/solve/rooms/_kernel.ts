/** What the searches of rooms share. @module */
import { opposite } from "../../grid/grid.ts";
import type { PackedGrid } from "../../grid/packed/packed_grid.ts";
import { DONE, DOORS, FREE, MARK, START_ROOM, withStep } from "../../grid/packed/room_byte.ts";
import type { Progress } from "../../util/progress.ts";

export interface RoomSearch {
  /** With its ends placed. */
  packed: PackedGrid;
  /** The start's room. */
  start: number;
  /** What a step in each direction adds to a room's place. */
  steps: number[];
  onProgress?: Progress;
}

/** A room, and the step that entered it. */
export interface Arrival {
  room: number;
  heading: number;
}

/** A kernel leaves the step that entered it in each room of the way. */
export interface Reached {
  /** In cells: rooms and doors. */
  visited: number;
  /** How many of those still wait in a frontier. */
  waiting?: number;
  goal?: Arrival;
}

/** A word of `ARRIVALS` has the room's new byte, then the doors to go on through, then the gain. */
export const EXITS_SHIFT = 8;
export const HALVES_SHIFT = 12;

/**
 * What happens when a spreading search arrives in a room, by `direction << 8 | byte`. The gain is in
 * halves of a cell, since a door between two rooms that were entered is queued from both sides.
 */
export const ARRIVALS: Uint16Array = new Uint16Array(4 * 256).map((_, at) => {
  const direction = at >> 8;
  const room = at & 0xff;
  if ((room & MARK) !== FREE) return room | doorHalves(room) << HALVES_SHIFT;
  const exits = room & DOORS & ~(1 << opposite(direction));
  return room | withStep(DONE, direction) | exits << EXITS_SHIFT | 4 << HALVES_SHIFT;
});

function doorHalves(roomBehind: number): number {
  return roomBehind < START_ROOM ? 2 : 1;
}

/** Adds up a spreading search, whose `waiting` doors lead to rooms with these bytes. */
export function tally(halves: number, waiting: number[], goal?: Arrival): Reached {
  const doors = waiting.map(doorHalves);
  const all = doors.reduce((sum, door) => sum + door, halves);
  const visited = 1 + all / 2 + (goal ? 2 : 0);
  return { visited, waiting: doors.filter((door) => door === 2).length, goal };
}
