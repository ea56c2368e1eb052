/** Which pieces of ink are the maze, and not a caption, a cartoon, a frame or the table. @module */
import { distancesTo } from "../image/distances.ts";
import { hullOf } from "../image/hull.ts";
import type { Shades } from "../image/picture.ts";
import {
  eachPixel,
  maskOfPieces,
  outlinesOf,
  type Piece,
  type Pieces,
  piecesOf,
} from "../image/pieces.ts";
import { framed } from "../image/resize.ts";
import { type Widths, widthsOf } from "./_widths.ts";

/** A line round its own box has an outline of 4 times the box's width and height. Walls have branches. */
const BRANCHED = 4.6;

/** A line that never turns back has an outline of twice its box's width and height, and a little for its ends. */
const STRAIGHT = 2.2;

/** A maze within a frame has at least so much of the frame's size and winding. */
const INNER = { size: 0.2, merit: 0.15 };

/** A piece shorter than this many half-widths is a letter, unless the whole maze is hardly longer. */
const SHORTEST_WALL = 8;
const SHARE_OF_LONGEST = { always: 1 / 3, never: 1 / 12 };

/** The next wall is a corridor away: two half-widths, and one more for rooms that are wider. */
const NEXT_WALL = 3;

/** A piece that lies so much within the maze, or along it, is a part of it. */
const MOSTLY = 0.75;

/** A piece of this share of the main one's size, in the same pen, need only lie so much along it. */
const PEER = { size: 0.35, along: 0.1 };

/** Lines of one pen differ in thickness by less than this. A banner is far thicker. */
const SAME_PEN = 1.8;
const BANNER = 2.5;

/** A piece under this share of the main one's size is a speck or a letter, and bounds no corridor. */
const SPECK = 1 / 20;

/** Each round takes in the pieces that are one corridor further out. */
const MOST_ROUNDS = 8;

export interface MazeInk {
  pieces: Piece[];
  /** The piece that winds the most. */
  main?: Piece;
  thickness: number;
}

/** `half` is half the width of a corridor. `mask` must have a blank edge. */
export function mazeInk(ink: Pieces, mask: Shades, half: number): MazeInk {
  const outlines = outlinesOf(ink, mask);
  const main = mainPiece(ink, outlines, mask);
  const longest = ink.list.reduce((most, { extent }) => Math.max(most, extent), 0);
  const scale = main?.extent ?? longest;
  const shortest = Math.min(
    SHARE_OF_LONGEST.always * scale,
    Math.max(SHORTEST_WALL * half, SHARE_OF_LONGEST.never * scale),
  );
  const long = ink.list.filter(({ extent }) => extent >= shortest);
  if (!main) return { pieces: long, thickness: long[0] ? thicknessOf(long[0], outlines) : 1 };

  const thickness = thicknessOf(main, outlines);
  const near = NEXT_WALL * half + thickness;
  const pieces = [main];
  let others = long.filter((piece) => piece !== main);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const beside = others.filter((piece) => pieces.some((known) => areBeside(piece, known, near)));
    if (beside.length === 0) break;
    const placeOf = placesBeside(ink, pieces, mask, near);
    const joining = beside.filter((piece) => {
      const { within, along } = placeOf(piece);
      if (within > MOSTLY) return true;
      if (
        pieces.every((known) => encloses(piece, known)) &&
        outlines[piece.label] < BRANCHED * girthOf(piece)
      ) return false;
      const ratio = thicknessOf(piece, outlines) / thickness;
      const isPeer = piece.extent > PEER.size * main.extent && ratio < SAME_PEN &&
        SAME_PEN * ratio > 1;
      return isPeer ? along > PEER.along : along > MOSTLY && ratio < BANNER;
    });
    if (joining.length === 0) break;
    pieces.push(...joining);
    others = others.filter((piece) => !joining.includes(piece));
  }
  return { pieces, main, thickness };
}

