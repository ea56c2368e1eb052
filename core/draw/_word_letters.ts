/** What the letters of a word have in common, whoever draws them. Lengths are in rooms. @module */
import type { Spot } from "../image/picture.ts";
import type { Polygons } from "../platform/geometry.ts";
import { areaWithin, sidesOfRing } from "../rooms/plane.ts";

/** The proportions of a word's letters. */
export interface Cut {
  /** The width of a stroke, in whole rooms. */
  stroke: number;
  /** The width that is drawn, which is more where a grid would break up a thin slanting stroke. */
  pen: number;
  /** Half the distance between the middles of the two stems of an H. */
  pitch: number;
  /** The distance between the middles of the top and the bottom bar of an E. It is even. */
  rise: number;
  /** Between two letters. */
  gap: number;
  /** Between a letter and its dot. */
  clearance: number;
  /** The width of a bridge, in whole rooms, and as it is drawn. */
  bridge: number;
  bridgePen: number;
}

/** From the left of its place, and from the top of a capital. */
export interface LetterInk {
  /** What the way goes through. A blank or a hyphen has none. */
  body: Spot[][];
  /** Dots, accents and punctuation. */
  marks: Spot[][];
  /** It is several Arabic letters that join. */
  isRun?: boolean;
}

export interface Letter {
  /** In whole rooms. */
  width(cut: Cut): number;
  ink(cut: Cut, polygons: Polygons): LetterInk;
}

export function movedRings(rings: Spot[][], move: (spot: Spot) => Spot): Spot[][] {
  return rings.map((ring) => ring.map(move));
}

/** Left for right, within a width. Each ring keeps its sense. */
export function mirroredRings(rings: Spot[][], width: number): Spot[][] {
  return rings.map((ring) => ring.map(({ x, y }) => ({ x: width - x, y })).reverse());
}

/** Above 0 for an outer ring, and below for that of a hole. */
export function areaOfRing(ring: Spot[]): number {
  return areaWithin(sidesOfRing(ring));
}
