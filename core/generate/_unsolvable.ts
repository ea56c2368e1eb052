/**
 * A maze with no way, which counting does not tell from one that has a way. A wall of the tree is
 * moved onto the route, and loops are then opened only within each of the two parts.
 *
 * @module
 */
import { GOAL, type Grid, START } from "../grid/grid.ts";
import { grouped } from "../messages/wording.ts";
import type { Progress } from "../util/progress.ts";
import { Random } from "../util/random.ts";
import { braidParts, freeDeadEnds } from "./_braided_parts.ts";
import { moveWall, type Parts } from "./_moved_wall.ts";
import {
  carveTree,
  finished,
  type GridOptions,
  type MovedEnds,
  openEntrances,
} from "./grid_maze.ts";
import { Lattice } from "./lattice.ts";

/**
 * Ends that are close together are seldom far apart in the tree. If such seeds were passed over,
 * close ends would mean that there is a way. So a seed keeps its ends, and carves up to so many
 * trees, or so many cells.
 */
const CARVINGS = { most: 50, cells: 10_000_000 };

/** One part needs six rooms for a loop round more than a post, and the other two. */
const LEAST_ROOMS = 8;

/** Finding the place for the wall takes some 50 bytes for each cell. */
const MOST_CELLS = 10_000_000;

export function carvingsFor({ width, height }: GridOptions): number {
  return Math.min(CARVINGS.most, Math.ceil(CARVINGS.cells / (width * height)));
}

export function partingFault({ width, height }: GridOptions, ends: MovedEnds): string | undefined {
  if (width * height > MOST_CELLS) {
    return `${width}x${height} is past the limit of ${grouped(MOST_CELLS)} cells`;
  }
  // A doorway is open in one tree and shut in the next.
  const stray = [ends.start, ends.goal].find((end) => {
    if (!end) return false;
    const up = ends.origin === "top-left" ? height - 1 - end.y : end.y;
    return end.x % 2 === 0 || up % 2 === 0;
  });
  if (stray) return `${stray.x},${stray.y} is no room, and rooms lie on every other cell`;

  const columns = width - 1 >> 1;
  const rows = height - 1 >> 1;
  if (Math.min(columns, rows) > 1 && columns * rows >= LEAST_ROOMS) return undefined;
  return `${width}x${height} has no place to hide a wall, expected at least 7x7, 9x5 or 5x9`;
}

/** Gives nothing where none of the seed's trees has a place for the wall. */
export function generateUnsolvable(
  options: GridOptions & { seed: number },
  ends: MovedEnds,
  onProgress?: Progress,
): Grid | undefined {
  const { braid: share = 0 } = options;
  const random = new Random(options.seed);
  for (let carving = 0; carving < carvingsFor(options); carving++) {
    const maze = carveTree(options, random, onProgress);
    const twin = twinOf(maze, random, options, ends);
    const start = twin.cells.indexOf(START);
    const goal = twin.cells.indexOf(GOAL);
    const parts = moveWall(maze, roomsAt(maze, start)[0], roomsAt(maze, goal)[0], random);
    if (!parts) continue;
    if (share > 0) {
      const fixed = [...roomsAt(maze, start), ...roomsAt(maze, goal)];
      if (!freeDeadEnds({ maze, parts, random }, fixed)) continue;
      braidParts({ maze, parts, random }, share, twin);
    }
    if (!areParted(maze, parts, start, goal)) continue;
    maze.cells[start] = START;
    maze.cells[goal] = GOAL;
    if (options.entrances) openEntrances(maze);
    return maze.grid;
  }
}

/** The maze that the tree would be if it kept its way. */
function twinOf(
  tree: Lattice,
  random: Random,
  options: GridOptions & { seed: number },
  ends: MovedEnds,
): Lattice {
  const twin = new Lattice(options.width, options.height);
  twin.cells.set(tree.cells);
  finished(twin, random, options, ends);
  return twin;
}

/** The room that a cell is, or the two that it is the doorway between. */
function roomsAt({ grid }: Lattice, cell: number): number[] {
  if (grid.columnOf(cell) % 2 === 0) return [cell - 1, cell + 1];
  const isInRow = (grid.height - grid.rowOf(cell)) % 2 === 0;
  return isInRow ? [cell] : [cell - grid.stride, cell + grid.stride];
}

/** An end in a doorway must not be a door between the parts. */
function areParted(maze: Lattice, parts: Parts, start: number, goal: number): boolean {
  const ofGoal = roomsAt(maze, goal);
  return roomsAt(maze, start).every((room) =>
    ofGoal.every((other) => parts[room] !== parts[other])
  );
}
