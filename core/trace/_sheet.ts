/** Finding the maze in a photo, and making its part of the picture look like a scan. @module */
import { closed } from "../image/closing.ts";
import { blueOf, colourOf, greenOf, greyOf, redOf } from "../image/colours.ts";
import { percentile, twoGroups } from "../image/histogram.ts";
import { hullOf } from "../image/hull.ts";
import type { Box, Pixels, Shades } from "../image/picture.ts";
import { largest, maskAbove, maskOf, maskOfPieces, piecesOf } from "../image/pieces.ts";
import { framed } from "../image/resize.ts";
import { corridorsOf, mazeInk } from "./_walls.ts";

/** No wall or marker is wider than this share of the picture. A table, a hand and a shadow are. */
const WIDEST_LINE = 1 / 12;

/** No shadow leaves less than this share of the brightest ground. On a darker one, grain is not magnified. */
const DEEPEST_SHADOW = 0.5;
const BRIGHTEST = 0.95;

/** The strongest ink, leaving specks aside, is that of walls. Half of it is more than grain or ruled lines have. */
const STRONGEST = 0.995;
const WALL_FROM = 0.5;

/** The room that is kept round the maze for its arrows: a share of its size, and so many half-widths. */
const MARGIN = { share: 0.06, halves: 5 };

/** What is within this share of the ground's brightness is bare paper. */
const BARE = 0.88;

const WHITE = colourOf(255, 255, 255);
const INVERSION = 0x00ffffff;

interface Ground {
  /** Dark for whatever has the walls' polarity. */
  greys: Shades;
  /** The same without its lines. */
  ground: Shades;
  darkest: number;
}

function groundOf(picture: Pixels, lightWalls: boolean): Ground {
  const { width, height, colours } = picture;
  const pixels = new Uint8Array(colours.length);
  const flip = lightWalls ? 255 : 0;
  for (let at = 0; at < pixels.length; at++) pixels[at] = greyOf(colours[at]) ^ flip;
  const greys = { width, height, pixels };
  const ground = closed(
    greys,
    Math.min(width, height, Math.ceil(WIDEST_LINE * Math.max(width, height))),
  );
  const darkest = Math.max(1, DEEPEST_SHADOW * percentile(ground.pixels, BRIGHTEST));
  return { greys, ground, darkest };
}

/** The part of the picture that holds its most branched lines. */
export function findSheet(picture: Pixels, lightWalls: boolean): Box | undefined {
  const { greys, ground, darkest } = groundOf(picture, lightWalls);
  const amounts = new Uint8Array(greys.pixels.length);
  for (let at = 0; at < amounts.length; at++) {
    const level = ground.pixels[at];
    amounts[at] = 255 * (level - greys.pixels[at]) / Math.max(darkest, level);
  }
  const threshold = WALL_FROM * percentile(amounts, STRONGEST);
  const lines = maskAbove(picture, amounts, threshold);
  const mask = framed(lines, 1);
  const { half } = corridorsOf(lines);
  const { pieces } = mazeInk(piecesOf(mask, true), mask, half);
  if (pieces.length === 0) return undefined;
  const left = pieces.reduce((least, piece) => Math.min(least, piece.left), Infinity);
  const top = pieces.reduce((least, piece) => Math.min(least, piece.top), Infinity);
  const width = pieces.reduce((most, piece) => Math.max(most, piece.right), 0) - left;
  const height = pieces.reduce((most, piece) => Math.max(most, piece.bottom), 0) - top;
  const margin = MARGIN.share * Math.max(width, height) + MARGIN.halves * half;
  return {
    x: left - margin,
    y: top - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
}

/** The picture as if it were evenly lit, and had nothing wide and dark in it. */
export function evenlyLit(picture: Pixels, lightWalls: boolean): Pixels {
  const { greys, ground, darkest } = groundOf(picture, lightWalls);
  const flip = lightWalls ? INVERSION : 0;
  const colours = new Uint32Array(picture.colours.length).fill(WHITE ^ flip);
  for (let at = 0; at < colours.length; at++) {
    const level = Math.max(darkest, ground.pixels[at]);
    const lift = level - ground.pixels[at];
    if (greys.pixels[at] + lift > BARE * level) continue;
    const colour = picture.colours[at] ^ flip;
    const lit = (channel: number): number => Math.min(255, 255 * (channel + lift) / level);
    colours[at] = colourOf(lit(redOf(colour)), lit(greenOf(colour)), lit(blueOf(colour))) ^ flip;
  }
  return { ...picture, colours };
}

/** Everything within the hull of the largest patch of the floor's shade. */
export function paperOf(picture: Pixels, lightWalls: boolean): Shades {
  const greys = Uint8Array.from(picture.colours, greyOf);
  const { low, high } = twoGroups(greys);
  const floor = piecesOf(
    maskOf(picture, (at) => greys[at] < (low + high) / 2 === lightWalls),
    false,
  );
  const widest = largest(floor.list);
  const { lefts, rights } = hullOf(maskOfPieces(floor, widest ? [widest] : [], picture));
  return maskOf(picture, (at) => {
    const x = at % picture.width;
    const y = Math.floor(at / picture.width);
    return x > lefts[y] && x < rights[y];
  });
}
