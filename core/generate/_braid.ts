import { EMPTY } from "../grid/grid.ts";
import { oneIf } from "../util/numbers.ts";
import type { Random } from "../util/random.ts";
import { countSides, type Rooms } from "./rooms.ts";

/**
 * Opens a share of a finished maze's dead ends into loops, spread evenly at random. In a maze one
 * room wide there is no wall to open. `kept` gives the sides of a room, as bits, that must stay shut.
 */
export function braid(
  maze: Rooms,
  random: Random,
  share: number,
  kept: (room: number) => number = () => 0,
): void {
  const isDeadEnd = (room: number): boolean => countSides(maze.passages(room)) === 1;
  let ahead = 0;
  for (let number = 0; number < maze.rooms; number++) {
    ahead += oneIf(isDeadEnd(maze.nthRoom(number)));
  }

  let wanted = Math.round(share * ahead);
  for (let number = 0; number < maze.rooms && wanted > 0; number++) {
    const room = maze.nthRoom(number);
    if (!isDeadEnd(room) || random.fraction() * ahead-- >= wanted) continue;
    const walls = maze.directionsTo(room, EMPTY) & ~maze.passages(room) & ~kept(room);
    if (walls === 0) continue;
    const other = maze.openWall(room, maze.pick(walls, random));
    wanted--;
    // The room behind the wall may have been a dead end too.
    if (countSides(maze.passages(other)) === 2) {
      wanted--;
      if (other > room) ahead--;
    }
  }
}
