/** How much each pixel differs from the floor round it, whatever the light and the colours. @module */
import { OFFSETS } from "../grid/grid.ts";
import { twoGroups } from "../image/histogram.ts";
import type { Pixels, Shades, Size } from "../image/picture.ts";

export interface Ink {
  /** 0 for the floor's own colour, up to 255. */
  amounts: Shades;
  /** More than this is wall. */
  threshold: number;
  /** From 0 to 1: how clearly the pixels fall into two groups. */
  clarity: number;
}

/** The floor's colour is measured in so many blocks along the picture. */
const BLOCKS = 24;

/** A shadow leaves the floor at least this share of its usual brightness. Darker is ink. */
const DEEPEST_SHADOW = 0.45;

/** A wall's faint edge counts as wall, since a leak is worse than a narrow corridor. */
const WALL_FROM = 0.4;
const SURELY_WALL = 100;

/** Below this, ink is a JPEG's noise. */
const FAINTEST_WALL = 20;

/** On a floor darker than this, differences are not magnified. */
export const DARKEST_FLOOR = 32;

/** At least this share of a block is floor, and this share of the blocks is no brighter than the usual floor. */
const LEAST_FLOOR = 0.15;
const USUAL_FLOOR = 0.6;

export function inkOf({ width, height, colours }: Pixels, lightWalls: boolean): Ink {
  const pixels = new Uint8Array(colours.length);
  const flip = lightWalls ? 255 : 0;
  const block = Math.ceil(Math.max(width, height) / BLOCKS);
  const bytes = new Uint8Array(colours.buffer, colours.byteOffset, 4 * colours.length);
  const floors = [0, 1, 2].map((channel) =>
    floorLevels(bytes, { width, height }, channel, flip, block)
  );
  const columns = Math.ceil(width / block);
  const rows = Math.ceil(height / block);
  const levels = new Float32Array(3 * columns);
  for (let y = 0; y < height; y++) {
    const [above, below, down] = between(y, block, rows);
    for (let at = 0; at < levels.length; at++) {
      const floor = floors[at % 3];
      const column = Math.floor(at / 3);
      levels[at] = floor[above * columns + column] * (1 - down) +
        floor[below * columns + column] * down;
    }
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      const place = Math.max(0, Math.min(columns - 1, (x + 0.5) / block - 0.5));
      const left = 3 * Math.floor(place);
      const across = place - left / 3;
      const right = across > 0 ? left + 3 : left;
      let brightest = DARKEST_FLOOR;
      let most = 0;
      for (let channel = 0; channel < 3; channel++) {
        const level = levels[left + channel] +
          across * (levels[right + channel] - levels[left + channel]);
        brightest = Math.max(brightest, level);
        most = Math.max(most, level - (bytes[4 * at + channel] ^ flip));
      }
      pixels[at] = 255 * most / brightest;
    }
  }
  const { low, high, clarity } = twoGroups(pixels);
  const threshold = Math.max(
    FAINTEST_WALL,
    Math.min(low + WALL_FROM * (high - low), low + SURELY_WALL),
  );
  return { amounts: { width, height, pixels }, threshold, clarity };
}

/** The two blocks whose centres a place lies between, and how far it is towards the second. */
function between(at: number, block: number, count: number): [number, number, number] {
  const place = Math.max(0, Math.min(count - 1, (at + 0.5) / block - 0.5));
  return [Math.floor(place), Math.ceil(place), place % 1];
}

/** For each block, the floor's level in one channel: a bright value there, with dark patches closed over. */
function floorLevels(
  bytes: Uint8Array,
  { width, height }: Size,
  channel: number,
  flip: number,
  block: number,
): Float32Array {
  const columns = Math.ceil(width / block);
  const rows = Math.ceil(height / block);
  const step = 1 + (block >> 4) | 1;
  const counts = new Uint32Array(256);
  const bright = new Float32Array(columns * rows).map((_, at) => {
    const left = at % columns * block;
    const top = Math.floor(at / columns) * block;
    let total = 0;
    let level = 255;
    counts.fill(0);
    for (let y = top; y < Math.min(height, top + block); y += step) {
      for (let x = left; x < Math.min(width, left + block); x += step) {
        total++;
        counts[bytes[4 * (y * width + x) + channel] ^ flip]++;
      }
    }
    for (let seen = counts[level]; seen < LEAST_FLOOR * total; seen += counts[level]) level--;
    return level;
  });
  const filtered = (levels: Float32Array, pick: (a: number, b: number) => number): Float32Array =>
    levels.map((level, at) => {
      for (const [right, down] of OFFSETS) {
        const x = at % columns + right;
        const y = Math.floor(at / columns) + down;
        if (x >= 0 && x < columns && y >= 0 && y < rows) {
          level = pick(level, levels[y * columns + x]);
        }
      }
      return level;
    });
  const closed = filtered(filtered(bright, Math.max), Math.min);
  const usual = closed.toSorted()[Math.floor(USUAL_FLOOR * closed.length)];
  return closed.map((level) => level < DEEPEST_SHADOW * usual ? usual : level);
}
