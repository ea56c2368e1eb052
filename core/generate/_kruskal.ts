import { DisjointSets } from "../util/disjoint_sets.ts";
import type { Random } from "../util/random.ts";
import { join, type Rooms } from "./rooms.ts";

/** Takes all the walls in a random order, and opens each one whose rooms are not yet joined. */
export function kruskal(maze: Rooms, random: Random): void {
  const { rooms, onwardSides } = maze;
  const each = onwardSides.length;
  const walls = new Int32Array(each * rooms).map((_, wall) => wall);
  random.shuffle(walls);
  const sets = new DisjointSets(rooms);
  for (const wall of walls) {
    const number = (wall / each) | 0;
    const side = onwardSides[wall - each * number];
    const other = maze.numberBeside(number, side);
    if (other >= 0 && sets.merge(number, other)) join(maze, maze.nthRoom(number), side);
  }
}
