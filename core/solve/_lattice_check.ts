/**
 * Most mazes are rooms on a lattice, with a wall post at every corner of every room. There, the
 * cell between two rooms can only be crossed straight, so a search may hop from room to room.
 *
 * @module
 */
import { isOpen } from "../grid/grid.ts";
import { viewOf } from "../util/bytes.ts";
import type { Search } from "./solver.ts";

/** Whether the start and the goals are all rooms of one lattice, whose posts are all walls. */
export function isLattice({ grid, start, goals }: Search): boolean {
  const column = grid.columnOf(start) & 1;
  const row = grid.rowOf(start) & 1;
  const isRoom = (at: number): boolean =>
    (grid.columnOf(at) & 1) === column && (grid.rowOf(at) & 1) === row;
  for (const goal of goals) if (!isRoom(goal)) return false;
  const words = viewOf(grid.cells);
  for (let postRow = row ^ 1; postRow < grid.height; postRow += 2) {
    const end = grid.index(grid.width, postRow);
    let at = skipPosts(words, grid.index(column ^ 1, postRow), end);
    for (; at < end; at += 2) if (isOpen(grid.cells[at])) return false;
  }
  return true;
}

/** Passes eight cells at a time, for as long as every other one is a `WALL` (0x23). */
function skipPosts(words: DataView, at: number, end: number): number {
  while (
    at + 8 <= end && (words.getInt32(at, true) & 0x00ff00ff) === 0x00230023 &&
    (words.getInt32(at + 4, true) & 0x00ff00ff) === 0x00230023
  ) at += 8;
  return at;
}

/** Whether diagonal steps are allowed, and not all barred by a lattice's posts. */
export function canStepDiagonally(search: Search): boolean {
  return !!search.diagonal && !isLattice(search);
}
