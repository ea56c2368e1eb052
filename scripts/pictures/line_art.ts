/** A picture as lines to colour in. @module */
import { ramerDouglasPeuckerD } from "clipper2-ts";
import { hexOf } from "../../core/draw/svg.ts";
import { colourDistance } from "../../core/image/colours.ts";
import type { Spot } from "../../core/image/picture.ts";
import { edgesOfPixels } from "../../core/platform/geometry.ts";
import { centreLines } from "./centre_lines.ts";
import {
  ACROSS,
  coloursOf,
  dissolve,
  inUnits,
  PAPER,
  type Region,
  regionsOf,
  widened,
} from "./regions.ts";
import type { Layer } from "./sources.ts";

/** All in the picture's units. A region narrower than this is a seam between two layers. */
const SEAM = 0.16;
/** A strip narrower than this is one line, since its two edges would run together. */
const STRIP = 1.15;
/** A strip is at least so many times as long as it is wide. A disc has π. */
const SLENDER = 5.5;
/** A region with less area than this has no room for a crayon inside its outline. */
const SPECK = 2.2;
/** Eyes and noses are darker and smaller than these. */
const EYE = { grey: 85, area: 6.5 };
/** A speck that is nearer than this to the colour round it is only shading. */
const FAINT = 40;
/** Lines within twice this of each other become one. */
const MERGING = 0.24;
/** A line may stray so far from its pixels. */
const SLACK = 0.03;

/** The layers, counted from 0, that only shade or shine, and would be clutter as lines. */
const SHADING: Record<string, number[]> = {
  "heart": [1],
  "ice-cream": [1],
  "jellyfish": [1, 3, 5, 6],
};

/** People's eyes have this colour. Their whites, in the layer before, would make them stare. */
const IRIS = "#7d4533";
const PEOPLE = ["angel", "astronaut", "boy", "chef", "elf", "girl", "mermaid", "santa"];

/** These have strips of up to this width: the grey rim of a white animal. */
const WIDE_STRIPS: Record<string, number> = { rabbit: 1.6, swan: 1.5 };

/** These have dark eyes or spots of up to this area. */
const LARGE_EYES: Record<string, number> = { frog: 30, ghost: 12, octopus: 12, owl: 16 };

type Role = "pane" | "line" | "dark" | "nothing";

export async function lineArtOf(
  name: string,
  layers: Layer[],
): Promise<{ lines: Spot[][]; darks: Spot[][] }> {
  const colours = coloursOf(layers.filter((_, nth) => !isClutter(name, layers, nth)));
  dissolve(
    colours,
    [...new Set(regionsOf(colours))].filter((one) => roleOf(one, name) === "nothing"),
  );
  const owners = regionsOf(colours);
  const roles = new Map([...new Set(owners)].map((region) => [region, roleOf(region, name)]));
  const ink = new Uint8Array(owners.length);
  const dark = new Uint8Array(owners.length);
  for (const [at, region] of owners.entries()) {
    const role = roles.get(region);
    const isEdge = [owners[at + 1], owners[at + ACROSS]].some((other) =>
      other && other !== region && roles.get(other) !== "dark"
    );
    if (role === "dark") dark[at] = 1;
    else if (role === "line" || isEdge) ink[at] = 1;
  }
  const rings = await edgesOfPixels(dark, ACROSS);
  return {
    lines: centreLines(widened(ink, MERGING)).map((line) => smoothed(line, 14)),
    darks: rings.map((ring) => smoothed([...ring, ring[0]], 6)),
  };
}

function isClutter(name: string, layers: Layer[], nth: number): boolean {
  const [colour, next] = layers.slice(nth, nth + 2).map((layer) => hexOf(layer.colour));
  const isWhiteOfEye = colour === "#ffffff" && next === IRIS && PEOPLE.includes(name);
  return isWhiteOfEye || Boolean(SHADING[name]?.includes(nth));
}

function roleOf(region: Region, name: string): Role {
  const isEye = ({ grey, area }: Region): boolean =>
    grey < EYE.grey && area < (LARGE_EYES[name] ?? EYE.area);
  const { colour, grey, area, width, borders } = region;
  if (width < SEAM) return "nothing";
  if (colour === PAPER) return "pane";
  const others = [...borders.keys()];
  const [around] = [...borders].sort((a, b) => b[1] - a[1])[0];
  const isStrip = width < (WIDE_STRIPS[name] ?? STRIP) && area / width ** 2 > SLENDER;
  if (isEye(region) && !(isStrip && area / width ** 2 > 2 * SLENDER)) return "dark";
  const isGlint = isEye(around);
  if (isGlint) return "pane";
  const isShine = others.length === 1 && grey > around.grey;
  if (isStrip) return "line";
  if (area >= SPECK) return "pane";
  const isFaint = around.colour !== PAPER && colourDistance(colour, around.colour) < FAINT;
  if (isShine) return area > SPECK / 2 ? "pane" : "nothing";
  return isFaint ? "nothing" : grey < around.grey && others.length === 1 ? "dark" : "pane";
}

/** Without the steps of its pixels, and in units. Its ends stay where they are. */
function smoothed(line: Spot[], passes: number): Spot[] {
  let spots = line;
  for (let pass = 0; pass < passes; pass++) {
    spots = spots.map((spot, at, all) => {
      const before = all[at - 1];
      const after = all[at + 1];
      if (!before || !after) return spot;
      return { x: (before.x + 2 * spot.x + after.x) / 4, y: (before.y + 2 * spot.y + after.y) / 4 };
    });
  }
  // In halves, since a ring has no chord to measure from.
  const units = spots.map(inUnits);
  const middle = units.length >> 1;
  return [
    ...ramerDouglasPeuckerD(units.slice(0, middle + 1), SLACK),
    ...ramerDouglasPeuckerD(units.slice(middle), SLACK).slice(1),
  ];
}
