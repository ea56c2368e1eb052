/** Dots, rings, blocks and arrows that mark an end in a colour of their own. @module */
import { blueOf, colourDistance, greenOf, redOf } from "../image/colours.ts";
import type { Pixels, Shades, Spot } from "../image/picture.ts";
import {
  areaOf,
  eachPixel,
  maskAbove,
  type Piece,
  type Pieces,
  piecesOf,
} from "../image/pieces.ts";
import { isDisc } from "./_blots.ts";
import { foreignness, type Palette } from "./_palette.ts";

export interface Marker extends Spot {
  radius: number;
  /** Whether it hides what is under it, as a ring does not. */
  isSolid?: boolean;
  /** Whether it is a plain disc, which is hardly ever a letter or a drawing. */
  isDot: boolean;
  /** The higher starts: blue, as in our own drawings, then green, then black, then red. */
  rank: number;
}

/** A patch of a foreign colour. */
interface Patch {
  piece: Piece;
  /** How many of its pixels are fully foreign. */
  strong: number;
  /** Of those, the mean of green less red, and of blue less green. */
  greenness: number;
  blueness: number;
}

/** A colour is foreign from this far off every mix of the wall's and the floor's, and its fringe from half that. */
const FOREIGN = 70;

/** A smaller patch is noise: so many pixels, or this share of a square half-width. */
const SMALLEST = { pixels: 3, share: 1 / 16 };

/** With less than this share of it fully foreign, a patch is a JPEG's fringe. */
const LEAST_STRONG = 1 / 4;

/** A marker is at most so many half-widths long, or this share of the picture, and so many times its breadth. */
const LARGEST = { halves: 6, share: 0.08, slenderness: 4 };

/** Patches whose hues are this near are of one colour. One under this share of another is only a speck of it. */
const SAME_HUE = 60;
const SPECK = 1 / 6;

/** A marker has at least this share of the largest patch's colour. */
const LEAST_OF_LARGEST = 1 / 40;

/** With more patches than this, or with long ones that make this share of the ink, the walls are coloured. */
const MOST_PATCHES = 60;
const COLOURED_WALLS = 1 / 3;

/**
 * A clear dot is from so many half-widths across to so many, and never under so many pixels. Among
 * more patches of colour than so many, a few are round by chance.
 */
const DOT = { least: 0.6, most: 3, pixels: 6, among: 12 };

/** A disc or a block fills more than this share of its square. */
const SOLID = 0.5;

/** A pixel this near the wall's colour, as a share of the contrast, is wall: within a marker, and in its fringe. */
const SHOWS = { within: 0.3, fringe: 0.5 };

/**
 * Finds the coloured markers, and rubs them out of `walls`. `isPlain` says that no other colour is
 * left which could have been taken for a wall. `dots` are all the coloured discs, even those too
 * pale to go by.
 */
export function liftColouredMarkers(
  picture: Pixels,
  walls: Shades,
  palette: Palette,
  half: number,
): { markers: Marker[]; dots: Spot[]; isPlain: boolean } {
  const amounts = foreignness(picture, palette);
  const pieces = piecesOf(maskAbove(picture, amounts, FOREIGN / 2), true);
  const smallest = Math.max(SMALLEST.pixels, SMALLEST.share * half * half);
  const patches = pieces.list.filter(({ area }) => area >= smallest)
    .map((piece) => patchOf(pieces, piece, picture, amounts))
    .filter(({ piece, strong }) => strong >= LEAST_STRONG * piece.area);
  const longest = Math.max(
    LARGEST.halves * half,
    LARGEST.share * Math.max(picture.width, picture.height),
  );
  const lifted = markersAmong(patches, longest, areaOf(walls));
  for (const { piece } of lifted) rubOut(pieces, piece, picture, walls, palette, half);
  const markers = lifted.map(({ piece, greenness, blueness }) => ({
    ...piece.centre,
    radius: piece.extent / 2,
    isSolid: piece.area > SOLID * piece.extent ** 2,
    isDot: isDisc(piece),
    rank: greenness + 2 * Math.max(0, blueness),
  }));
  const dots = dotsAmong(pieces.list, half);
  return { markers, dots, isPlain: lifted.length === patches.length };
}

function dotsAmong(pieces: Piece[], half: number): Spot[] {
  const least = Math.max(DOT.pixels, DOT.least * half);
  const large = pieces.filter(({ extent }) => extent >= least);
  if (large.length > DOT.among) return [];
  return large.filter((piece) => isDisc(piece) && piece.extent <= DOT.most * half)
    .map(({ centre }) => centre);
}

function patchOf(
  pieces: Pieces,
  piece: Piece,
  { width, colours }: Pixels,
  amounts: Uint8Array,
): Patch {
  let strong = 0;
  let greenness = 0;
  let blueness = 0;
  eachPixel(pieces, piece, width, (at) => {
    if (amounts[at] <= FOREIGN) return;
    strong++;
    greenness += greenOf(colours[at]) - redOf(colours[at]);
    blueness += blueOf(colours[at]) - greenOf(colours[at]);
  });
  return { piece, strong, greenness: greenness / strong, blueness: blueness / strong };
}

function markersAmong(patches: Patch[], longest: number, wallArea: number): Patch[] {
  const isCompact = ({ piece: { extent, left, right, top, bottom } }: Patch): boolean =>
    extent <= longest && LARGEST.slenderness * (1 + Math.min(right - left, bottom - top)) >= extent;
  // Three or more of one colour are letters, and one that has the colour of a long piece is a bit of wall.
  const isAlone = (one: Patch): boolean => {
    const alike = patches.filter(({ greenness, blueness, strong }) =>
      Math.abs(greenness - one.greenness) + Math.abs(blueness - one.blueness) < SAME_HUE &&
      strong > SPECK * one.strong
    );
    return alike.length <= 2 && alike.every(isCompact);
  };
  const inLongOnes = patches.reduce((sum, one) => isCompact(one) ? sum : sum + one.strong, 0);
  if (patches.length > MOST_PATCHES || inLongOnes > COLOURED_WALLS * wallArea) return [];
  const least = LEAST_OF_LARGEST * Math.max(...patches.map(({ strong }) => strong));
  return patches.filter((one) => isCompact(one) && isAlone(one) && one.strong > least);
}

/** Takes a marker and its fringe off the walls, but not a wall that shows through it or that it crosses. */
function rubOut(
  pieces: Pieces,
  piece: Piece,
  { width, colours }: Pixels,
  { pixels }: Shades,
  { wall, floor }: Palette,
  half: number,
): void {
  const rubbed = new Set<number>();
  const contrast = colourDistance(wall, floor);
  eachPixel(pieces, piece, width, (at) => {
    for (const near of [at, at - 1, at + 1, at - width, at + width]) {
      const shows = colourDistance(colours[near], wall) <
        (pieces.labels[near] === piece.label ? SHOWS.within : SHOWS.fringe) * contrast;
      if (pixels[near] === 1 && !shows) rubbed.add(near);
    }
  });
  for (const at of rubbed) pixels[at] = 0;
  const reach = (at: number, step: number): number => {
    let count = 1;
    while (count <= half && rubbed.has(at + count * step)) count++;
    return pixels[at + count * step] === 1 && pixels[at + (count + 1) * step] === 1
      ? count
      : Infinity;
  };
  const crossed = [...rubbed].filter((at) =>
    [1, width, width + 1, width - 1].some((step) => reach(at, step) + reach(at, -step) <= half)
  );
  for (const at of crossed) pixels[at] = 1;
}
