/** Cutting a shape into the faces that lie between its cuts. @module */
import type { Spot } from "../../image/picture.ts";
import {
  along,
  areaWithin,
  crossingOf,
  distanceOf,
  enclosureOf,
  isEnclosed,
  type Segment,
  sidesOfRing,
} from "../plane.ts";

/** A piece of a face's border, with that face on its right. Pieces that meet share their ends. */
export interface Border extends Segment {
  /** The same piece as the face beyond has it. The outline has none. */
  twin?: Border;
}

/** The outline is in such short pieces that an opening can begin anywhere. */
const LONGEST_PIECE = 0.13;

/** The borders of each face. There are none if a cut only just touches the outline, which leaves a face open. */
export function facesOf(rings: Spot[][], cuts: Segment[]): Border[][] {
  const outline = rings.map(inShortPieces).flatMap(sidesOfRing);
  const crossings = crossingsOf(outline, cuts);
  const holds = enclosureOf(rings);
  const borders: Border[] = outline.flatMap((line) => splitAt(line, crossings.get(line)));
  for (const piece of cuts.flatMap((cut) => splitAt(cut, crossings.get(cut)))) {
    if (!holds(along(piece, 0.5))) continue;
    const one: Border = { ...piece };
    one.twin = { from: piece.to, to: piece.from, twin: one };
    borders.push(one, one.twin);
  }

  const loops = loopsOf(borders);
  if (loops.some((loop) => loop[0].from !== loop.at(-1)!.to)) return [];
  const faces = loops.filter((loop) => areaWithin(loop) > 0);
  // A small hole that no cut meets belongs to the face round it.
  for (const hole of loops.filter((loop) => areaWithin(loop) < 0)) {
    faces.find((face) => isEnclosed(hole[0].from, face))?.push(...hole);
  }
  return faces;
}

function inShortPieces(ring: Spot[]): Spot[] {
  return sidesOfRing(ring).flatMap((side) => {
    const count = Math.ceil(distanceOf(side.from, side.to) / LONGEST_PIECE);
    return Array.from({ length: count }, (_, nth) => along(side, nth / count));
  });
}

/** Where each line is crossed. A cut is tried only against the outline in the squares that it spans. */
function crossingsOf(outline: Segment[], cuts: Segment[]): Map<Segment, Spot[]> {
  const bySquare = new Map<number, Segment[]>();
  for (const line of outline) for (const square of squaresOf(line)) addTo(bySquare, square, line);
  const crossings = new Map<Segment, Spot[]>();
  for (const cut of cuts) {
    for (const line of new Set(squaresOf(cut).flatMap((square) => bySquare.get(square) ?? []))) {
      const share = crossingOf(cut, line);
      if (share === undefined) continue;
      const spot = along(cut, share);
      addTo(crossings, cut, spot);
      addTo(crossings, line, spot);
    }
  }
  return crossings;
}

/** More than any puzzle has rooms across, so that each square has a number of its own. */
const ROW_OF_SQUARES = 2 ** 20;

function squaresOf({ from, to }: Segment): number[] {
  const squares: number[] = [];
  for (let y = Math.floor(Math.min(from.y, to.y)); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.floor(Math.min(from.x, to.x)); x <= Math.max(from.x, to.x); x++) {
      squares.push(y * ROW_OF_SQUARES + x);
    }
  }
  return squares;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function splitAt({ from, to }: Segment, spots: Spot[] = []): Segment[] {
  const stops = [from, ...spots.sort((a, b) => distanceOf(from, a) - distanceOf(from, b)), to];
  return stops.slice(1).map((stop, at) => ({ from: stops[at], to: stop }));
}

/** Someone who always takes the sharpest turn to the right walks round one face. */
function loopsOf(borders: Border[]): Border[][] {
  const leaving = new Map<Spot, Border[]>();
  for (const border of borders) addTo(leaving, border.from, border);
  const headingOf = ({ from, to }: Segment): number => Math.atan2(to.y - from.y, to.x - from.x);
  const nextOf = (border: Border): Border => {
    const back = headingOf({ from: border.to, to: border.from });
    const turn = (next: Border): number =>
      next === border.twin ? Infinity : (back - headingOf(next) + 2 * Math.PI) % (2 * Math.PI);
    return leaving.get(border.to)!.reduce((best, next) => turn(next) < turn(best) ? next : best);
  };
  const unwalked = new Set(borders);
  const loops: Border[][] = [];
  for (const first of unwalked) {
    const loop: Border[] = [];
    for (let border = first; unwalked.delete(border); border = nextOf(border)) loop.push(border);
    loops.push(loop);
  }
  return loops;
}
