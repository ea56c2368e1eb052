/** The two open cells that are farthest apart, along the maze. @module */
import type { IndexList } from "../util/index_list.ts";
import { oneIf } from "../util/numbers.ts";
import { EMPTY, type Grid } from "./grid.ts";
import { Rings } from "./rings.ts";
import { keepOnlyWalls } from "./sweeps.ts";

/** The work after which the best pair so far must do, in cells swept. */
const MOST_WORK = 5e8;

/** Three numbers for each open cell: its index, and the least and the most that its farthest can be away. */
type Bounds = Int32Array;

/**
 * A sweep from one cell bounds how far any other can be from its own farthest (Takes and Kosters).
 * So only a few cells need a sweep of their own. All the open cells must be joined.
 */
export function farthestPair(grid: Grid, hasLoops: boolean): [number, number] {
  const bare = keepOnlyWalls(grid.clone());
  const scratch = bare.clone();
  const rings = new Rings(scratch);
  const { length } = bare.cells;
  const moves = new Int32Array(hasLoops ? length : 0);
  const note = ({ items, length }: IndexList, distance: number): void => {
    for (let position = 0; position < length; position++) moves[items[position]] = distance;
  };
  const sweep = (from: number): number => {
    scratch.cells.set(bare.cells);
    return rings.spread(from, hasLoops ? note : undefined).last;
  };
  // In a tree, the farthest from anywhere is one end of the longest route.
  const first = sweep(bare.cells.indexOf(EMPTY));
  let pair: [number, number] = [first, sweep(first)];
  if (!hasLoops) return pair;

  const bounds = widestBounds(bare.cells);
  let longest = moves[pair[1]];
  let reach = longest;
  for (let round = 0; round * length < MOST_WORK; round++) {
    const { central, remote } = narrow(bounds, moves, reach, longest);
    if (remote < 0) break;
    const from = round % 2 === 0 && central >= 0 ? central : remote;
    const to = sweep(from);
    reach = moves[to];
    if (reach > longest) [pair, longest] = [[from, to], reach];
  }
  return pair;
}

function widestBounds(cells: Uint8Array): Bounds {
  const bounds = new Int32Array(3 * cells.length);
  let used = 0;
  for (let at = 0; at < cells.length; at++) {
    bounds[used] = at;
    bounds[used + 2] = cells.length;
    used += 3 * oneIf(cells[at] === EMPTY);
  }
  return bounds.subarray(0, used);
}

/** Takes in a sweep. Returns the unsettled cell that is most central, and the one that could be most remote. */
function narrow(
  bounds: Bounds,
  moves: Int32Array,
  reach: number,
  longest: number,
): { central: number; remote: number } {
  let central = -1;
  let remote = -1;
  let lowest = moves.length;
  let highest = longest;
  for (let entry = 0; entry < bounds.length; entry += 3) {
    const at = bounds[entry];
    const atLeast = Math.max(bounds[entry + 1], moves[at], reach - moves[at]);
    const atMost = Math.min(bounds[entry + 2], reach + moves[at]);
    bounds[entry + 1] = atLeast;
    bounds[entry + 2] = atMost;
    if (atLeast < lowest && atLeast < atMost) {
      central = at;
      lowest = atLeast;
    }
    if (atMost > highest) {
      remote = at;
      highest = atMost;
    }
  }
  return { central, remote };
}
