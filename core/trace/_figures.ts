/** Drawings that stand in a maze, and are none of its walls. @module */
import { hullOf } from "../image/hull.ts";
import { largest, maskOfPieces, type Piece } from "../image/pieces.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { indexOf } from "./_places.ts";

/** A figure is longer than so many half-widths, and shorter than this share of the maze. */
const SIZE = { halves: 5, share: 1 / 4 };

/** It is broader than so many half-widths, which a stretch of wall is not. */
const BREADTH = 2.5;

/** Its lines lie so many times as densely as the maze's. */
const DENSER = 1.8;

export function figuresIn(plan: FloorPlan): Piece[] {
  const { ink, half, thickness, main, outside } = plan;
  const usualDensity = thickness / (2 * half + thickness);
  const frame = largest(ink.list);
  return ink.list.filter((piece) => {
    const { extent, centre } = piece;
    const fits = extent > SIZE.halves * half && extent < SIZE.share * main!.extent;
    if (!fits || piece === frame || outside[indexOf(plan, centre)] === 1) return false;
    const covered = hullArea(plan, piece);
    return covered > BREADTH * half * extent && piece.area > DENSER * usualDensity * covered;
  });
}

function hullArea(plan: FloorPlan, piece: Piece): number {
  const { lefts, rights } = hullOf(maskOfPieces(plan.ink, [piece], plan));
  let area = 0;
  for (let y = piece.top; y <= piece.bottom; y++) area += rights[y] - lefts[y] + 1;
  return area;
}
