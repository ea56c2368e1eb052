/** Dots, rings, blocks and arrows that mark an end, in a colour of their own or as blots of ink. @module */
import { blueOf, colourDistance, colourOf, greenOf, redOf } from "../raster/colours.ts";
import type { Pixels, Shades, Spot } from "../raster/picture.ts";
import { eachPixel, maskOf, type Piece, type Pieces, piecesOf } from "../raster/pieces.ts";

export interface Marker extends Spot {
  radius: number;
  /** Whether it hides what is under it, as a ring does not. */
  isSolid?: boolean;
  /** The higher starts: blue, as in our own drawings, then green, then black, then red. */
  rank: number;
}

export interface Palette {
  floor: number;
  wall: number;
}

/** The median colours of the walls and of the rest. */
export function paletteOf({ colours }: Pixels, walls: Shades): Palette {
  const [floor, wall] = [0, 1].map((kind) => {
    const sample: number[] = [];
    for (let at = 0; at < colours.length; at += colours.length >> 15 | 1) {
      if (walls.pixels[at] === kind) sample.push(colours[at]);
    }
    const [red, green, blue] = [redOf, greenOf, blueOf].map((of) =>
      Uint8Array.from(sample, of).sort()[sample.length >> 1]
    );
    return colourOf(red, green, blue);
  });
  return { floor, wall };
}

/** A colour is foreign from this far off every mix of the wall's and the floor's, and its fringe from half that. */
const FOREIGN = 70;

/** How far each pixel's hue is from any mix of the palette's. Brightness does not count, so a shadow is not foreign. */
function foreignness({ colours }: Pixels, { floor, wall }: Palette): Uint8Array {
  const u = (colour: number): number => redOf(colour) - greenOf(colour);
  const v = (colour: number): number => blueOf(colour) - (redOf(colour) + greenOf(colour) >> 1);
  const floorU = u(floor);
  const floorV = v(floor);
  const spanU = u(wall) - floorU;
  const spanV = v(wall) - floorV;
  const square = spanU ** 2 + spanV ** 2 || 1;
  const amounts = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) {
    const offU = u(colours[at]) - floorU;
    const offV = v(colours[at]) - floorV;
    const mix = Math.max(0, Math.min(1.5, (offU * spanU + offV * spanV) / square));
    amounts[at] = Math.min(
      255,
      Math.max(Math.abs(offU - mix * spanU), Math.abs(offV - mix * spanV)),
    );
  }
  return amounts;
}

/**
 * Finds the coloured markers, and rubs them out of `walls`. `isPlain` says that no other colour is
 * left which could have been taken for a wall.
 */
export function liftColouredMarkers(
  picture: Pixels,
  walls: Shades,
  palette: Palette,
  half: number,
): { markers: Marker[]; isPlain: boolean } {
  const { width, height, colours } = picture;
  const amounts = foreignness(picture, palette);
  const pieces = piecesOf(maskOf(picture, (at) => amounts[at] > FOREIGN / 2), true);
  const found = pieces.list.filter(({ area }) => area >= Math.max(3, half * half / 16)).map(
    (piece) => {
      let strong = 0;
      let greenness = 0;
      let hue = 0;
      eachPixel(pieces, piece, width, (at) => {
        if (amounts[at] <= FOREIGN) return;
        strong++;
        greenness += greenOf(colours[at]) - redOf(colours[at]);
        hue += blueOf(colours[at]) - greenOf(colours[at]);
      });
      return { piece, strong, greenness: greenness / strong, hue: hue / strong };
    },
  ).filter(({ piece, strong }) => 4 * strong >= piece.area);

  const isCompact = ({ piece }: typeof found[number]): boolean =>
    piece.extent <= Math.max(6 * half, 0.08 * Math.max(width, height)) &&
    4 * (1 + Math.min(piece.right - piece.left, piece.bottom - piece.top)) >= piece.extent;
  // Three or more of one colour are letters, and one that has the colour of a long piece is a bit of wall.
  const isAlone = (one: typeof found[number]): boolean => {
    const alike = found.filter((other) =>
      Math.abs(other.greenness - one.greenness) + Math.abs(other.hue - one.hue) < 60 &&
      6 * other.strong > one.strong
    );
    return alike.length <= 2 && alike.every(isCompact);
  };
  const most = found.reduce((most, { strong }) => Math.max(most, strong), 0);
  const wallArea = walls.pixels.reduce((sum, pixel) => sum + pixel, 0);
  const hasColouredWalls =
    3 * found.reduce((sum, one) => isCompact(one) ? sum : sum + one.strong, 0) > wallArea;
  const lifted = found.length > 60 || hasColouredWalls
    ? []
    : found.filter((one) => isCompact(one) && isAlone(one) && 40 * one.strong > most);
  for (const { piece } of lifted) rubOut(pieces, piece, picture, walls, palette, half);
  const markers = lifted.map(({ piece, greenness, hue }) => ({
    ...piece.centre,
    radius: piece.extent / 2,
    isSolid: 2 * piece.area > piece.extent ** 2,
    rank: greenness + 2 * Math.max(0, hue),
  }));
  return { markers, isPlain: lifted.length === found.length };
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
        (pieces.labels[near] === piece.label ? 0.3 : 0.5) * contrast;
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

/** Whether a small piece of ink is a dot or a ring: round, and either much thicker than a wall or hollow. */
export function isBlot(piece: Piece, isHollow: boolean, wallHalf: number, half: number): boolean {
  const wide = piece.right - piece.left + 1;
  const high = piece.bottom - piece.top + 1;
  const fill = piece.area / (wide * high);
  if (
    Math.min(wide, high) < 0.75 * piece.extent || piece.extent > 2.2 * half ||
    piece.extent < Math.max(4, 0.4 * half)
  ) return false;
  return fill > 0.65 ? piece.extent > 3.2 * wallHalf : isHollow && piece.extent > half;
}
