/** The ways to see walls in a picture. Each rests on some assumptions, which count against it. @module */
import { percentile } from "../image/histogram.ts";
import type { Box, Pixels, Shades, Spot } from "../image/picture.ts";
import { areaOf, maskAbove, maskOf } from "../image/pieces.ts";
import { reduced } from "../image/resize.ts";
import { type Ink, inkOf } from "./_ink.ts";
import { hasLightWalls } from "./_polarity.ts";
import { evenlyLit, findSheet, paperOf } from "./_sheet.ts";
import { type Corridors, corridorsOf } from "./_walls.ts";
import { withoutThinLines } from "./_widths.ts";

export type Assumption =
  /** The picture is a photo: only a part of it counts, and nothing wide is a wall. */
  | "sheet"
  /** Only the paper counts, and not what is written on the table round it. */
  | "paper"
  /** A gap that is narrow for a corridor, but wide for the pen, is a door. */
  | "narrow"
  /** The walls are what looks like the floor. */
  | "contrary"
  /** Pale ink is ruled lines or shading. */
  | "strong"
  /** Thin lines are a grid, a frame or a sketch. */
  | "thick"
  /** The picture's edge is the outer wall. */
  | "edge";

export interface View {
  assumes: Assumption[];
  /** `picture` is this part of the original, `factor` times smaller. */
  part: Box;
  factor: number;
  picture: Pixels;
  lightWalls: boolean;
  ink: Ink;
  walls: Shades;
  widths: Corridors;
  /** Whether its lines are too fine for this copy, and yet not worth a finer one. */
  isCoarse?: boolean;
}

/** The work is done on a copy of about this many pixels, unless its corridors or walls are then too fine. */
const WORKING_PIXELS = 8e5;
const MOST_WORKING_PIXELS = 9e6;
const NARROWEST_HALF = 4.5;
const THINNEST_WALL = 1.5;

/** A finer copy takes long. It is made if walls fill so much of the part, and are under so many half-widths thick. */
const LEAST_FILLED = 0.35;
const THICKEST_WALL = 4;

/** A corridor is never wider than half the picture. */
const WIDEST_HALF = 1 / 4;

/** The strength of a wall is what this share of the ink is below. Strong ink has so much of that strength. */
const WALL_STRENGTH = 0.95;
const STRONG_FROM = 0.62;

/** A view that keeps more than this share of another's walls differs from it only at their soft edges. */
const SAME_WALLS = 0.995;

/** A pen that is so thick leaves no gap by accident that is half as wide as itself. */
const FELT_PEN = { pixels: 10, halves: 0.4 };

type Variant = [Assumption, () => View | undefined];

export class Viewer {
  readonly #original: Pixels;
  readonly #whole: Box;
  readonly #factor: number;
  readonly #copy: Pixels;
  /** Whether the walls of the whole picture look like its light parts. */
  readonly seemsLight: boolean;

