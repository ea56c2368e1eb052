/** Drawing on a picture what was seen in it. @module */
import { colourDistance, colourOf, greyOf, mixed } from "../raster/colours.ts";
import { drawLines } from "../raster/pen.ts";
import type { Pixels } from "../raster/picture.ts";
import { spotAt } from "./ends.ts";
import { inPicture, type Sighting } from "./trace.ts";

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
const PAPER = colourOf(255, 255, 255);

/** The route, or else what was taken for walls (blue), for the outside (grey) and for ends (rings). */
export function overlay(original: Pixels, sighting: Sighting): Pixels {
  const picture = { ...original, colours: original.colours.slice() };
  const { plan, factor, route, palette } = sighting;
  const half = plan.half * factor;
  if (route) {
    const merit = (pen: number): number =>
      Math.min(
        170,
        colourDistance(pen, palette.floor),
        colourDistance(pen, palette.wall),
        2.2 * Math.abs(greyOf(pen) - greyOf(palette.floor)),
      );
    const pen = PENS.reduce((best, other) => merit(other) > merit(best) ? other : best);
    const line = route.map((spot) => inPicture(sighting, spot));
    const width = Math.max(1, Math.min(0.7 * half, Math.max(picture.width, picture.height) / 70));
    drawLines(picture, [line], width, pen);
    drawLines(picture, [[line[0]], [line[line.length - 1]]], Math.min(2 * width, 1.6 * half), pen);
    return picture;
  }
  for (let y = 0; y < picture.height; y++) {
    const row = (Math.floor(y / factor) + plan.margin) * plan.width + plan.margin;
    for (let x = 0; x < picture.width; x++) {
      const at = y * picture.width + x;
      const place = row + Math.floor(x / factor);
      const isWall = plan.walls.pixels[place] === 1;
      picture.colours[at] = mixed(
        picture.colours[at],
        isWall ? WALL_TINT : plan.outside[place] ? OUTSIDE_TINT : PAPER,
        0.8,
      );
    }
  }
  const { ends, candidates } = sighting;
  const radius = Math.max(1.5 * half, picture.width / 80);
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
