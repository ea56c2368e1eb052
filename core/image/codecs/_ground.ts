/** What is put behind a picture that is partly transparent. @module */
import { colourOf, greyOf, mixed, onWhite } from "../colours.ts";
import type { Pixels } from "../picture.ts";

const BLACK = colourOf(0, 0, 0);

/** White is what a viewer would use, so black must show so many times as much of the drawing. */
const CLEARLY_MORE = 2;

/** So many rows are compared, at most. */
const ROWS = 200;

export function putOnWhite({ colours }: Pixels): void {
  putOn(colours, onWhite);
}

/** White, unless the ink is so light that only black shows it. */
export function putOnContrast(picture: Pixels): void {
  const needsBlack = detailOn(picture, onBlack) > CLEARLY_MORE * detailOn(picture, onWhite);
  putOn(picture.colours, needsBlack ? onBlack : onWhite);
}

function onBlack(colour: number): number {
  const alpha = colour >>> 24;
  return alpha === 255 ? colour : mixed(BLACK, colour, alpha / 255);
}

function putOn(colours: Uint32Array, onGround: (colour: number) => number): void {
  for (let at = 0; at < colours.length; at++) {
    if (colours[at] >>> 24 !== 255) colours[at] = onGround(colours[at]);
  }
}

/** How much the brightness rises and falls along the rows. */
function detailOn(
  { width, height, colours }: Pixels,
  onGround: (colour: number) => number,
): number {
  let detail = 0;
  for (let y = 0; y < height; y += Math.ceil(height / ROWS)) {
    let before = greyOf(onGround(colours[y * width]));
    for (let x = 1; x < width; x++) {
      const grey = greyOf(onGround(colours[y * width + x]));
      detail += Math.abs(grey - before);
      before = grey;
    }
  }
  return detail;
}
