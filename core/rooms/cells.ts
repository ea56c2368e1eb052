/** The cells that cover the plane, whatever their shape. @module */
import type { Spot } from "../image/picture.ts";

/** One side of a cell, clockwise round it. An arc has a `radius`, which is below 0 if it bulges inwards. */
export interface Edge {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  radius?: number;
}

/** The walls of a puzzle that follows its outline, as lines from corner to corner. */
export interface Walls {
  outer: Spot[][];
  inner: Spot[][];
  /** Those of the bridges between letters. */
  faint: Spot[][];
}

export interface Tiling {
  /** Cells across and down, or rings twice. */
  columns: number;
  rows: number;
  width: number;
  height: number;
  count: number;
  /** The most sides that a cell has. */
  sides: number;
  x(cell: number): number;
  y(cell: number): number;
  /** The cell beyond a side, or -1. */
  beside(cell: number, side: number): number;
  /** Absent where the cell has no such side. */
  edge(cell: number, side: number): Edge | undefined;
  /** The cell whose centre is near this place, if there is one. */
  cellAt(x: number, y: number): number;
  /** Where the cells are cut to an outline: its rings, and the walls, which are not the cells' edges. */
  shape?: {
    rings: Spot[][];
    walls(isOpen: (cell: number, side: number) => boolean): Walls;
    /** The disc that passes every door, where that is known. It may be wider than the grid's usual one. */
    way?: number;
  };
}

/** The middle of an edge, and the direction that leads out of its cell there. */
export function middleOf(
  { x1, y1, x2, y2, radius }: Edge,
): { x: number; y: number; outX: number; outY: number } {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const outX = (y2 - y1) / length;
  const outY = (x1 - x2) / length;
  const bulge = radius ? radius - Math.sign(radius) * Math.sqrt(radius ** 2 - length ** 2 / 4) : 0;
  return { x: (x1 + x2) / 2 + bulge * outX, y: (y1 + y2) / 2 + bulge * outY, outX, outY };
}
