/** The colours of a picture's walls and floor, and what is of neither. @module */
import { blueOf, colourOf, greenOf, redOf } from "../image/colours.ts";
import type { Pixels, Shades } from "../image/picture.ts";

export interface Palette {
  floor: number;
  wall: number;
}

const SAMPLES = 2 ** 15;

/** The median colours of the walls and of the rest. */
export function paletteOf({ colours }: Pixels, walls: Shades): Palette {
  const [floor, wall] = [0, 1].map((kind) => {
    const sample: number[] = [];
    for (let at = 0; at < colours.length; at += colours.length / SAMPLES | 1) {
      if (walls.pixels[at] === kind) sample.push(colours[at]);
    }
    const [red, green, blue] = [redOf, greenOf, blueOf].map((of) =>
      Uint8Array.from(sample, of).sort()[sample.length >> 1]
    );
    return colourOf(red, green, blue);
  });
  return { floor, wall };
}

/** The middle of a line may be so many times as far from the floor's hue as its median is. */
const PUREST_WALL = 1.5;

/** How far each pixel's hue is from any mix of the palette's. Brightness does not count, so a shadow is not foreign. */
export function foreignness({ colours }: Pixels, { floor, wall }: Palette): Uint8Array {
  const u = (colour: number): number => redOf(colour) - greenOf(colour);
  const v = (colour: number): number => blueOf(colour) - (redOf(colour) + greenOf(colour) >> 1);
  const floorU = u(floor);
  const floorV = v(floor);
  const spanU = u(wall) - floorU;
  const spanV = v(wall) - floorV;
  const square = spanU ** 2 + spanV ** 2 || 1;
  const amounts = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) {
    const offU = u(colours[at]) - floorU;
    const offV = v(colours[at]) - floorV;
    const mix = Math.max(0, Math.min(PUREST_WALL, (offU * spanU + offV * spanV) / square));
    amounts[at] = Math.min(
      255,
      Math.max(Math.abs(offU - mix * spanU), Math.abs(offV - mix * spanV)),
    );
  }
  return amounts;
}
