/** The patches of one colour that can be seen in a picture, as pixels. @module */
import { flattened } from "../../core/draw/figure.ts";
import { colourOf, greyOf, redOf } from "../../core/image/colours.ts";
import { distancesTo } from "../../core/image/distances.ts";
import { fillOutlines } from "../../core/image/pen.ts";
import type { Spot } from "../../core/image/picture.ts";
import { type Layer, SIDE } from "./sources.ts";

/** The pixels to a unit, and across the picture with a unit of paper all round. */
export const ZOOM = 16;
export const ACROSS = ZOOM * (SIDE + 2);

export const PAPER = 0;
const SIDES = [1, ACROSS, -1, -ACROSS];

export interface Region {
  colour: number;
  grey: number;
  pixels: number[];
  /** In square units. */
  area: number;
  /** The width of a strip with its area and its perimeter, in units. For a disc that is the radius. */
  width: number;
  /** The length of its border with each other region, in pixels. */
  borders: Map<Region, number>;
}

export function inUnits({ x, y }: Spot): Spot {
  return { x: x / ZOOM - 1, y: y / ZOOM - 1 };
}

/** The colour that shows at each pixel. */
export function coloursOf(layers: Layer[]): Uint32Array {
  const shown = new Uint32Array(ACROSS * ACROSS);
  for (const { colour: [red, green, blue], outlines, evenOdd } of layers) {
    const cover = { width: ACROSS, height: ACROSS, colours: new Uint32Array(shown.length) };
    const rings = outlines.map((outline) =>
      flattened(outline).map(({ x, y }) => ({ x: (x + 1) * ZOOM - 0.5, y: (y + 1) * ZOOM - 0.5 }))
    );
    fillOutlines(cover, rings, colourOf(255, 0, 0), evenOdd);
    for (let at = 0; at < shown.length; at++) {
      if (redOf(cover.colours[at]) > 127) shown[at] = colourOf(red, green, blue);
    }
  }
  return shown;
}

/** The region of each pixel. */
export function regionsOf(colours: Uint32Array): Region[] {
  const owners = new Array<Region>(colours.length);
  const regions: Region[] = [];
  for (let first = 0; first < colours.length; first++) {
    if (owners[first]) continue;
    const colour = colours[first];
    const grey = colour === PAPER ? 255 : greyOf(colour);
    const region: Region = { colour, grey, pixels: [first], area: 0, width: 0, borders: new Map() };
    regions.push(region);
    owners[first] = region;
    for (const at of region.pixels) {
      for (const step of SIDES) {
        if (colours[at + step] !== colour || owners[at + step]) continue;
        owners[at + step] = region;
        region.pixels.push(at + step);
      }
    }
  }
  for (const region of regions) measure(region, owners);
  return owners;
}

function measure(region: Region, owners: Region[]): void {
  let sides = 0;
  for (const at of region.pixels) {
    for (const step of SIDES) {
      const other = owners[at + step];
      if (!other || other === region) continue;
      region.borders.set(other, (region.borders.get(other) ?? 0) + 1);
      sides++;
    }
  }
  // The sides of pixels along a curve are longer than the curve.
  const perimeter = sides * Math.PI / 4 / ZOOM;
  region.area = region.pixels.length / ZOOM ** 2;
  region.width = 2 * region.area / perimeter;
}

/** Gives the pixels of these regions the colours that are nearest to them. */
export function dissolve(colours: Uint32Array, regions: Region[]): void {
  const left = new Set(regions.flatMap(({ pixels }) => pixels));
  while (left.size > 0) {
    const reached = [...left].flatMap((at) => {
      const step = SIDES.find((step) => !left.has(at + step));
      return step ? [[at, colours[at + step]]] : [];
    });
    for (const [at, colour] of reached) {
      colours[at] = colour;
      left.delete(at);
    }
  }
}

/** The pixels that are within `reach` units of one that is 1. */
export function widened(pixels: Uint8Array, reach: number): Uint8Array {
  const distances = distancesTo({ width: ACROSS, height: ACROSS, pixels }, 1);
  return Uint8Array.from(distances, (distance) => distance <= reach * ZOOM ? 1 : 0);
}
