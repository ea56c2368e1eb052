/** A built picture as the shape of a maze, and its colours to lie under the walls. @module */
import { type Box, boxAround, type Spot } from "../../image/picture.ts";
import { loadPolygons, type Polygons } from "../../platform/geometry.ts";
import { enclosureOf } from "../../rooms/plane.ts";
import type { Outline } from "../../rooms/shapes.ts";
import { flattened, type Item, type Rgb } from "../figure.ts";
import { EDGES } from "./_edges.ts";
import { type Fill, fillsOf, lightnessOf, strokesIn } from "./_paths.ts";

/** A shape is symmetric if fewer of its places than this share lack a mirror image. */
const UNEVENNESS = 0.02;
const SAMPLES = 40;

/** A tint keeps this share of its colour, or less where it would be darker than `DARKEST_TINT`. */
const STRENGTH = 0.42;
const DARKEST_TINT = 196;

/** A thickened leg reaches this share of the box beyond its picture. */
const OVERHANG = 0.03;

async function edgeOf(name: string): Promise<{ edge: Spot[]; box: Box }> {
  const [edge] = await strokesIn(EDGES[name]);
  return { edge, box: boxAround(edge) };
}

function inShares(ring: Spot[], box: Box): Spot[] {
  return ring.map(({ x, y }) => ({ x: (x - box.x) / box.width, y: (y - box.y) / box.height }));
}

export async function silhouetteOf(name: string): Promise<Outline> {
  const { edge, box } = await edgeOf(name);
  const contours = [inShares(edge, box)];
  const encloses = enclosureOf(contours);
  const holds = (x: number, y: number): boolean => encloses({ x, y });
  const mirrors = isSymmetric(holds) ? "sideways" : undefined;
  return { aspect: box.height / box.width, holds, mirrors, contours };
}

function isSymmetric(holds: Outline["holds"]): boolean {
  const shares = Array.from({ length: SAMPLES }, (_, nth) => (nth + 0.5) / SAMPLES);
  const uneven = shares.flatMap((y) => shares.filter((x) => holds(x, y) !== holds(1 - x, y)));
  return uneven.length < UNEVENNESS * SAMPLES ** 2;
}

export async function tintedSilhouette(name: string): Promise<Item[]> {
  const [{ edge, box }, fills, polygons] = await Promise.all([
    edgeOf(name),
    fillsOf(name),
    loadPolygons(),
  ]);
  const { difference, grown } = polygons;
  const shape = [inShares(edge, box)];
  const layers = fills.map((fill) => ({
    colour: paled(fill),
    rings: ringsOf(fill, box, polygons),
  }));
  // Under the picture, each colour spreads a little, to fill what the silhouette adds to it.
  const spread = layers.map(({ colour, rings }) => ({ colour, rings: grown(rings, OVERHANG) }));
  return [...spread.toReversed(), ...layers].map(({ colour, rings }) => ({
    kind: "fill" as const,
    colour,
    outlines: difference(rings, difference(rings, shape)),
  })).filter(({ outlines }) => outlines.length > 0);
}

function ringsOf({ outlines, evenOdd }: Fill, box: Box, { union, difference }: Polygons): Spot[][] {
  const rings = outlines.map((outline) => inShares(flattened(outline), box));
  if (!evenOdd) return union(rings);
  return rings.reduce<Spot[][]>(
    (sum, ring) => [...difference(sum, [ring]), ...difference([ring], sum)],
    [],
  );
}

function paled(fill: Fill): Rgb {
  const share = Math.min(STRENGTH, (255 - DARKEST_TINT) / (255 - lightnessOf(fill)));
  return fill.colour.map((channel) => Math.round(255 - share * (255 - channel)));
}
