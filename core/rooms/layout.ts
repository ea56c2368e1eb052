/** Choosing the cells of a tiling that are rooms. @module */
import type { Box } from "../image/picture.ts";
import { grouped } from "../messages/wording.ts";
import type { Random } from "../util/random.ts";
import { bridgePieces, takePiece } from "./_pieces.ts";
import { type Choice, isSymmetric, mirrored } from "./_symmetry.ts";
import type { Tiling } from "./cells.ts";
import { enclosureOf } from "./plane.ts";
import { MAX_ROOMS, type RoomGraph } from "./room_graph.ts";
import type { Outline } from "./shapes.ts";
import { type GridName, PITCHES, tilingOf } from "./tiling.ts";

/** The tiling for so many rooms across and down. Without `rows`, it is as high as `aspect` asks. */
function tilingFor(
  grid: GridName,
  columns: number,
  rows: number | undefined,
  aspect = 1,
): Tiling {
  const [across, down] = PITCHES[grid];
  // Triangles overlap by half, so a row of them is one pitch wider than their number.
  const pitches = grid === "triangle" ? columns + 1 : columns;
  rows ??= Math.max(1, Math.round(pitches * across * aspect / down));
  const count = grid === "polar" ? Math.ceil(Math.PI * columns ** 2) : columns * rows;
  if (count > MAX_ROOMS) {
    throw new RangeError(
      `Cannot make a puzzle of about ${grouped(count)} rooms: the limit is ${grouped(MAX_ROOMS)}`,
    );
  }
  return tilingOf(grid, columns, rows);
}

export interface Plan {
  grid: GridName;
  columns: number;
  rows?: number;
  outline?: Outline;
}

/** Fewer rooms than this do not show an outline. */
export const FEWEST_IN_OUTLINE = 12;

export interface Layout {
  tiling: Tiling;
  /** Those of the rooms, numbered breadth-first, so that each touches an earlier one. */
  cells: Int32Array;
  box: Box;
  /** The rooms that lie in the outline's bridges. */
  faint?: Set<number>;
}

/** For the grids that are not cut to an outline. */
export function layOut(plan: Plan): Layout {
  const { tiling, chosen, box } = choiceFor(plan);
  const first = chosen.indexOf(1);
  const cells = first < 0
    ? new Int32Array(0)
    : takePiece(tiling, chosen, first, new Int32Array(tiling.count));
  if (!plan.outline?.bridges?.length) return { tiling, cells, box };
  const isInBridge = enclosureOf(plan.outline.bridges);
  const isFaint = (room: number): boolean =>
    isInBridge({
      x: (tiling.x(cells[room]) - box.x) / box.width,
      y: (tiling.y(cells[room]) - box.y) / box.height,
    });
  return { tiling, cells, box, faint: new Set([...cells.keys()].filter(isFaint)) };
}

/** A symmetric outline is laid out again where its rooms came out lopsided. */
function choiceFor(plan: Plan): Choice {
  const { grid, outline } = plan;
  const choice = centred(plan);
  if (!outline?.mirrors || grid === "polar" || isSymmetric(choice, outline)) return choice;
  return mirrored(grid, outline, choice, FEWEST_IN_OUTLINE);
}

/** The outline keeps its proportions, in the middle of the tiling. */
function centred({ grid, columns, rows, outline }: Plan): Choice {
  const tiling = tilingFor(grid, columns, rows, outline?.aspect);
  const chosen = new Uint8Array(tiling.count).fill(1);
  if (!outline) {
    return { tiling, chosen, box: { x: 0, y: 0, width: tiling.width, height: tiling.height } };
  }
  const width = Math.min(tiling.width, tiling.height / outline.aspect + 0.5);
  const height = Math.min(tiling.height, width * outline.aspect);
  // Hexagons lie evenly about a line that is a quarter of a cell off the middle.
  const left = (tiling.width - width) / 2 - (grid === "hex" ? 0.25 : 0);
  const top = (tiling.height - height) / 2;
  const holds = (x: number, y: number): boolean =>
    outline.holds((x - left) / width, (y - top) / height);
  // Either side of the centre will do, so that a cell on the very edge is treated as its mirror image is.
  chosen.forEach((_, cell) => {
    const isInside = [-1e-6, 1e-6].some((off) => holds(tiling.x(cell) + off, tiling.y(cell)));
    chosen[cell] = isInside ? 1 : 0;
  });
  bridgePieces(tiling, chosen);
  return { tiling, chosen, box: { x: left, y: top, width, height } };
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
    const isAtSide = column === 0 || column === columns - 1;
    if (blocked[cell] || isAtSide) continue;
    const isSurrounded = around.every((step) => roomOf[cell + step] >= 0);
    if (!isSurrounded) continue;
    for (const step of around) blocked[cell + step] = 1;
    graph.tunnel(room, random.below(2));
  }
}
