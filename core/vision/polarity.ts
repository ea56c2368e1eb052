/** Whether the walls are the light parts of a picture, and not the dark. @module */
import { greyOf } from "../raster/colours.ts";
import { distancesTo } from "../raster/distances.ts";
import type { Pixels, Shades } from "../raster/picture.ts";
import { largest, maskOf, piecesOf } from "../raster/pieces.ts";
import { twoGroups } from "./ink.ts";
import { widthsOf } from "./widths.ts";

/** Walls are thinner than corridors. Where they are not, they make the outer ring, and the floor hangs together. */
export function hasLightWalls(picture: Pixels): boolean {
  const { colours } = picture;
  const greys = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) greys[at] = greyOf(colours[at]);
  const { low, high } = twoGroups(greys);
  const dark = maskOf(picture, (at) => greys[at] < (low + high) / 2);
  const darkWidth = widthsOf(distancesTo(dark, 0), dark).half;
  const lightWidth = widthsOf(distancesTo(dark, 1), dark).half;
  if (darkWidth < 0.7 * lightWidth) return false;
  const darkShare = largestShare(dark);
  const lightShare = largestShare(maskOf(dark, (at) => dark.pixels[at] === 0));
  // Light squares that grid lines keep apart are a floor: walls would hang together.
  if (lightShare < 0.02) return false;
  if (lightWidth < 0.6 * darkWidth) return !(lightShare > 0.95 && darkShare < 0.8);
  const outerWall = outerWallOf(dark, Math.min(darkWidth, lightWidth));
  if (outerWall !== undefined) return outerWall === 0;
  return darkShare > 0.95 && lightShare < 0.93 && makesMargin(dark);
}

/** The share of a mask that its largest piece has. Specks aside. */
function largestShare(mask: Shades): number {
  const { list } = piecesOf(mask, false);
  const most = largest(list)?.area ?? 0;
  return most / list.reduce((sum, { area }) => 200 * area > most ? sum + area : sum, 0);
}

/** Whether a mask has all the picture's edge. */
function makesMargin({ width, height, pixels }: Shades): boolean {
  let count = 0;
  for (let x = 0; x < width; x++) count += pixels[x] + pixels[pixels.length - 1 - x];
  for (let y = 0; y < height; y++) count += pixels[y * width] + pixels[y * width + width - 1];
  return count > 0.98 * 2 * (width + height);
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
  const outer = +(ring(0, 0, width - 1, height - 1, 1).share > 0.5);
  const edge = ring(0, 0, width - 1, height - 1, outer);
  if (edge.gaps > 0) return edge.share > 0.85 && edge.gaps <= 2 ? outer : undefined;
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
    (band) => band < 3 * half,
  );
  return gaps <= 2 && share > 0.85
    ? 1 - outer
    : isTight && share > 0.55 && gaps > 3
    ? outer
    : undefined;
}
