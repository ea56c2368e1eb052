/** Smooth lines on pixels. Whole coordinates are the centres of pixels. @module */
import { mixed } from "./colours.ts";
import type { Pixels, Size, Spot } from "./picture.ts";

/** Draws a line with round ends and joins through each list of points. One point makes a dot. */
export function drawLines(
  picture: Pixels,
  lines: Iterable<Spot[]>,
  width: number,
  colour: number,
): void {
  // All of the ink first, so that where two strokes meet their soft edges are not laid twice.
  const cover = new Uint8Array(picture.colours.length);
  for (const line of lines) {
    line.forEach((to, at) => stroke(picture, cover, line[Math.max(0, at - 1)], to, width / 2));
  }
  for (let at = 0; at < cover.length; at++) {
    if (cover[at] > 0) picture.colours[at] = mixed(picture.colours[at], colour, cover[at] / 255);
  }
}

function stroke(
  { width, height }: Size,
  cover: Uint8Array,
  from: Spot,
  to: Spot,
  radius: number,
): void {
  const across = to.x - from.x,
    down = to.y - from.y,
    square = across * across + down * down,
    reach = radius + 1;
  const top = Math.max(0, Math.ceil(Math.min(from.y, to.y) - reach)),
    bottom = Math.min(height - 1, Math.max(from.y, to.y) + reach);
  for (let y = top; y <= bottom; y++) {
    // Only the part of the stroke that is within reach of this row can touch it.
    const xAt = (row: number): number =>
      from.x + across * Math.max(0, Math.min(1, (row - from.y) / down));
    const [a, b] = down === 0 ? [from.x, to.x] : [xAt(y - reach), xAt(y + reach)];
    const right = Math.min(width - 1, Math.max(a, b) + reach);
    for (let x = Math.max(0, Math.ceil(Math.min(a, b) - reach)); x <= right; x++) {
      const along = square &&
        Math.max(0, Math.min(1, ((x - from.x) * across + (y - from.y) * down) / square));
      const offX = x - from.x - along * across, offY = y - from.y - along * down;
      const ink = 255 * Math.min(1, radius + 0.5 - Math.sqrt(offX * offX + offY * offY));
      if (ink > cover[y * width + x]) cover[y * width + x] = ink;
    }
  }
}
