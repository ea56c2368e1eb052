/** A picture as shades, from 0 for what looks most like a wall to 255 for the floor. @module */
import { blueOf, colourDistance, greenOf, greyOf, onWhite, redOf } from "./colours.ts";
import type { Picture, Shades } from "./picture.ts";

/** Two colours are clearly different where a channel, or their shade, differs by this much. */
const CLEARLY = 64;

/** Walls cover at least this share of a picture. */
const LEAST_WALL_SHARE = 0.05;

/**
 * The brightness of a colour. It is halfway between its grey and its strongest channel, so that a
 * red or blue pen on a black-and-white maze does not count as a wall.
 */
function shadeOf(colour: number): number {
  return (greyOf(colour) + Math.max(redOf(colour), greenOf(colour), blueOf(colour)) + 1) >> 1;
}

/** With `spare`, the shades lie so many bytes into their buffer. */
export async function shadesOf(picture: Picture, spare = 0): Promise<Shades> {
  const { width, height } = picture;
  const pixels = new Uint8Array(spare + width * height).subarray(spare);
  const counts = new Map<number, number>();
  const fill = (shade: (colour: number) => number): void | Promise<void> => {
    const known = new KnownShades(shade);
    return picture.scan((colours, first, step) => {
      known.copy(colours, pixels, first, step);
      // Odd intervals, so that the rows and columns of a lattice are sampled alike.
      if (Math.floor(first / width) % (height >> 7 | 1) !== 0) return;
      for (let x = 0; x < colours.length; x += width >> 7 | 1) {
        const rough = (onWhite(colours[x]) | 0x0f0f0f) >>> 0;
        counts.set(rough, (counts.get(rough) ?? 0) + 1);
      }
    });
  };
  await fill(shadeOf);
  const pale = paleWalls(counts);
  if (pale) {
    await fill((colour) => Math.min(255, 255 * colourDistance(colour, pale.wall) / pale.contrast));
  }
  return { width, height, pixels };
}

/** Remembers the shades of recent colours. A maze has few, so it nearly always knows. */
class KnownShades {
  readonly #colours = new Int32Array(256);
  readonly #shades = new Uint8Array(256);
  readonly #shade: (colour: number) => number;

  constructor(shade: (colour: number) => number) {
    this.#shade = shade;
    this.#shades.fill(shade(onWhite(0)));
  }

  copy(row: Uint32Array, pixels: Uint8Array, first: number, step: number): void {
    let x = this.#copyKnown(row, 0, pixels, first, step);
    while (x < row.length) {
      this.#colours[slotOf(row[x])] = row[x];
      this.#shades[slotOf(row[x])] = this.#shade(onWhite(row[x]));
      x = this.#copyKnown(row, x, pixels, first, step);
    }
  }

  /** Returns the place of the first colour that it does not know. A loop with no call in it is twice as fast. */
  #copyKnown(
    row: Uint32Array,
    from: number,
    pixels: Uint8Array,
    first: number,
    step: number,
  ): number {
    const colours = this.#colours;
    const shades = this.#shades;
    let at = first + from * step | 0;
    let x = from | 0;
    for (; x < row.length; x++) {
      const colour = row[x] | 0;
      const slot = slotOf(colour);
      if (colours[slot] !== colour) break;
      pixels[at] = shades[slot];
      at = at + step | 0;
    }
    return x;
  }
}

function slotOf(colour: number): number {
  return Math.imul(colour, 0x1e3779b1) >>> 24;
}

/** The colour of walls that differ from the floor in hue alone, as yellow does from white. */
function paleWalls(counts: Map<number, number>): { wall: number; contrast: number } | undefined {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const common = [...counts].filter(([, count]) => count >= LEAST_WALL_SHARE * total)
    .sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  if (common.length < 2) return undefined;
  const [wall, floor] = common.slice(0, 2).sort((a, b) => greyOf(a) - greyOf(b));
  const hasInk = common.some((colour) => shadeOf(floor) - shadeOf(colour) >= CLEARLY);
  const contrast = colourDistance(wall, floor);
  return !hasInk && contrast >= CLEARLY ? { wall, contrast } : undefined;
}
