/** The picture's own colours, at full size, as shares of a wall's strength. @module */
import { blueOf, greenOf, redOf } from "../image/colours.ts";
import { percentile } from "../image/histogram.ts";
import type { Pixels, Spot } from "../image/picture.ts";
import { DARKEST_FLOOR } from "./_ink.ts";
import type { View } from "./_views.ts";

/** What has this share of a wall's strength is no shadow, and no tint of the paper. */
export const SOLID_INK = 0.7;

/** A glint is lighter than this share of the floor. A lit stretch between two shadows is not. */
const WELL_LIT = 0.8;

const CHANNELS = [redOf, greenOf, blueOf];

/** Measures the picture's colours by the walls of a view. */
export class Gauge {
  readonly #picture: Pixels;
  readonly #flip: number;
  readonly #wallAmount: number;
  /** For each channel, the level of the floor where it is well lit. */
  readonly #litFloor: number[];

  /** The `floor` is some places that lie on it. */
  constructor(picture: Pixels, { ink, lightWalls }: View, floor: Spot[]) {
    this.#picture = picture;
    this.#flip = lightWalls ? 255 : 0;
    this.#wallAmount = percentile(ink.amounts.pixels, 0.5, ink.threshold) / 255;
    this.#litFloor = CHANNELS.map((channel) => {
      const levels = Uint8Array.from(floor, (spot) => channel(this.colourAt(spot)) ^ this.#flip);
      return percentile(levels, WELL_LIT);
    });
  }

  /** The picture's edge is taken to go on beyond it. */
  colourAt({ x, y }: Spot): number {
    const { width, height, colours } = this.#picture;
    const column = Math.max(0, Math.min(width - 1, Math.round(x)));
    const row = Math.max(0, Math.min(height - 1, Math.round(y)));
    return colours[row * width + column];
  }

  /** By how much a colour is darker than all of the `floors`, or lighter than all. So a shadow's edge has none. */
  strengthOf(colour: number, floors: number[]): number {
    let most = 0;
    let brightest = DARKEST_FLOOR;
    for (let at = 0; at < CHANNELS.length; at++) {
      const channel = CHANNELS[at];
      let low = 255;
      let high = 0;
      for (const floor of floors) {
        low = Math.min(low, channel(floor) ^ this.#flip);
        high = Math.max(high, channel(floor) ^ this.#flip);
      }
      const level = channel(colour) ^ this.#flip;
      most = Math.max(most, low - level, level - Math.max(high, this.#litFloor[at]));
      brightest = Math.max(brightest, high);
    }
    return most / brightest / this.#wallAmount;
  }
}
