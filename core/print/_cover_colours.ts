/** The colours of a cover: its seed's or its seller's, and letters that can be read on them. @module */
import type { Rgb } from "../draw/figure.ts";
import { quoted } from "../messages/wording.ts";

export interface CoverPalette {
  ground: Rgb;
  /** For small letters on the ground. */
  ink: Rgb;
  /** A shade of the ground on which white can be read. */
  dark: Rgb;
  /** Two colours that stand out from the ground, for large letters and for walls. */
  accents: [Rgb, Rgb];
}

export const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

/** Wheels of grounds, on which any blend of two neighbours is a good colour too. */
const BRIGHT = [
  "ff4f5e",
  "ff8a1f",
  "ffc400",
  "5ccb3c",
  "00c2a8",
  "19aef5",
  "4d7cff",
  "a35cff",
  "ff5cb8",
];

/** Each ground has its two accents. */
const DEEP = [
  ["0b1f4b", "ffd166", "ff7a59"],
  ["2d1466", "ff9ecb", "ffc46b"],
  ["5a0f45", "ffc98b", "ff8095"],
  ["7d1020", "ffe7b8", "ffb03b"],
  ["17171c", "ffd23f", "ff5d47"],
  ["0b3d26", "f4e9a8", "8fdc7a"],
  ["04474f", "ffe2b0", "5fe3d0"],
  ["0a3d80", "bff3ff", "ffd966"],
];

/** Steps of this share of a turn never come back, and leave near seeds far apart. */
const GOLDEN_STEP = (3 - Math.sqrt(5)) / 2;

/** The contrast that WCAG asks of small letters. Black or white has it on any ground. */
const LEGIBLE = 4.5;

/** Throws a `RangeError` for anything but six hexadecimal digits, with or without a `#`. */
export function coverColourOf(text: string): Rgb {
  const [, digits] = /^#?([\da-f]{6})$/i.exec(text.trim()) ?? [];
  if (digits) return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
  throw new RangeError(
    `The cover's colour is ${quoted(text)}, expected six hexadecimal digits, such as 1a3a66`,
  );
}

export function coverPaletteOf(seed: number, isBright: boolean, chosen?: Rgb): CoverPalette {
  const turn = seed * GOLDEN_STEP % 1;
  const deep = (column: number): Rgb => onWheel(DEEP.map((row) => row[column]), turn);
  const grounds = DEEP.map(([ground]) => ground);
  const ground = chosen ?? (isBright ? onWheel(BRIGHT, turn) : deep(0));
  const dark = blend(ground, [12, 8, 40], 0.8);
  const inks = isBright ? [dark, WHITE, BLACK] : [WHITE, dark, BLACK];
  const ink = inks.find((colour) => contrast(colour, ground) >= LEGIBLE)!;
  const accent = (column: number): Rgb =>
    [deep(column), onWheel(grounds, (turn + column / 3) % 1), ink]
      .find((colour) => contrast(colour, ground) >= LEGIBLE)!;
  return { ground, ink, dark, accents: [accent(1), accent(2)] };
}

function onWheel(wheel: string[], turn: number): Rgb {
  const at = Math.floor(turn * wheel.length);
  const next = wheel[(at + 1) % wheel.length];
  return blend(coverColourOf(wheel[at]), coverColourOf(next), turn * wheel.length - at);
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((level, at) => Math.round(level + share * (to[at] - level)));
}

/** WCAG's ratio, from 1 to 21. */
function contrast(one: Rgb, other: Rgb): number {
  const levels = [one, other].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function luminanceOf(colour: Rgb): number {
  const [red, green, blue] = colour.map((level) => level / 255)
    .map((level) => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
