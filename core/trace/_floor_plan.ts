/** The floor plan of a maze: its walls without the lettering, and its inside without the outside. @module */
import { distancesTo } from "../image/distances.ts";
import { type Hull, hullOf } from "../image/hull.ts";
import type { Shades, Size } from "../image/picture.ts";
import {
  eachPixel,
  largest,
  maskAbove,
  maskOfPieces,
  type Piece,
  type Pieces,
  piecesOf,
} from "../image/pieces.ts";
import { framed } from "../image/resize.ts";
import { IndexList } from "../util/index_list.ts";
import { oneIf } from "../util/numbers.ts";
import { isBlot, isDisc } from "./_blots.ts";
import type { Marker } from "./_markers.ts";
import { type MazeInk, mazeInk } from "./_walls.ts";

export interface FloorPlan extends Size {
  /** The blank pixels that were put round the picture. */
  margin: number;
  /** Half the width of a corridor. */
  half: number;
  /** That of a wall. */
  thickness: number;
  walls: Shades;
  /** The pieces of ink, walls among them. */
  ink: Pieces;
  /** Of those, the wall that winds the most. */
  mainWall?: Piece;
  /** 1 for small pieces inside, such as letters: a route avoids them, but may cross one that is in its way. */
  clutter: Uint8Array;
  blots: Marker[];
  /** The distance to the nearest wall. */
  clearance: Float32Array;
  outside: Uint8Array;
  /** The parts of the inside that can be walked, and the largest. */
  regions: Pieces;
  main?: Piece;
}

/** The outside is where a ball of so many half-widths can roll. */
const BALL = 2.2;

const LITTLE = 1e-4;

/** A gap narrower than this many half-widths, on each side, is a flaw in a wall. */
const HAIRLINE = 0.3;

/** A loose piece that is longer than this many half-widths would span a corridor, and so is a wall. */
const SHORTEST_LOOSE_WALL = 1.8;

/** With this share of it beyond the maze's hull, a loose piece is no wall. */
const STICKS_OUT = 0.3;

export interface FloorPlanOptions {
  /** The picture's edge closes the maze. */
  edgeIsWall?: boolean;
  /** A gap with no more clearance than this, in pixels, is closed. */
  hairline?: number;
}

export function planOf(inked: Shades, half: number, options: FloorPlanOptions = {}): FloorPlan {
  const { edgeIsWall = false, hairline = HAIRLINE * half } = options;
  const margin = Math.ceil(BALL * half) + 3;
  const all = framed(inked, margin);
  const { width, height } = all;
  mendCracks(all, half, hairline);
  if (edgeIsWall) drawEdge(all, margin - 1);
  const ink = piecesOf(all, true);
  const maze = mazeInk(ink, all, half);
  const hull = hullOf(maskOfPieces(ink, maze.pieces, all));
  const { walls, clutter, blots } = sortInk(ink, maze, all, hull, half);
  const clearance = distancesTo(walls, 1);
  const outside = outsideOf(walls, clearance, hull, half);
  const walked = maskAbove(all, clearance, hairline);
  for (let at = 0; at < outside.length; at++) walked.pixels[at] &= ~outside[at];
  const regions = piecesOf(walked, false);
  const { thickness, main: mainWall } = maze;
  const found = { walls, ink, mainWall, clutter, blots, clearance, outside, regions };
  return { width, height, margin, half, thickness, ...found, main: largest(regions.list) };
}

/** Tells what each piece within the maze is. One that sticks out of it, as an arrow does, is nothing. */
function sortInk(
  ink: Pieces,
  maze: MazeInk,
  all: Shades,
  { lefts, rights }: Hull,
  half: number,
): Pick<FloorPlan, "walls" | "clutter" | "blots"> {
  const { width } = all;
  const clutter = new Uint8Array(all.pixels.length);
  const blots: Marker[] = [];
  const walls = new Set(maze.pieces);
  const isWithin = (x: number, y: number): boolean => x >= lefts[y] && x <= rights[y];
  for (const piece of ink.list) {
    const { centre, extent } = piece;
    if (walls.has(piece) || !isWithin(centre.x, Math.round(centre.y))) continue;
    let beyond = 0;
    eachPixel(ink, piece, width, (at) => {
      if (!isWithin(at % width, Math.floor(at / width))) beyond++;
    });
    if (isBlot(ink, piece, width, maze.thickness, half)) {
      blots.push({ ...centre, radius: extent / 2, isDot: isDisc(piece), rank: 0 });
    } else if (beyond > STICKS_OUT * piece.area) continue;
    else if (extent > SHORTEST_LOOSE_WALL * half) walls.add(piece);
    else eachPixel(ink, piece, width, (at) => clutter.fill(1, at, at + 1));
  }
  return { walls: maskOfPieces(ink, [...walls], all), clutter, blots };
}

function outsideOf(
  walls: Shades,
  clearance: Float32Array,
  { lefts, rights }: Hull,
  half: number,
): Uint8Array {
  const { width, height } = walls;
  const roomy = piecesOf(maskAbove(walls, clearance, BALL * half - LITTLE), true);
  const rolled = distancesTo(maskOfPieces(roomy, roomy.list.slice(0, 1), walls), 1);
  const outside = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      outside[at] = oneIf(rolled[at] <= BALL * half + 1 || x < lefts[y] || x > rights[y]);
    }
  }
  // The ball's last pixel reaches through a thin wall, and what it touches there would pass for an opening.
  const bare = outside.map((isOutside, at) => isOutside & ~walls.pixels[at]);
  const { labels } = piecesOf({ width, height, pixels: bare }, false);
  for (let at = 0; at < outside.length; at++) {
    if (labels[at] > 1 && rolled[at] > BALL * half - 1) outside[at] = 0;
  }
  return outside;
}

/** Fills each hairline gap along a row or a column, so that a cracked wall is one piece. Letters stay apart. */
function mendCracks(mask: Shades, half: number, hairline: number): void {
  const { width, pixels } = mask;
  const most = Math.floor(hairline);
  const filled = new IndexList();
  const { labels, list } = piecesOf(mask, true);
  const extentAt = (at: number): number => list[labels[at] - 1]?.extent ?? 0;
  for (let at = 0; most > 0 && at < pixels.length; at++) {
    for (let step = 1; pixels[at] === 1 && step <= width; step += width - 1) {
      let gap = 0;
      while (gap <= most && pixels[at + (gap + 1) * step] === 0) gap++;
      if (
        gap === 0 || gap > most ||
        Math.max(extentAt(at), extentAt(at + (gap + 1) * step)) < SHORTEST_LOOSE_WALL * half
      ) continue;
      for (; gap > 0; gap--) filled.push(at + gap * step);
    }
  }
  for (const at of filled.view()) pixels[at] = 1;
}

function drawEdge({ width, height, pixels }: Shades, inset: number): void {
  for (let x = inset; x < width - inset; x++) {
    pixels[inset * width + x] = 1;
    pixels[(height - 1 - inset) * width + x] = 1;
  }
  for (let y = inset; y < height - inset; y++) {
    pixels[y * width + inset] = 1;
    pixels[y * width + width - 1 - inset] = 1;
  }
}
