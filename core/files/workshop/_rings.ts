/** What a maze of cells and one of rooms both come to. @module */
import type { Box, Spot } from "../../image/picture.ts";

/** In millimetres. */
export interface Gauges {
  corridor: number;
  wall: number;
  /** How far the walls keep back from the edge of the plate. */
  inset: number;
}

export interface WallRings {
  /** They may overlap. */
  rings: Spot[][];
  plate: Spot[];
}

export function ringOf({ x, y, width, height }: Box): Spot[] {
  return [{ x, y }, { x: x + width, y }, { x: x + width, y: y + height }, { x, y: y + height }];
}
