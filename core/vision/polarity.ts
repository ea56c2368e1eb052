/** Whether the walls are the light parts of a picture, and not the dark. @module */
import { greyOf } from "../raster/colours.ts";
import { distancesTo } from "../raster/distances.ts";
import type { Pixels, Shades } from "../raster/picture.ts";
import { largest, maskOf, piecesOf } from "../raster/pieces.ts";
import { twoGroups } from "./ink.ts";
import { widthsOf } from "./widths.ts";

/** Walls are thinner than corridors. Where they are not, the floor is the one that hangs together. */
export function hasLightWalls(picture: Pixels): boolean {
  const { colours } = picture, greys = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) greys[at] = greyOf(colours[at]);
  const { low, high } = twoGroups(greys),
    dark = maskOf(picture, (at) => greys[at] < (low + high) / 2);
  const darkWidth = widthsOf(distancesTo(dark, 0), dark).half,
    lightWidth = widthsOf(distancesTo(dark, 1), dark).half;
  if (darkWidth < 0.7 * lightWidth) return false;
  const darkShare = largestShare(dark),
    lightShare = largestShare(maskOf(dark, (at) => dark.pixels[at] === 0));
  if (lightWidth < 0.6 * darkWidth) return !(lightShare > 0.95 && darkShare < 0.8);
  return darkShare > 0.95 && lightShare < 0.93 && makesMargin(dark);
}

/** The share of a mask that its largest piece has. Specks aside. */
function largestShare(mask: Shades): number {
  const { list } = piecesOf(mask, false), most = largest(list)?.area ?? 0;
  return most / list.reduce((sum, { area }) => 200 * area > most ? sum + area : sum, 0);
}

/** Whether a mask has all the picture's edge. */
function makesMargin({ width, height, pixels }: Shades): boolean {
  let count = 0;
  for (let x = 0; x < width; x++) count += pixels[x] + pixels[pixels.length - 1 - x];
  for (let y = 0; y < height; y++) count += pixels[y * width] + pixels[y * width + width - 1];
  return count > 0.98 * 2 * (width + height);
}
