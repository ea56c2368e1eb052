/** Choosing the cells of a tiling that are rooms. @module */
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { Random } from "../util/random.ts";
import { grouped } from "../messages/wording.ts";
import { MAX_ROOMS, type RoomGraph } from "./room_graph.ts";
import type { Outline } from "./shapes.ts";
import { type GridName, PITCHES, type Tiling, tilingOf } from "./tiling.ts";

/** The tiling for so many rooms across and down. Without `rows`, it is as high as `aspect` asks. */
export function tilingFor(
  grid: GridName,
  columns: number,
  rows: number | undefined,
  aspect = 1,
): Tiling {
  const [across, down] = PITCHES[grid];
  rows ??= Math.max(1, Math.round((columns + +(grid === "triangle")) * across * aspect / down));
  const count = grid === "polar" ? Math.ceil(Math.PI * columns ** 2) : columns * rows;
  if (count > MAX_ROOMS) {
    throw new RangeError(
      `Cannot make a puzzle of about ${grouped(count)} rooms: the limit is ${grouped(MAX_ROOMS)}`,
    );
  }
  return tilingOf(grid, columns, rows);
}

/** The rooms, numbered breadth-first, so that each touches an earlier one. */
export function roomsIn(grid: GridName, tiling: Tiling, outline?: Outline): Int32Array {
  const chosen = new Uint8Array(tiling.count).fill(1);
  if (outline) {
    // The outline keeps its proportions, in the middle of the tiling.
    const width = Math.min(tiling.width, tiling.height / outline.aspect + 0.5);
    const height = Math.min(tiling.height, width * outline.aspect);
    // Hexagons lie evenly about a line that is a quarter of a cell off the middle.
    const left = (tiling.width - width) / 2 - (grid === "hex" ? 0.25 : 0);
    const top = (tiling.height - height) / 2;
    const holds = (x: number, y: number): boolean =>
      outline.holds((x - left) / width, (y - top) / height);
    // Either side of the centre will do, so that a cell on the very edge is treated as its mirror image is.
    chosen.forEach((_, cell) => {
      chosen[cell] = +[-1e-6, 1e-6].some((off) => holds(tiling.x(cell) + off, tiling.y(cell)));
    });
    bridgePieces(tiling, chosen);
  }
  const first = chosen.indexOf(1);
  return first < 0
    ? new Int32Array(0)
    : takePiece(tiling, chosen, first, new Int32Array(tiling.count));
}

/** Takes the cells that hang together with `first` out of `chosen`, and lists them in `queue`. */
function takePiece(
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
function bridgePieces(tiling: Tiling, chosen: Uint8Array): void {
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
    for (const cell of cells.length >= least ? cells : []) {
      [owners[cell], chosen[cell], queue[tail++]] = [piece, 1, cell];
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
        [owners[next], previous[next], queue[tail++]] = [owners[cell], cell, next];
      } else if (joined.merge(owners[cell], owners[next])) {
        for (let end of [cell, next]) for (; end >= 0; end = previous[end]) chosen[end] = 1;
      }
    }
  }
}

/** Makes bridges of rooms all over a weave, no two side by side or corner to corner. */
export function placeBridges(graph: RoomGraph, random: Random): void {
  const { cells, roomOf, tiling: { columns } } = graph;
  const blocked = new Uint8Array(graph.tiling.count);
  const order = cells.map((_, room) => room);
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * columns + right));
  random.shuffle(order);
  for (const room of order) {
    const cell = cells[room];
    const column = cell % columns;
    if (
      blocked[cell] || column === 0 || column === columns - 1 ||
      !around.every((step) => roomOf[cell + step] >= 0)
    ) continue;
    for (const step of around) blocked[cell + step] = 1;
    graph.tunnel(room, random.below(2));
  }
}
