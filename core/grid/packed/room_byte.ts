/**
 * A room of a lattice in one byte. The low four bits are its open doors, a bit for each direction.
 * The high four are one of the marks below.
 *
 * @module
 */
import { EMPTY, GOAL, PATH, START, VISITED, WALL } from "../grid.ts";

export const DOORS = 0x0f;
export const MARK = 0xf0;

export const FREE = 0x00;
export const GOAL_ROOM = 0x10;
/** A wall where a room would be. Those round the maze are solid too. */
export const SOLID = 0x20;
export const START_ROOM = 0x30;

/**
 * These two have a direction in their two lowest bits: the step that entered the room. Once the
 * way is traced, a room on it has the step that leaves it instead.
 */
export const ON_PATH = 0x40;
export const DONE = 0x80;

export function withStep(mark: number, direction: number): number {
  return mark | direction << 4;
}

export function stepOf(room: number): number {
  return room >> 4 & 3;
}

/**
 * What each mark looks like as cells: sixteen letters for each side, then sixteen for the room itself.
 * On the path, a search that goes `deep` has tried only the doors before the one by which it left.
 */
export function markLetters(deep: boolean): Uint8Array {
  return new Uint8Array(5 * 16).map((_, at) => {
    const side = at >> 4;
    const mark = at << 4 & MARK;
    if (mark >= DONE) return VISITED;
    if (mark < ON_PATH) return side < 4 ? EMPTY : [EMPTY, GOAL, WALL, START][mark >> 4];
    if (side === 4 || side === stepOf(mark)) return PATH;
    return deep && side > stepOf(mark) ? EMPTY : VISITED;
  });
}