function girthOf({ left, right, top, bottom }: Piece): number {
  return right - left + bottom - top + 2;
}

function thicknessOf({ area, label }: Piece, outlines: Int32Array): number {
  return 2 * area / outlines[label];
}

/** The piece that winds the most, and is no flat line of print. One that only surrounds another such is a frame or a table. */
function mainPiece(ink: Pieces, outlines: Int32Array, mask: Shades): Piece | undefined {
  const meritOf = (piece: Piece): number => {
    const breadth = girthOf(piece) - piece.extent;
    return (outlines[piece.label] - STRAIGHT * girthOf(piece)) * breadth / piece.extent;
  };
  const bestOf = (pieces: Piece[]): Piece | undefined =>
    pieces.reduce<Piece | undefined>(
      (best, piece) => meritOf(piece) > (best ? meritOf(best) : 0) ? piece : best,
      undefined,
    );
  const surrounds = (outer: Piece, inner: Piece): boolean => {
    const isSlab = thicknessOf(outer, outlines) > BANNER * thicknessOf(inner, outlines);
    if (!isSlab && meritOf(inner) < INNER.merit * meritOf(outer)) return false;
    const { lefts, rights } = hullOf(maskOfPieces(ink, [inner], mask));
    for (let y = inner.top; y <= inner.bottom; y++) {
      const row = y * mask.width;
      if (ink.labels.subarray(row + lefts[y], row + rights[y]).includes(outer.label)) return false;
    }
    return true;
  };
  let main = bestOf(ink.list);
  while (main) {
    const outer = main;
    const inner = bestOf(
      ink.list.filter((piece) =>
        piece.extent > INNER.size * outer.extent && encloses(outer, piece)
      ),
    );
    if (!inner || !surrounds(outer, inner)) break;
    main = inner;
  }
  return main;
}

export interface Corridors extends Widths {
  /** Those of the main piece of wall. */
  thickness: number;
  extent: number;
}

/** The corridors within the main piece. Those of margins, lettering and grain would mislead. */
export function corridorsOf(walls: Shades): Corridors {
  const mask = framed(walls, 1);
  const ink = piecesOf(mask, true);
  const outlines = outlinesOf(ink, mask);
  const main = mainPiece(ink, outlines, mask);
  if (!main) return { ...widthsOf(distancesTo(walls, 1), walls), thickness: Infinity, extent: 0 };
  const long = ink.list.filter(({ extent }) => extent > SPECK * main.extent);
  const hull = hullOf(maskOfPieces(ink, [main], mask));
  const widths = widthsOf(distancesTo(maskOfPieces(ink, long, mask), 1), mask, hull);
  return { ...widths, thickness: thicknessOf(main, outlines), extent: main.extent };
}

/** For a piece: the share of it that is within the hull of the `known` ones, and that is so or `near` them. */
function placesBeside(
  ink: Pieces,
  known: Piece[],
  size: Shades,
  near: number,
): (piece: Piece) => { within: number; along: number } {
  const { width } = size;
  const mask = maskOfPieces(ink, known, size);
  const { lefts, rights } = hullOf(mask);
  let distances: Float32Array | undefined;
  return (piece) => {
    let within = 0;
    let along = 0;
    eachPixel(ink, piece, width, (at) => {
      const y = Math.floor(at / width);
      if (at % width >= lefts[y] && at % width <= rights[y]) within++;
      else {
        distances ??= distancesTo(mask, 1);
        if (distances[at] <= near) along++;
      }
    });
    return { within: within / piece.area, along: (within + along) / piece.area };
  };
}

function areBeside(one: Piece, other: Piece, near: number): boolean {
  return one.left < other.right + near && one.right > other.left - near &&
    one.top < other.bottom + near && one.bottom > other.top - near;
}

function encloses(outer: Piece, inner: Piece): boolean {
  return outer.left < inner.left && outer.right > inner.right && outer.top < inner.top &&
    outer.bottom > inner.bottom;
}
