/** The pieces that the chosen cells of a tiling fall into. @module */
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { Tiling } from "./cells.ts";

/** Takes the cells that hang together with `first` out of `chosen`, and lists them in `queue`. */
export function takePiece(
  tiling: Tiling,
  chosen: Uint8Array,
  first: number,
  queue: Int32Array,
): Int32Array {
  let tail = 1;
  queue[0] = first;
  chosen[first] = 0;
  for (let head = 0; head < tail; head++) {
    for (let side = 0; side < tiling.sides; side++) {
      const next = tiling.beside(queue[head], side);
      if (chosen[next] !== 1) continue;
      chosen[next] = 0;
      queue[tail++] = next;
    }
  }
  return queue.slice(0, tail);
}

/** Drops specks, and joins the other pieces by the shortest bridges. */
export function bridgePieces(tiling: Tiling, chosen: Uint8Array): void {
  const pieces: Int32Array[] = [];
  const queue = new Int32Array(tiling.count);
  for (let first = chosen.indexOf(1); first >= 0; first = chosen.indexOf(1, first)) {
    pieces.push(takePiece(tiling, chosen, first, queue));
  }
  const least = pieces.some(({ length }) => length > 30) ? 3 : 1;
  const owners = new Int32Array(tiling.count).fill(-1);
  const previous = new Int32Array(tiling.count).fill(-1);
  let tail = 0;
  pieces.forEach((cells, piece) => {
    if (cells.length < least) return;
    for (const cell of cells) {
      owners[cell] = piece;
      chosen[cell] = 1;
      queue[tail++] = cell;
    }
  });
  // All the pieces spread at once, and two are joined where they first meet.
  const joined = new DisjointSets(pieces.length);
  for (let head = 0; head < tail && pieces.length > 1; head++) {
    const cell = queue[head];
    for (let side = 0; side < tiling.sides; side++) {
      const next = tiling.beside(cell, side);
      if (next < 0) continue;
      if (owners[next] < 0) {
        owners[next] = owners[cell];
        previous[next] = cell;
        queue[tail++] = next;
      } else if (joined.merge(owners[cell], owners[next])) {
        for (let end of [cell, next]) for (; end >= 0; end = previous[end]) chosen[end] = 1;
      }
    }
  }
}
