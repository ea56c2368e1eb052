import type { Random } from "../util/random.ts";
import { anyDirection, join, type Rooms, UNCARVED } from "./rooms.ts";

/**
 * One random walk, which opens a wall whenever it enters a room for the first time. Every possible
 * maze is equally likely. It is slow on large or narrow mazes, since it must hit every room.
 */
export function aldousBroder(maze: Rooms, random: Random): void {
  let room = maze.nthRoom(random.below(maze.rooms));
  for (let left = maze.rooms - 1; left > 0;) {
    const direction = anyDirection(maze, room, random);
    const next = maze.beside(room, direction);
    if (maze.cells[next] === UNCARVED) {
      join(maze, room, direction);
      left--;
    } else maze.onWander?.(next);
    room = next;
  }
}
