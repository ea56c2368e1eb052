/** The two open cells that are farthest apart, along the maze. @module */
import { flood } from "./flood.ts";
import { type Grid, isOpen } from "./grid.ts";

/** The work after which the best pair so far must do, in cells swept. */
const MOST_WORK = 5e8;

/**
 * A sweep from one cell bounds how far any other can be from its own farthest (Takes and Kosters).
 * So only a few cells need a sweep of their own. All the open cells must be joined.
 */
export function farthestPair(grid: Grid, hasLoops: boolean): [number, number] {
  const { cells } = grid;
  const moves = new Int32Array(cells.length);
  const sweep = (from: number): number => {
    moves.fill(-1)[from] = 0;
    return flood(grid, from, (next, at) => {
      if (moves[next] >= 0 || !isOpen(cells[next])) return false;
      moves[next] = moves[at] + 1;
      return true;
    });
  };
  // In a tree, the farthest from anywhere is one end of the longest route.
  const first = sweep(cells.findIndex(isOpen));
  let pair: [number, number] = [first, sweep(first)];
  let longest = moves[pair[1]];
  if (!hasLoops) return pair;

  const atLeast = new Int32Array(cells.length);
  const atMost = new Int32Array(cells.length).fill(cells.length);
  let reach = longest;
  for (let round = 0; round * cells.length < MOST_WORK; round++) {
    let central = -1;
    let remote = -1;
    for (let at = 0; at < cells.length; at++) {
      if (moves[at] < 0) continue;
      atLeast[at] = Math.max(atLeast[at], moves[at], reach - moves[at]);
      atMost[at] = Math.min(atMost[at], reach + moves[at]);
      if (atLeast[at] < atMost[at] && (central < 0 || atLeast[at] < atLeast[central])) central = at;
      if (atMost[at] > longest && (remote < 0 || atMost[at] > atMost[remote])) remote = at;
    }
    if (remote < 0) break;
    const from = round % 2 === 0 && central >= 0 ? central : remote;
    const to = sweep(from);
    reach = moves[to];
    if (reach > longest) [pair, longest] = [[from, to], reach];
  }
  return pair;
}
