/** A picture's outer edge, as one ring that can hold a maze. @module */
import { areaD } from "clipper2-ts";
import { flattened, rectangle } from "../../core/draw/figure.ts";
import type { Box, Spot } from "../../core/image/picture.ts";
import { loadPolygons } from "../../core/platform/geometry.ts";
import type { Layer } from "./sources.ts";

/** All in the picture's units. Layers that meet may leave a seam of this width. */
const SEAM = 0.1;
/** What is narrower than this is a whisker or a string, and is left out. */
const WHISKER = 0.75;
/** A leg or a tail that is narrower than this is thickened by so much on each side. */
const LIMB = 2.2;
const THICKENING = 0.4;
/** A thin part with less area than this is the tip of a corner, and no limb. */
const TIP = 1.3;
/** A gap that is narrower than this would be filled by the outer wall. */
const GAP = 0.7;
const SLACK = 0.015;

/** The layers, counted from 0, that are no part of the thing itself: water, whiskers, a rim, a beam. */
const LOOSE: Record<string, number[]> = {
  boat: [3],
  bunny: [2],
  kitten: [3],
  rabbit: [0],
  swan: [0],
  ufo: [1],
};

/** These have wider gaps closed, to hold their parts together. */
const GAPS: Record<string, number> = {
  bicycle: 1.5,
  "christmas-tree": 1.2,
  monster: 0.6,
  leaf: 3,
  satellite: 2,
};

/** These join parts that the picture holds together by a mere line: a boat's sail to its hull. */
const JOINTS: Record<string, Box> = { boat: { x: 11, y: 17, width: 7, height: 5 } };

const { union, difference, grown, simplified } = await loadPolygons();

export function silhouetteOf(name: string, layers: Layer[]): Spot[] {
  const parts = layers.filter((_, nth) => !LOOSE[name]?.includes(nth)).flatMap(({ outlines }) =>
    outlines.flatMap((outline) => union([flattened(outline, 12)]))
  );
  if (JOINTS[name]) parts.push(...union([rectangle(JOINTS[name])]));
  const whole = filled(closed(parts, GAPS[name] ?? SEAM));
  const body = [largest(opened(whole, WHISKER))];
  const limbs = opened(difference(body, opened(body, LIMB)), SEAM)
    .filter((ring) => areaD(ring) > TIP);
  const stout = union([...body, ...grown(limbs, THICKENING)]);
  return simplified([largest(closed(stout, GAP))], SLACK)[0];
}

function closed(rings: Spot[][], gap: number): Spot[][] {
  return grown(grown(rings, gap / 2), -gap / 2);
}

function opened(rings: Spot[][], width: number): Spot[][] {
  return grown(grown(rings, -width / 2), width / 2);
}

function filled(rings: Spot[][]): Spot[][] {
  return union(rings.filter((ring) => areaD(ring) > 0));
}

function largest(rings: Spot[][]): Spot[] {
  return rings.reduce((best, ring) => areaD(ring) > areaD(best) ? ring : best);
}
