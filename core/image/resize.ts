import { blueOf, colourOf, greenOf, redOf } from "./colours.ts";
import type { Box, Pixels, Shades } from "./picture.ts";

/** A part of a picture, `factor` times smaller. Each pixel is the mean of those that it stands for. */
export function reduced(picture: Pixels, factor: number, part: Box): Pixels {
  if (factor === 1 && part.width * part.height === picture.colours.length) return picture;
  const width = Math.ceil(part.width / factor);
  const height = Math.ceil(part.height / factor);
  const colours = new Uint32Array(width * height);
  const from = picture.colours;
  for (let y = 0; y < height; y++) {
    const bottom = Math.min(part.height, (y + 1) * factor);
    for (let x = 0; x < width; x++) {
      const across = Math.min(factor, part.width - x * factor);
      const count = across * (bottom - y * factor);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * factor; row < bottom; row++) {
        const first = (part.y + row) * picture.width + part.x + x * factor;
        for (let at = first; at < first + across; at++) {
          red += redOf(from[at]);
          green += greenOf(from[at]);
          blue += blueOf(from[at]);
        }
      }
      colours[y * width + x] = colourOf(red / count, green / count, blue / count);
    }
  }
  return { width, height, colours };
}

/** A plane with a border of zeros, `margin` wide. */
export function framed({ width, height, pixels }: Shades, margin: number): Shades {
  const wider = width + 2 * margin;
  const larger = new Uint8Array(wider * (height + 2 * margin));
  for (let y = 0; y < height; y++) {
    larger.set(pixels.subarray(y * width, (y + 1) * width), (y + margin) * wider + margin);
  }
  return { width: wider, height: height + 2 * margin, pixels: larger };
}
