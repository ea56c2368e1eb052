/** Drawing on a picture what was seen in it. @module */
import { colourDistance, colourOf, greyOf, mixed } from "../image/colours.ts";
import { drawLines } from "../image/pen.ts";
import type { Pixels } from "../image/picture.ts";
import { indexOf, spotAt } from "./_places.ts";
import { inPicture, inPlan } from "./_reading.ts";
import type { Sighting } from "./_trace.ts";

/** Red, magenta, blue, green and yellow: the first that stands out from both the walls and the floor is used. */
const PENS = [
  colourOf(226, 28, 44),
  colourOf(214, 0, 190),
  colourOf(0, 100, 240),
  colourOf(0, 170, 70),
  colourOf(255, 225, 0),
];
const WALL_TINT = colourOf(20, 60, 200);
const OUTSIDE_TINT = colourOf(150, 150, 150);
const TINT = 0.8;
const PAPER = colourOf(255, 255, 255);

/** A pen stands out enough at this distance. In grey it needs so many times less. */
const STANDS_OUT = 170;
const GREY_WEIGHT = 2.2;

/** The route's width, in half-widths and at most as a share of the picture, and that of its two dots. */
const LINE = { halves: 0.7, share: 1 / 70, dots: 1.6 };

/** A ring's radius, in half-widths and at least as a share of the picture. */
const RING = { halves: 1.5, share: 1 / 80 };

/** The route, or else what was taken for walls (blue), for the outside (grey) and for ends (rings). */
export function overlay(original: Pixels, sighting: Sighting): Pixels {
  const { plan, view: { factor }, route } = sighting;
  const half = plan.half * factor;
  if (route) {
    const picture = { ...original, colours: original.colours.slice() };
    const { palette } = sighting;
    const merit = (pen: number): number =>
      Math.min(
        STANDS_OUT,
        colourDistance(pen, palette.floor),
        colourDistance(pen, palette.wall),
        GREY_WEIGHT * Math.abs(greyOf(pen) - greyOf(palette.floor)),
      );
    const pen = PENS.reduce((best, other) => merit(other) > merit(best) ? other : best);
    const line = route.map((spot) => inPicture(sighting, spot));
    const width = Math.max(
      1,
      Math.min(LINE.halves * half, LINE.share * Math.max(picture.width, picture.height)),
    );
    drawLines(picture, [line], width, pen);
    drawLines(
      picture,
      [[line[0]], [line[line.length - 1]]],
      Math.min(2 * width, LINE.dots * half),
      pen,
    );
    return picture;
  }
  const picture = tinted(original, sighting);
  const { ends, candidates } = sighting;
  const radius = Math.max(RING.halves * half, RING.share * picture.width);
  const rings = (ends ? [ends.start, ends.goal] : candidates).map((at) => {
    const { x, y } = inPicture(sighting, spotAt(plan, at));
    return Array.from(
      { length: 25 },
      (_, step) => ({
        x: x + radius * Math.cos(step * Math.PI / 12),
        y: y + radius * Math.sin(step * Math.PI / 12),
      }),
    );
  });
  drawLines(picture, rings, Math.max(1.5, radius / 3), PENS[0]);
  return picture;
}

export function tinted({ width, height, colours: original }: Pixels, sighting: Sighting): Pixels {
  const colours = new Uint32Array(original.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      colours[at] = mixed(original[at], tintAt(sighting, x, y), TINT);
    }
  }
  return { width, height, colours };
}

function tintAt(sighting: Sighting, x: number, y: number): number {
  const { plan } = sighting;
  const spot = inPlan(sighting, { x, y });
  const at = indexOf(plan, spot);
  const isOutside = spot.x < 0 || spot.x > plan.width - 1 || plan.outside[at] !== 0;
  if (spot.x >= 0 && spot.x < plan.width - 1 && plan.walls.pixels[at] === 1) return WALL_TINT;
  return isOutside ? OUTSIDE_TINT : PAPER;
}
