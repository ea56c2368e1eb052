/** A tiling whose cells have no common shape, and are known only by their centres and their doors. @module */
import type { Size, Spot } from "../../image/picture.ts";
import type { Edge, Tiling } from "../cells.ts";
import { distanceOf } from "../plane.ts";

/** A room keeps its passages in one byte. */
export const MOST_SIDES = 8;

/** The most rooms that such a puzzle may have. */
export const MOST_OUTLINED_ROOMS = 40_000;

export interface FreeSide {
  /** The cell beyond it, or -1 for the outside. */
  beyond: number;
  middle: Spot;
  /** A place that lies straight ahead for someone who leaves by it. */
  ahead: Spot;
}

export interface FreeCell {
  centre: Spot;
  sides: FreeSide[];
}

/** A place that is no farther than this from a centre is in that cell. */
const CELL_REACH = 0.6;

export function freeTiling(
  cells: FreeCell[],
  size: Size & Pick<Tiling, "columns" | "rows">,
  shape: Tiling["shape"],
): Tiling {
  return {
    ...size,
    count: cells.length,
    sides: MOST_SIDES,
    shape,
    x: (cell) => cells[cell].centre.x,
    y: (cell) => cells[cell].centre.y,
    beside: (cell, side) => cells[cell].sides[side]?.beyond ?? -1,
    edge: (cell, side) => cells[cell].sides[side] && edgeOf(cells[cell].sides[side]),
    cellAt: (x, y) => cells.findIndex(({ centre }) => distanceOf(centre, { x, y }) <= CELL_REACH),
  };
}

/** An edge of length 1, square to the way through it. */
function edgeOf({ middle, ahead }: FreeSide): Edge {
  const scale = 0.5 / distanceOf(middle, ahead);
  const across = scale * (middle.y - ahead.y);
  const down = scale * (ahead.x - middle.x);
  return { x1: middle.x - across, y1: middle.y - down, x2: middle.x + across, y2: middle.y + down };
}
