import { EMPTY } from "../grid/grid.ts";
import type { Random } from "../util/random.ts";
import { join, type Rooms, UNCARVED } from "./rooms.ts";

/**
 * Walks at random until it is stuck, then hunts in reading order for a new room beside the maze.
 * It begins at the top left, so one sweep finds them all, unless a bridge has parted a room from
 * those before it.
 */
export function huntAndKill(maze: Rooms, random: Random): void {
  for (let passedOver = true; passedOver;) {
    passedOver = false;
    for (let number = 0; number < maze.rooms; number++) {
      const room = maze.nthRoom(number);
      if (maze.cells[room] !== UNCARVED) continue;
      const toMaze = maze.directionsTo(room, EMPTY);
      if (toMaze !== 0) join(maze, room, maze.pick(toMaze, random));
      if (toMaze !== 0 || number === 0) walk(maze, room, random);
      else passedOver = true;
    }
  }
}

function walk(maze: Rooms, room: number, random: Random): void {
  maze.cells[room] = EMPTY;
  let ways = maze.directionsTo(room, UNCARVED);
  while (ways !== 0) {
    room = join(maze, room, maze.pick(ways, random));
    ways = maze.directionsTo(room, UNCARVED);
  }
}
