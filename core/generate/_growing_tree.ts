import { IndexList } from "../util/index_list.ts";
import type { Random } from "../util/random.ts";
import { join, type Rooms, UNCARVED } from "./rooms.ts";

/**
 * Carves on from a list of active rooms: half the time the newest, as the backtracker would, and
 * half the time a random one, much as Prim's would.
 */
export function growingTree(maze: Rooms, random: Random): void {
  const active = new IndexList();
  active.push(maze.nthRoom(random.below(maze.rooms)));
  for (let oldest = 0; oldest < active.length;) {
    const newest = active.length - 1;
    const position = random.below(2) === 0 ? newest : oldest + random.below(active.length - oldest);
    const room = active.items[position];
    const ways = maze.directionsTo(room, UNCARVED);
    if (ways !== 0) active.push(join(maze, room, maze.pick(ways, random)));
    else if (position === newest) active.pop();
    else active.items[position] = active.items[oldest++]; // The newest must stay last.
  }
}
