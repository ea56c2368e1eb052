import { DIRECTION_BITS, EMPTY, REACHED } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import { anyDirection, type Rooms } from "./rooms.ts";

/** Adds one loop-erased random walk after another. Every possible maze is equally likely. */
export function wilson(maze: Rooms, random: Random): void {
  const { cells } = maze;
  cells[maze.nthRoom(random.below(maze.rooms))] = EMPTY;
  for (let number = 0; number < maze.rooms; number++) {
    const first = maze.nthRoom(number);
    // Each room keeps only the last way that the walk left it, which erases the loops.
    for (let room = first; cells[room] !== EMPTY;) {
      const direction = anyDirection(maze, room, random);
      if (cells[room] === (REACHED | direction)) maze.onWander?.(room);
      cells[room] = REACHED | direction;
      room = maze.beside(room, direction);
    }
    for (let room = first; cells[room] !== EMPTY;) {
      const direction = cells[room] & DIRECTION_BITS;
      cells[room] = EMPTY;
      room = maze.openWall(room, direction);
    }
  }
}
