/**
 * Parting a perfect maze by moving one wall onto its route. A wall that was only added would give
 * itself away: every perfect maze of one size has the same number of them.
 *
 * @module
 */
import { flood } from "../grid/flood.ts";
import { EAST, EMPTY, exitsOf, type Grid, isOpen, SOUTH, WALL } from "../grid/grid.ts";
import { oneIf } from "../util/numbers.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";

/** For each open cell, 1 if it is on the goal's side, and 0 if it is on the start's. */
export type Parts = Uint8Array;

/** The lesser part has this share of the floor, so that neither end is seen to be boxed in. */
const LEAST_SHARE = 0.2;
/** The doors of an end's own room are 1 step from it, and the next ones 3. */
const LEAST_STEPS = 3;
/** The moves round a lone post, which no perfect maze has and any eye finds. */
const ROUND_A_POST = 8;
/** So many doors are tried for a wall that is like them. Each takes a pass over the maze. */
const MOST_DOORS = 8;
/** The longest loop of so many is taken. Measuring one may take as long as the route. */
const MOST_LOOPS = 64;

/** A tree that hangs from the start. */
interface Tree {
  /** For each cell, the next towards the start, and the moves to it. */
  parents: Int32Array;
  depths: Int32Array;
  /** The open cells, each after its parent. */
  order: number[];
}

/** A door or a wall, and the step from it to one of its two rooms. */
interface Doorway {
  at: number;
  step: number;
}

/** Gives nothing, and changes nothing, where the move would show. `start` and `goal` are rooms. */
export function moveWall(
  maze: Lattice,
  start: number,
  goal: number,
  random: Random,
): Parts | undefined {
  const { grid, cells } = maze;
  const tree = treeFrom(grid, start);
  const parts = new Uint8Array(cells.length);
  for (const door of someOf(hiddenDoors(grid, tree, start, goal), MOST_DOORS, random)) {
    for (const at of tree.order) parts[at] = oneIf(at === door) | parts[tree.parents[at]];
    cells[door] = WALL;
    const walls = wallsLike({ at: door, step: Math.abs(door - tree.parents[door]) }, maze, parts);
    const opening = withLongestLoop(someOf(walls, MOST_LOOPS, random), tree);
    cells[opening ?? door] = EMPTY;
    if (opening !== undefined) return parts;
  }
}

function someOf<Item>(items: Item[], most: number, random: Random): Item[] {
  const picks = Int32Array.from(items.keys());
  random.shuffle(picks);
  return Array.from(picks.subarray(0, most), (pick) => items[pick]);
}

function treeFrom(grid: Grid, start: number): Tree {
  const parents = new Int32Array(grid.cells.length);
  const depths = new Int32Array(grid.cells.length);
  const order = [start];
  flood(grid, start, (next, from) => {
    if (!grid.isOpenAt(next) || next === parents[from]) return false;
    parents[next] = from;
    depths[next] = depths[from] + 1;
    order.push(next);
    return true;
  });
  return { parents, depths, order };
}

/** The doors of the route that are away from both ends, and have much of the maze on either side. */
function hiddenDoors(grid: Grid, tree: Tree, start: number, goal: number): number[] {
  const { parents, depths, order } = tree;
  const beyond = new Int32Array(parents.length);
  for (const at of order.toReversed()) beyond[parents[at]] += beyond[at] + 1;
  const stepsApart = (one: number, other: number): number =>
    Math.abs(grid.columnOf(one) - grid.columnOf(other)) +
    Math.abs(grid.rowOf(one) - grid.rowOf(other));
  const doors: number[] = [];
  for (let at = goal; at !== start; at = parents[at]) {
    const isDoor = depths[at] % 2 === 1;
    const lesser = Math.min(beyond[at], order.length - 1 - beyond[at]);
    const steps = Math.min(stepsApart(at, start), stepsApart(at, goal));
    if (isDoor && lesser >= LEAST_SHARE * order.length && steps >= LEAST_STEPS) doors.push(at);
  }
  return doors;
}

/**
 * The walls within a part whose rooms have as many exits as those of the `shut` door. Opening one
 * gives the maze back its numbers of dead ends, corridors and junctions.
 */
function wallsLike(shut: Doorway, maze: Lattice, parts: Parts): Doorway[] {
  const { grid, cells } = maze;
  const exitsBeside = ({ at, step }: Doorway): number =>
    1 << exitsOf(grid, at - step) | 1 << exitsOf(grid, at + step);
  const wanted = exitsBeside(shut);
  const walls: Doorway[] = [];
  for (let number = 0; number < maze.rooms; number++) {
    const room = maze.nthRoom(number);
    for (const side of [EAST, SOUTH]) {
      const step = grid.steps[side];
      const other = maze.beside(room, side);
      const wall = { at: room + step, step };
      const isInner = cells[wall.at] === WALL && isOpen(cells[other]);
      if (isInner && parts[other] === parts[room] && exitsBeside(wall) === wanted) walls.push(wall);
    }
  }
  return walls;
}

/** The longer the loop that an opening makes, the more of the maze must be followed to find it. */
function withLongestLoop(walls: Doorway[], tree: Tree): number | undefined {
  let best: number | undefined;
  let longest = ROUND_A_POST;
  for (const { at, step } of walls) {
    const loop = 2 + movesBetween(at - step, at + step, tree);
    if (loop <= longest) continue;
    best = at;
    longest = loop;
  }
  return best;
}

function movesBetween(one: number, other: number, { parents, depths }: Tree): number {
  let moves = 0;
  for (; one !== other; moves++) {
    if (depths[one] > depths[other]) one = parents[one];
    else other = parents[other];
  }
  return moves;
}
