/** Whether the walls are the light parts of a picture, and not the dark. @module */
import { greyOf } from "../image/colours.ts";
import { distancesTo } from "../image/distances.ts";
import { twoGroups } from "../image/histogram.ts";
import type { Pixels, Shades } from "../image/picture.ts";
import { largest, maskOf, piecesOf } from "../image/pieces.ts";
import { widthsOf } from "./_widths.ts";

/** Lines under this share of the spaces' width are the walls. Light ones must be thinner, being the rarer. */
const THINNER = { dark: 0.7, light: 0.6 };

/** A colour hangs together if its largest piece has this share of it, and is in pieces, or in crumbs, below these. */
const WHOLE = 0.95;
const SPLIT = { dark: 0.8, light: 0.93 };
const CRUMBS = 0.02;

/** A piece under this share of the largest is a speck. */
const SPECK = 1 / 200;

/** The share of a ring that a margin has, that an outer wall with its openings has, and that a row of rooms has. */
const RING = { margin: 0.98, wall: 0.85, rooms: 0.55 };

/** A row of rooms has more walls across it than this. */
const FEWEST_CROSS_WALLS = 3;

/** An outer wall is no more than so many half-widths thick. */
const OUTER_WALL = 3;

/** Walls are thinner than corridors. Where they are not, they make the outer ring, and the floor hangs together. */
export function hasLightWalls(picture: Pixels): boolean {
  const { colours } = picture;
  const greys = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) greys[at] = greyOf(colours[at]);
  const { low, high } = twoGroups(greys);
  const dark = maskOf(picture, (at) => greys[at] < (low + high) / 2);
  const darkWidth = widthsOf(distancesTo(dark, 0), dark).half;
  const lightWidth = widthsOf(distancesTo(dark, 1), dark).half;
  if (darkWidth < THINNER.dark * lightWidth) return false;
  const darkShare = largestShare(dark);
  const lightShare = largestShare(maskOf(dark, (at) => dark.pixels[at] === 0));
  // Light squares that grid lines keep apart are a floor: walls would hang together.
  if (lightShare < CRUMBS) return false;
  if (lightWidth < THINNER.light * darkWidth) {
    return !(lightShare > WHOLE && darkShare < SPLIT.dark);
  }
  const outerWall = outerWallOf(dark, Math.min(darkWidth, lightWidth));
  if (outerWall !== undefined) return outerWall === 0;
  return darkShare > WHOLE && lightShare < SPLIT.light && makesMargin(dark);
}

/** The share of a mask that its largest piece has. Specks aside. */
function largestShare(mask: Shades): number {
  const { list } = piecesOf(mask, false);
  const most = largest(list)?.area ?? 0;
  return most / list.reduce((sum, { area }) => area > SPECK * most ? sum + area : sum, 0);
}

/** Whether a mask has all the picture's edge. */
function makesMargin({ width, height, pixels }: Shades): boolean {
  let count = 0;
  for (let x = 0; x < width; x++) count += pixels[x] + pixels[pixels.length - 1 - x];
  for (let y = 0; y < height; y++) count += pixels[y * width] + pixels[y * width + width - 1];
  return count > RING.margin * 2 * (width + height);
}

/** In a maze of blocks, the value (1 for dark) of the outermost ring that is whole but for its openings. */
function outerWallOf(dark: Shades, half: number): number | undefined {
  const { width, height, pixels } = dark;
  const ring = (
    left: number,
    top: number,
    right: number,
    bottom: number,
    value: number,
  ): { share: number; gaps: number } => {
    const places: number[] = [];
    for (let x = left; x < right; x++) places.push(top * width + x);
    for (let y = top; y < bottom; y++) places.push(y * width + right);
    for (let x = right; x > left; x--) places.push(bottom * width + x);
    for (let y = bottom; y > top; y--) places.push(y * width + left);
    const holds = places.map((at) => pixels[at] === value);
    return {
      share: holds.filter(Boolean).length / holds.length,
      gaps: holds.filter((is, at) => !is && holds.at(at - 1)).length,
    };
  };
  const outer = ring(0, 0, width - 1, height - 1, 1).share > 0.5 ? 1 : 0;
  const edge = ring(0, 0, width - 1, height - 1, outer);
  if (edge.gaps > 0) return edge.share > RING.wall && edge.gaps <= 2 ? outer : undefined;
  const inner = largest(piecesOf(maskOf(dark, (at) => pixels[at] !== outer), true).list);
  const inset = Math.floor(half - 0.5);
  if (!inner) return undefined;
  const { share, gaps } = ring(
    inner.left + inset,
    inner.top + inset,
    inner.right - inset,
    inner.bottom - inset,
    1 - outer,
  );
  // The first ring of rooms has walls across it. But half a maze, as the largest wall piece may be, proves nothing.
  const isTight = [inner.left, inner.top, width - 1 - inner.right, height - 1 - inner.bottom].every(
    (band) => band < OUTER_WALL * half,
  );
  if (gaps <= 2 && share > RING.wall) return 1 - outer;
  const isRingOfRooms = isTight && share > RING.rooms && gaps > FEWEST_CROSS_WALLS;
  return isRingOfRooms ? outer : undefined;
}
