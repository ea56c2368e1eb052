/** The floor plan of a maze: its walls without the lettering, and its inside without the outside. @module */
import { distancesTo } from "../raster/distances.ts";
import { hullOf } from "../raster/hull.ts";
import type { Shades, Size } from "../raster/picture.ts";
import { eachPixel, largest, maskOf, type Piece, type Pieces, piecesOf } from "../raster/pieces.ts";
import { framed } from "../raster/resize.ts";
import { IndexList } from "../util/index_list.ts";
import { isBlot, type Marker } from "./markers.ts";

export interface Plan extends Size {
  /** The blank pixels that were put round the picture. */
  margin: number;
  /** Half the width of a corridor. */
  half: number;
  walls: Shades;
  /** The pieces of ink, walls among them. */
  ink: Pieces;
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

/** A gap narrower than this many half-widths, on each side, is a flaw in a wall. */
const HAIRLINE = 0.3;

/** With `edgeIsWall`, the picture's edge closes the maze. */
export function planOf(inked: Shades, half: number, edgeIsWall = false): Plan {
  const margin = Math.ceil(BALL * half) + 3;
  const all = framed(inked, margin);
  const { width, height } = all;
  mendCracks(all, half);
  if (edgeIsWall) drawEdge(all, margin - 1);
  const ink = piecesOf(all, true);
  const long = longPieces(ink, all, half);
  const hull = hullOf(maskOf(all, (at) => long.has(ink.labels[at])));
  const within = (x: number, y: number): boolean =>
    x >= hull.lefts[Math.round(y)] && x <= hull.rights[Math.round(y)];

  const clutter = new Uint8Array(width * height);
  const blots: Marker[] = [];
  const isWall = new Uint8Array(ink.list.length + 1);
  const wallHalf = thicknessOf(ink, long, all) / 2;
  for (const piece of ink.list) {
    const { centre, label, extent } = piece;
    if (!long.has(label) && !within(centre.x, centre.y)) continue;
    const isHollow = all.pixels[Math.round(centre.y) * width + Math.round(centre.x)] === 0;
    if (!long.has(label) && isBlot(piece, isHollow, wallHalf, half)) {
      blots.push({ ...centre, radius: extent / 2, rank: 0 });
    } else if (long.has(label) || extent > 1.8 * half) isWall[label] = 1;
    else {eachPixel(ink, piece, width, (at) => {
        clutter[at] = 1;
      });}
  }
  const walls = maskOf(all, (at) => isWall[ink.labels[at]] === 1);
  const clearance = distancesTo(walls, 1);

  const roomy = piecesOf(maskOf(all, (at) => clearance[at] >= BALL * half), true);
  const rolled = distancesTo(maskOf(all, (at) => roomy.labels[at] === roomy.labels[0]), 1);
  const outside = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      outside[at] = +(rolled[at] <= BALL * half + 1 || x < hull.lefts[y] || x > hull.rights[y]);
    }
  }
  const regions = piecesOf(
    maskOf(all, (at) => outside[at] === 0 && clearance[at] > HAIRLINE * half),
    false,
  );
  return {
    width,
    height,
    margin,
    half,
    walls,
    ink,
    clutter,
    blots,
    clearance,
    outside,
    regions,
    main: largest(regions.list),
  };
}

/** Fills each hairline gap along a row or a column, so that a cracked wall is one piece. Letters stay apart. */
function mendCracks(mask: Shades, half: number): void {
  const { width, pixels } = mask;
  const most = Math.floor(HAIRLINE * half);
  const filled = new IndexList();
  const { labels, list } = piecesOf(mask, true);
  const extentAt = (at: number): number => list[labels[at] - 1]?.extent ?? 0;
  for (let at = 0; most > 0 && at < pixels.length; at++) {
    for (let step = 1; pixels[at] === 1 && step <= width; step += width - 1) {
      let gap = 0;
      while (gap <= most && pixels[at + (gap + 1) * step] === 0) gap++;
      if (
        gap === 0 || gap > most ||
        Math.max(extentAt(at), extentAt(at + (gap + 1) * step)) < 1.9 * half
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

/** How many pixels of a piece are at its edge: twice its length, if it is a line. */
function outlineOf(ink: Pieces, piece: Piece, { width, pixels }: Shades): number {
  let count = 0;
  eachPixel(
    ink,
    piece,
    width,
    (at) => {
      count += 4 - pixels[at - 1] - pixels[at + 1] - pixels[at - width] - pixels[at + width];
    },
  );
  return count;
}

function thicknessOf(ink: Pieces, long: Set<number>, all: Shades): number {
  const piece = largest(ink.list.filter(({ label }) => long.has(label)));
  return piece ? 2 * piece.area / outlineOf(ink, piece, all) : 1;
}

/** The labels of the pieces that make the maze: not letters and arrows, nor a frame or a rule on the page. */
function longPieces(ink: Pieces, all: Shades, half: number): Set<number> {
  const longest = ink.list.reduce((most, { extent }) => Math.max(most, extent), 0);
  const candidates = ink.list.filter(({ extent }) =>
    extent >= Math.min(longest / 3, Math.max(8 * half, longest / 12))
  )
    .map((piece) => ({ piece, outline: outlineOf(ink, piece, all) }));
  // A line that only runs round its own box has no branches, as the walls of a maze have.
  const branched = candidates.filter(({ piece, outline }) =>
    outline > 4.6 * (piece.right - piece.left + piece.bottom - piece.top + 2)
  );
  if (branched.length === 0) return new Set(candidates.map(({ piece }) => piece.label));
  const most = Math.max(...branched.map(({ outline }) => outline));
  const core = branched.filter(({ outline }) => 12 * outline > most).map(({ piece }) => piece);
  const [left, top] = (["left", "top"] as const).map((side) =>
    Math.min(...core.map((piece) => piece[side]))
  );
  const [right, bottom] = (["right", "bottom"] as const).map((side) =>
    Math.max(...core.map((piece) => piece[side]))
  );
  const near = 3 * half + 2 * largest(core)!.area / most;
  const belongs = ({ piece }: { piece: Piece }): boolean => {
    const encloses = piece.left < left && piece.right > right && piece.top < top &&
      piece.bottom > bottom;
    const isBeside = piece.left < right + near && piece.right > left - near &&
      piece.top < bottom + near && piece.bottom > top - near;
    return core.includes(piece) || isBeside && !encloses;
  };
  return new Set(candidates.filter(belongs).map(({ piece }) => piece.label));
}