  constructor(original: Pixels) {
    this.#original = original;
    this.#whole = { x: 0, y: 0, width: original.width, height: original.height };
    this.#factor = factorFor(this.#whole, WORKING_PIXELS);
    this.#copy = reduced(original, this.#factor, this.#whole);
    this.seemsLight = hasLightWalls(this.#copy);
  }

  whole(lightWalls: boolean): View {
    const assumes: Assumption[] = lightWalls === this.seemsLight ? [] : ["contrary"];
    const pictureAt = (factor: number): Pixels =>
      factor === this.#factor ? this.#copy : reduced(this.#original, factor, this.#whole);
    return { ...viewOf(this.#whole, pictureAt, lightWalls), assumes };
  }

  /** The sheet holds the `ends` too. Its polarity is judged by itself. */
  sheet(lightWalls: boolean, ends: Spot[]): View | undefined {
    const found = findSheet(this.#copy, lightWalls);
    if (!found) return undefined;
    const part = this.#partAround(found, ends);
    const pictureAt = (factor: number): Pixels =>
      evenlyLit(reduced(this.#original, factor, part), lightWalls);
    const view = viewOf(part, pictureAt, lightWalls);
    const isContrary = hasLightWalls(view.picture) !== lightWalls;
    return { ...view, assumes: isContrary ? ["sheet", "contrary"] : ["sheet"] };
  }

  /** A view of a sheet, without the walls that lie beyond the paper. */
  onPaper(view: View): View | undefined {
    const { part, factor, lightWalls, walls } = view;
    const paper = paperOf(reduced(this.#original, factor, part), lightWalls);
    const within = maskOf(walls, (at) => walls.pixels[at] === 1 && paper.pixels[at] === 1);
    return withWalls(view, "paper", within);
  }

  /** The same view with one more assumption, for each that would change it. */
  variantsOf(view: View): Variant[] {
    const { ink: { amounts, threshold }, walls, widths, assumes } = view;
    const also = (assumption: Assumption): View => ({ ...view, assumes: [...assumes, assumption] });
    const strong = (): Shades => {
      const least = STRONG_FROM * percentile(amounts.pixels, WALL_STRENGTH, threshold);
      return maskAbove(walls, amounts.pixels, least);
    };
    return [
      ["edge", () => meetsEdges(walls) ? also("edge") : undefined],
      ["strong", () => withWalls(view, "strong", strong())],
      ["thick", () => withWalls(view, "thick", withoutThinLines(walls))],
      ["paper", () => assumes.includes("sheet") ? this.onPaper(view) : undefined],
      ["narrow", () => isFeltPen(widths) ? also("narrow") : undefined],
    ];
  }

  /** A box of the copy as whole pixels of the original, within it. */
  #partAround({ x, y, width, height }: Box, ends: Spot[]): Box {
    const span = (from: number, length: number, axis: "x" | "y", most: number): number[] => {
      const places = [from * this.#factor, (from + length) * this.#factor];
      places.push(...ends.map((end) => end[axis]));
      const first = Math.max(0, Math.floor(Math.min(...places)));
      return [first, Math.min(most, Math.ceil(Math.max(...places)) + 1) - first];
    };
    const [left, across] = span(x, width, "x", this.#whole.width);
    const [top, down] = span(y, height, "y", this.#whole.height);
    return { x: left, y: top, width: across, height: down };
  }
}

function factorFor({ width, height }: Box, pixels: number): number {
  return Math.ceil(Math.sqrt(width * height / pixels));
}

function viewOf(
  part: Box,
  pictureAt: (factor: number) => Pixels,
  lightWalls: boolean,
): Omit<View, "assumes"> {
  for (let factor = factorFor(part, WORKING_PIXELS);;) {
    const picture = pictureAt(factor);
    const ink = inkOf(picture, lightWalls);
    const seen = measured(maskAbove(picture, ink.amounts.pixels, ink.threshold));
    const finer = Math.max(factorFor(part, MOST_WORKING_PIXELS), factor >> 1);
    const { half, thickness, extent } = seen.widths;
    const view = { part, factor, picture, lightWalls, ink, ...seen };
    if (half >= NARROWEST_HALF && thickness >= THINNEST_WALL || finer >= factor) return view;
    const isPromising = extent > LEAST_FILLED * Math.max(picture.width, picture.height) &&
      thickness < THICKEST_WALL * half;
    if (!isPromising) return { ...view, isCoarse: true };
    factor = finer;
  }
}

function measured(walls: Shades): Pick<View, "walls" | "widths"> {
  const widths = corridorsOf(walls);
  const widest = WIDEST_HALF * Math.min(walls.width, walls.height);
  return { walls, widths: { ...widths, half: Math.max(1, Math.min(widths.half, widest)) } };
}

function withWalls(view: View, assumption: Assumption, fewer?: Shades): View | undefined {
  return fewer && areaOf(fewer) < SAME_WALLS * areaOf(view.walls)
    ? { ...view, ...measured(fewer), assumes: [...view.assumes, assumption] }
    : undefined;
}

function isFeltPen({ half, thickness }: Corridors): boolean {
  return thickness > FELT_PEN.pixels && thickness > FELT_PEN.halves * half && thickness < half;
}

/** Walls that run into an edge make at least this share of it. */
const MEETING = 0.03;

/** Whether walls meet the picture's edge on three sides or more, as they do where that is the outer wall. */
function meetsEdges({ width, height, pixels }: Shades): boolean {
  const meets = (first: number, step: number, length: number): boolean => {
    let count = 0;
    for (let at = 0; at < length; at++) count += pixels[first + at * step];
    return count > MEETING * length;
  };
  const sides = [
    meets(0, 1, width),
    meets((height - 1) * width, 1, width),
    meets(0, width, height),
    meets(width - 1, width, height),
  ];
  return sides.filter(Boolean).length >= 3;
}
