/** Markers in the walls' own ink. @module */
import { OFFSETS } from "../grid/grid.ts";
import type { Piece, Pieces } from "../image/pieces.ts";

/** A blot's box is at least this square. */
const ROUND = 0.75;

/** A dot that is seen at a slant is at least this round. */
const OVAL = 0.6;

/** A blot is from so many half-widths across to so many, and never under so many pixels. */
const BLOT = { least: 0.4, most: 2.2, pixels: 4 };

/** A disc fills 0.79 of its box, and a ring or a letter much less. */
const SOLID = 0.65;

/** A dot is so many times as thick as a wall, or it could be a post. */
const THICKER = 1.6;

/** A block fills all of its box, and a disc no more than this. */
const FULLEST_DISC = 0.9;

export function isDisc({ left, right, top, bottom, extent, area }: Piece): boolean {
  const wide = right - left + 1;
  const high = bottom - top + 1;
  const filled = area / (wide * high);
  return Math.min(wide, high) >= OVAL * extent && filled > SOLID && filled < FULLEST_DISC;
}

/** Whether a small piece of ink is a dot or a ring: round, and either much thicker than a wall or round a hole. */
export function isBlot(
  ink: Pieces,
  piece: Piece,
  width: number,
  thickness: number,
  half: number,
): boolean {
  const { extent } = piece;
  const wide = piece.right - piece.left + 1;
  const high = piece.bottom - piece.top + 1;
  const fits = extent <= BLOT.most * half && extent >= Math.max(BLOT.pixels, BLOT.least * half);
  if (!fits || Math.min(wide, high) < ROUND * extent) return false;
  if (piece.area > SOLID * wide * high) return extent > THICKER * thickness;
  return extent > half && enclosesHole(ink, piece, width);
}

/** Whether its middle is bare, and every way out from there meets it. */
function enclosesHole(
  { labels }: Pieces,
  { centre, extent, label }: Piece,
  width: number,
): boolean {
  const middle = Math.round(centre.y) * width + Math.round(centre.x);
  return labels[middle] !== label && OFFSETS.every(([right, down]) => {
    const step = down * width + right;
    for (let reach = 1; reach < extent; reach++) {
      const at = middle + reach * step;
      if (labels[at] === label || labels[at - right] === label) return true;
    }
    return false;
  });
}
