import { EMPTY } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";
import type { Random } from "../util/random.ts";
import { join, type Rooms, UNCARVED } from "./rooms.ts";

const FRONTIER = 1;

/** Grows outwards: joins a random room of the frontier to the maze. Many short dead ends. */
export function prim(maze: Rooms, random: Random): void {
  const { cells } = maze;
  const frontier = new IndexList();
  let room = maze.nthRoom(random.below(maze.rooms));
  cells[room] = EMPTY;
  for (;;) {
    for (let direction = 0; direction < maze.sides; direction++) {
      const next = maze.beside(room, direction);
      if (cells[next] !== UNCARVED) continue;
      cells[next] = FRONTIER;
      frontier.push(next);
    }
    if (frontier.length === 0) return;
    room = takeOut(frontier, random.below(frontier.length));
    join(maze, room, maze.pick(maze.directionsTo(room, EMPTY), random));
  }
}

/** Removes an item, and moves the last one into its place. */
function takeOut(list: IndexList, position: number): number {
  const item = list.items[position];
  list.items[position] = list.pop();
  return item;
}
