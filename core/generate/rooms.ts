/** What a generator needs of the rooms that it joins: a square lattice, or a puzzle's graph. @module */
import { EMPTY, isOpen } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";

/** A room that is not yet part of the maze. */
export const UNCARVED = 0;

export interface Rooms {
  /** How many there are. */
  readonly rooms: number;
  /** The most sides that one has, and those by which each wall is met at least once. */
  readonly sides: number;
  readonly onwardSides: readonly number[];
  /** A byte for each room, which a generator may use. It is `UNCARVED` at first, and must end as `EMPTY`. */
  readonly cells: Uint8Array;
  /** The name of the room with this number. */
  nthRoom(number: number): number;
  /** The number of the room beyond an onward side, or -1 if there is none or that wall was met before. */
  numberBeside(number: number, side: number): number;
  /** The room beyond a side. Where there is none, its byte is not that of an open cell. */
  beside(room: number, side: number): number;
  /** The side by which the room beyond `side` leads back. */
  sideBack(room: number, side: number): number;
  /** The sides, as bits, beyond which the room holds `cell`. */
  directionsTo(room: number, cell: number): number;
  /** The sides, as bits, that are passages. */
  passages(room: number): number;
  /** A random member of a set of sides, which must not be empty. */
  pick(set: number, random: Random): number;
  /** Removes the wall on one side of `room`, and returns the room behind it. */
  openWall(room: number, side: number): number;
  /** Is told of each move of a random walk that changes no cell, for a replay. */
  onWander?(room: number): void;
}

/** Joins all the rooms into one tree. */
export type Carver = (rooms: Rooms, random: Random) => void;

/** `openWall`, which also makes both rooms `EMPTY`. */
export function join(rooms: Rooms, room: number, side: number): number {
  const next = rooms.openWall(room, side);
  rooms.cells[next] = EMPTY;
  rooms.cells[room] = EMPTY;
  return next;
}

/** A random one of the sides beyond which there is a room. */
export function anyDirection(rooms: Rooms, room: number, random: Random): number {
  for (;;) {
    const side = random.below(rooms.sides);
    if (isOpen(rooms.cells[rooms.beside(room, side)])) return side;
  }
}

export function countSides(set: number): number {
  let count = 0;
  for (; set !== 0; set &= set - 1) count++;
  return count;
}
