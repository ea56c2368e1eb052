/** How a maze looks on paper, as PNG and as SVG. @module */
import type { Origin } from "../grid/coordinates.ts";
import type { Size } from "../image/picture.ts";
import type { MarkerStyle } from "./figure.ts";

/**
 * The markers are from Okabe and Ito's palette for colour-blind readers. In grey, the route and the
 * markers still differ by shape: a line, a disc and a diamond.
 */
export const COLORS = {
  paper: [255, 255, 255],
  wall: [0, 0, 0],
  visited: [198, 226, 245],
  path: [230, 110, 0],
  start: [0, 114, 178],
  goal: [0, 158, 115],
};

/** How to draw a picture. */
export interface EncodeOptions {
  /** Pixels a cell. By default, enough to make the picture about 1,000 pixels across. */
  scale?: number;
  /** `blocks` (the default) fills each wall cell, and `lines` draws thin walls. */
  style?: "blocks" | "lines";
  /** Shows the `VISITED` cells. */
  visited?: boolean;
  /** How the ends are shown: by default `dots` in a maze, and `arrows` in a puzzle. */
  markers?: MarkerStyle;
  /** The width of thin walls: in points on a page, else in pixels. */
  lineWidth?: number;
  /** Uses only black and grey. */
  mono?: boolean;
  /** Fits the drawing to a page: `letter`, `a4`, `a5`, or a size such as `6x9in` or `148x210mm`. */
  page?: string;
  /** A line of text above the drawing. */
  title?: string;
  /** A smaller line below the title, such as what to do. */
  caption?: string;
  /** A picture at the start: an icon's name, or the bytes of a picture file. */
  startIcon?: string | Uint8Array;
  /** The same for the goal. */
  goalIcon?: string | Uint8Array;
  /** The pixels to an inch, which a PNG records: 200 on a page by default. */
  dpi?: number;
  /** A TrueType or OpenType font, for characters that the default one lacks. */
  font?: Uint8Array;
  /** Makes a PNG at most so many pixels across and down. It is not read back as the maze. */
  fit?: number;
  /** Draws only these cells. `x` and `y` are those of the one nearest the `origin`. */
  crop?: { x: number; y: number; width: number; height: number };
  /** Where `(0, 0)` is, for `crop`: `bottom-left` by default. */
  origin?: Origin;
  /** For `cut` and `stl`: the narrowest way between two walls, in millimetres. 10 by default. */
  corridor?: number;
  /** For `cut` and `stl`: how thick a wall is, in millimetres. 2 by default. */
  wall?: number;
  /** For `stl`: how high the walls stand on the base, in millimetres. 8 by default. */
  wallHeight?: number;
  /** For `stl`: how thick the base is, in millimetres. 2 by default. */
  base?: number;
}

export const WORKSHOP_OPTIONS = ["corridor", "wall", "wallHeight", "base"] as const;

/** The options that only a figure can honour. */
export const FIGURE_OPTIONS = [
  "markers",
  "lineWidth",
  "mono",
  "page",
  "title",
  "caption",
  "startIcon",
  "goalIcon",
  "font",
] as const;

/** Sizes, as parts of a cell. */
export const THIN_WALL = 0.25;
export const ROUTE = 0.5;

const LARGEST_SCALE = 32;

/** Pixels a cell, for a picture of about 1,000 pixels across. */
export function defaultScale({ width, height }: Size): number {
  return Math.max(1, Math.min(LARGEST_SCALE, Math.floor(1000 / Math.max(width, height))));
}

/** Below this scale there is no room for shapes, so each cell is filled. */
export const MIN_SHAPE_SCALE = 3;

/** It is 0 where a pixel must stand for several cells. */
export function pngScale(size: Size, { scale, style, fit }: EncodeOptions): number {
  if (fit) return Math.min(LARGEST_SCALE, Math.floor(fit / Math.max(size.width, size.height)));
  return scale ?? Math.max(style === "lines" ? MIN_SHAPE_SCALE : 1, defaultScale(size));
}

export function requireCount(what: string, value: number | undefined): void {
  if (value === undefined || Number.isInteger(value) && value >= 1) return;
  throw new RangeError(`The ${what} is ${value}, expected a whole number of pixels from 1 up`);
}

/** Light enough for a pencil's line to show. */
export const PASTELS: readonly number[][] = [
  [255, 224, 230],
  [255, 238, 190],
  [208, 236, 255],
  [214, 244, 208],
  [232, 222, 255],
  [255, 226, 200],
];
