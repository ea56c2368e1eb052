/** A figure as pixels. @module */
import { colourOf } from "../image/colours.ts";
import { drawLines, fillBox, fillOutlines, paste } from "../image/pen.ts";
import type { Pixels, Spot } from "../image/picture.ts";
import { type Figure, flattened, type Stroke } from "./figure.ts";
import { letterOutlines, type Typeface } from "./lettering.ts";

export const MAX_DRAWN_PIXELS = 100_000_000;

/** `zoom` is the pixels to one of the figure's units. `typeface` is asked for only if there is text. */
export async function rasterize(
  figure: Figure,
  zoom: number,
  typeface: () => Promise<Typeface>,
): Promise<Pixels> {
  const width = Math.ceil(figure.width * zoom);
  const height = Math.ceil(figure.height * zoom);
  const picture = {
    width,
    height,
    colours: new Uint32Array(width * height).fill(colourOf(255, 255, 255)),
  };
  for (const { x, y, scale, items } of figure.parts) {
    const placed = (spot: Spot): Spot => ({
      x: (x + scale * spot.x) * zoom - 0.5,
      y: (y + scale * spot.y) * zoom - 0.5,
    });
    const lines = function* (strokes: Iterable<Stroke>): Generator<Spot[]> {
      for (const stroke of strokes) {
        yield flattened(stroke, Math.ceil(Math.sqrt(scale * zoom))).map(placed);
      }
    };
    for (const item of items) {
      if (item.kind === "picture") {
        const corner = placed({ x: item.x + item.width, y: item.y + item.height });
        paste(picture, item.pixels, placed(item), corner);
        continue;
      }
      const colour = colourOf(item.colour[0], item.colour[1], item.colour[2]);
      if (item.kind === "fill") {
        fillOutlines(picture, [...lines(item.outlines)], colour, item.evenOdd);
      } else if (item.kind === "text") {
        fillOutlines(picture, [...lines(letterOutlines(await typeface(), item))], colour);
      } else if (!item.square) {
        drawLines(picture, lines(item.strokes), item.width * scale * zoom, colour);
      } else {
        // Strokes with square ends are all level or upright, from the top left.
        const half = Math.max(1, Math.round(item.width * scale * zoom)) / 2;
        for (const [from, to = from] of lines(item.strokes)) {
          fillBox(picture, { x: from.x - half, y: from.y - half }, {
            x: to.x + half,
            y: to.y + half,
          }, colour);
        }
      }
    }
  }
  return picture;
}
