/** Opening loops in a maze of two parts, so that they stay apart and it looks like any other. @module */
import { EMPTY, exitsOf, WALL } from "../grid/grid.ts";
import { oneIf } from "../util/numbers.ts";
import type { Random } from "../util/random.ts";
import { braid } from "./_braid.ts";
import type { Parts } from "./_moved_wall.ts";
import type { Lattice } from "./lattice.ts";
import { countSides } from "./rooms.ts";

export interface Parted {
  maze: Lattice;
  parts: Parts;
  random: Random;
}

/** The best of so many braids is kept, or of so many cells. In a large maze, chance hides the difference. */
const BRAIDS = { most: 30, cells: 1_000_000 };

/**
 * A dead end that the other part encloses cannot be opened, and a line of those would trace the
 * wall. So each is handed to the other part. Returns whether all could be: a `fixed` room cannot.
 */
export function freeDeadEnds(parted: Parted, fixed: number[]): boolean {
  const { maze, parts, random } = parted;
  const isEnclosed = (room: number): boolean =>
    countSides(maze.passages(room)) === 1 &&
    (maze.passages(room) | sidesAcross(parted, room)) === maze.directionsTo(room, EMPTY);
  for (let number = 0; number < maze.rooms; number++) {
    let room = maze.nthRoom(number);
    while (isEnclosed(room)) {
      const across = sidesAcross(parted, room);
      if (fixed.includes(room) || countSides(across) < 2) return false;
      const door = maze.pick(maze.passages(room), random);
      maze.cells[room + maze.grid.steps[door]] = WALL;
      parts[room] = parts[maze.openWall(room, maze.pick(across, random))];
      room = maze.beside(room, door);
    }
  }
  return true;
}

/**
 * Loops that must keep to one part tend to be short, and the shortest leave a post standing alone.
 * So it takes the braid whose number of those is nearest the `twin`'s, which has a way.
 */
export function braidParts(parted: Parted, share: number, twin: Lattice): void {
  const { maze, random } = parted;
  const wanted = lonePosts(twin);
  const bare = maze.cells.slice();
  const tries = Math.min(BRAIDS.most, Math.ceil(BRAIDS.cells / bare.length));
  let best = bare;
  let leastGap = Infinity;
  for (let tried = 0; tried < tries && leastGap > 0; tried++) {
    maze.cells.set(bare);
    braid(maze, random, share, (room) => sidesAcross(parted, room));
    const gap = Math.abs(lonePosts(maze) - wanted);
    if (gap >= leastGap) continue;
    best = maze.cells.slice();
    leastGap = gap;
  }
  maze.cells.set(best);
}

/** The sides of a room, as bits, beyond which lies a room of the other part. */
function sidesAcross({ maze, parts }: Parted, room: number): number {
  let sides = 0;
  for (let side = 0; side < maze.sides; side++) {
    sides |= oneIf(parts[maze.beside(room, side)] !== parts[room]) << side;
  }
  return sides & maze.directionsTo(room, EMPTY);
}

function lonePosts(maze: Lattice): number {
  let count = 0;
  for (let row = 1; row < maze.rows; row++) {
    for (let column = 1; column < maze.columns; column++) {
      const post = maze.room(column, row) - maze.grid.stride - 1;
      count += oneIf(exitsOf(maze.grid, post) === 4);
    }
  }
  return count;
}
