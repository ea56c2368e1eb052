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
  const across = to.x - from.x;
  const down = to.y - from.y;
  const square = across * across + down * down;
  const reach = radius + 1;
  const top = Math.max(0, Math.ceil(Math.min(from.y, to.y) - reach));
  const bottom = Math.min(height - 1, Math.max(from.y, to.y) + reach);
  for (let y = top; y <= bottom; y++) {
    // Only the part of the stroke that is within reach of this row can touch it.
    const xAt = (row: number): number =>
      from.x + across * Math.max(0, Math.min(1, (row - from.y) / down));
    const [a, b] = down === 0 ? [from.x, to.x] : [xAt(y - reach), xAt(y + reach)];
    const right = Math.min(width - 1, Math.max(a, b) + reach);
    for (let x = Math.max(0, Math.ceil(Math.min(a, b) - reach)); x <= right; x++) {
      const along = square &&
        Math.max(0, Math.min(1, ((x - from.x) * across + (y - from.y) * down) / square));
      const offX = x - from.x - along * across;
      const offY = y - from.y - along * down;
      const ink = 255 * Math.min(1, radius + 0.5 - Math.sqrt(offX * offX + offY * offY));
      if (ink > cover[y * width + x]) cover[y * width + x] = ink;
    }
  }
}

/** So many lines are sampled in each row of pixels. */
const SAMPLES = 4;

/** Fills what the outlines wind round: at all, or with `evenOdd` an odd number of times. */
export function fillOutlines(
  { width, height, colours }: Pixels,
  outlines: Spot[][],
  colour: number,
  evenOdd = false,
): void {
  const all = outlines.flat();
  const cover = new Float32Array(width);
  const top = all.reduce((least, { y }) => Math.min(least, y), height);
  const bottom = all.reduce((most, { y }) => Math.max(most, y), 0);
  const edges = outlines.flatMap((outline) => outline.map((to, at) => [outline.at(at - 1)!, to]));
  for (
    let row = Math.max(0, Math.round(top));
    row <= Math.min(height - 1, Math.round(bottom));
    row++
  ) {
    let first = width;
    let last = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const y = row - 0.5 + (sample + 0.5) / SAMPLES;
      const crossings = edges.filter(([a, b]) => a.y > y !== b.y > y)
        .map(([a, b]) => ({
          x: a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y) + 0.5,
          way: Math.sign(b.y - a.y),
        })).sort((a, b) => a.x - b.x);
      let winding = 0;
      for (let at = 0; at < crossings.length - 1; at++) {
        winding += crossings[at].way;
        if ((evenOdd ? winding % 2 : winding) === 0) continue;
        const from = Math.max(0, crossings[at].x);
        const to = Math.min(width, crossings[at + 1].x);
        for (let x = Math.floor(from); x < to; x++) {
          cover[x] += (Math.min(to, x + 1) - Math.max(from, x)) / SAMPLES;
        }
        first = Math.min(first, Math.floor(from));
        last = Math.max(last, Math.ceil(to));
      }
    }
    for (let x = first; x < last; cover[x++] = 0) {
      if (cover[x] > 0) {
        colours[row * width + x] = mixed(colours[row * width + x], colour, Math.min(1, cover[x]));
      }
    }
  }
}

/** Fills the pixels whose centres are in a rectangle, and at least one. */
export function fillBox(
  { width, height, colours }: Pixels,
  from: Spot,
  to: Spot,
  colour: number,
): void {
  const left = Math.max(0, Math.ceil(from.x));
  const right = Math.min(width, Math.max(left + 1, Math.ceil(to.x)));
  const top = Math.max(0, Math.ceil(from.y));
  for (let y = top; y < Math.min(height, Math.max(top + 1, Math.ceil(to.y))); y++) {
    colours.fill(colour, y * width + left, y * width + right);
  }
}

/** Stretches `source` from one corner to the other. Each pixel is the mean of four samples. */
export function paste(picture: Pixels, source: Pixels, from: Spot, to: Spot): void {
  const { width, height, colours } = picture;
  const within = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  const sample = (x: number, y: number): number => {
    const row = within((y - from.y) / (to.y - from.y), source.height);
    return source
      .colours[row * source.width + within((x - from.x) / (to.x - from.x), source.width)];
  };
  const pair = (x: number, y: number): number =>
    mixed(sample(x - 0.25, y), sample(x + 0.25, y), 0.5);
  for (let y = Math.max(0, Math.ceil(from.y)); y < Math.min(height, to.y); y++) {
    for (let x = Math.max(0, Math.ceil(from.x)); x < Math.min(width, to.x); x++) {
      colours[y * width + x] = mixed(pair(x, y - 0.25), pair(x, y + 0.25), 0.5);
    }
  }
}
