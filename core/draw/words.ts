/** Words as outlines to fill with rooms. @module */
import { colourOf, redOf } from "../image/colours.ts";
import { drawLines, fillBox, fillOutlines } from "../image/pen.ts";
import { type Box, boxAround, type Pixels, type Shades, type Spot } from "../image/picture.ts";
import { maskOf } from "../image/pieces.ts";
import { quoted } from "../messages/wording.ts";
import type { Plan } from "../rooms/layout.ts";
import { type Outline, outlineOfMask } from "../rooms/shapes.ts";
import { type GridName, PITCHES, tilingOf } from "../rooms/tiling.ts";
import { hasRightToLeft } from "./direction.ts";
import { glyphOutlines, letterOutlines, type Typeface } from "./lettering.ts";

const INK = colourOf(255, 0, 0);

/** Strokes are made wider by this share of the letters' size, to hold rooms. */
const FATTENING = 0.07;

/** A letter that is fewer rooms high than this cannot be read. */
const LOWEST_LETTER = 6;

/** With so many rooms across each letter, that need not be measured. */
const AMPLE = 8;

/** Throws a `RangeError` for a text that is empty, too long, or too long for the plan's size. */
export function textOutline(typeface: Typeface, given: string, plan: Plan): Outline {
  const text = given.normalize();
  if (text.trim() === "" || text.length > 60) {
    throw new RangeError(`The text is ${quoted(text)}, expected a word of 1 to 60 letters`);
  }
  const lines = text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  const longest = Math.max(...lines.map(({ length }) => length));
  if (plan.rows || plan.columns < AMPLE * longest) checkSize(typeface, lines, plan);
  const isOneLetter = lettersIn(lines.join("")).length === 1;
  return isOneLetter ? plainOutline(typeface, lines[0]) : wordOutline(typeface, lines, plan);
}

function checkSize(typeface: Typeface, lines: string[], plan: Plan): void {
  const aspects = lines.map((line) => plainOutline(typeface, line).aspect);
  const columns = Math.ceil(LOWEST_LETTER / Math.min(...aspects));
  const rows = lines.length === 1 ? LOWEST_LETTER : lines.length * (LOWEST_LETTER + 2 * GAP + 1);
  if (plan.columns >= columns && (plan.rows ?? Infinity) >= rows) return;
  const text = quoted(lines.join(" "));
  throw new RangeError(
    `Cannot make a puzzle: the size is too small for ${text}, which needs ${columns}x${rows} rooms or more`,
  );
}

/** A line of text as it is set in print. It serves for one letter, which has nothing to stand apart from. */
function plainOutline(typeface: Typeface, text: string): Outline {
  const size = 120;
  const spacing = 0.09;
  const width = Math.ceil(size * (typeface.widthOf(text) + spacing * text.length + 1));
  const picture = { width, height: 2 * size, colours: new Uint32Array(width * 2 * size) };
  const place = { x: size / 2, y: 1.4 * size, text, size, anchor: 0 };
  drawFat(picture, letterOutlines(typeface, place, spacing), FATTENING * size);
  return outlineOfMask(inkOf(picture));
}

function drawFat(picture: Pixels, outlines: Spot[][], fattening: number): void {
  fillOutlines(picture, outlines, INK);
  drawLines(picture, outlines.map((outline) => [...outline, outline[0]]), fattening, INK);
}

function isInk(colour: number): boolean {
  return redOf(colour) > 127;
}

function inkOf(picture: Pixels): Shades {
  return maskOf(picture, (at) => isInk(picture.colours[at]));
}

/** What is seen as one letter, at a size of 1 with its baseline at 0. The box takes in the fattening. */
interface Letter {
  outlines: Spot[][];
  box: Box;
}

const BLANK: Letter = { outlines: [], box: { x: 0, y: 0, width: 0.15, height: 0 } };

export function lettersIn(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function letterOf(outlines: Spot[][]): Letter {
  return outlines.length === 0
    ? BLANK
    : { outlines, box: boxAround(outlines.flat(), FATTENING / 2) };
}

/** The letters of a line, as they stand from the left. */
function lettersOf(typeface: Typeface, line: string): Letter[] {
  if (hasRightToLeft(line)) return joinedPieces(typeface, line).map(letterOf);
  const place = { x: 0, y: 0, size: 1, anchor: 0 };
  return lettersIn(line).map((text) => letterOf(letterOutlines(typeface, { ...place, text })));
}

/** Glyphs that are nearer than this share of their size touch. */
const TOUCHING = 0.005;

/** Arabic letters change their shapes to join, so glyphs that touch or overlap stay one piece. */
function joinedPieces(typeface: Typeface, line: string): Spot[][][] {
  const pieces: Spot[][][] = [];
  let right = -Infinity;
  for (const placed of typeface.lineOf(line).glyphs) {
    const outlines = glyphOutlines(typeface, placed, { x: placed.left, y: 0 }, 1);
    if (outlines.length === 0) {
      pieces.push([]);
      continue;
    }
    const { x, width } = boxAround(outlines.flat(), 0);
    if (x > right + TOUCHING) pieces.push([]);
    pieces.at(-1)!.push(...outlines);
    right = Math.max(right, x + width);
  }
  return pieces;
}

/** The rooms between two letters, and between a letter and its underline. One alone would pass for a corridor. */
const GAP = 2;

/**
 * Lines of text for a puzzle of this size. The letters stand apart, each on a stem from an
 * underline, and the underlines are joined at the left. Lengths are in rooms.
 */
function wordOutline(
  typeface: Typeface,
  texts: string[],
  { grid, columns, rows }: Plan,
): Outline {
  const lines = texts.map((text) => lettersOf(typeface, text));
  const [across, down] = PITCHES[grid];
  const { width } = tilingOf(grid, columns, 2);
  const corridor = grid === "triangle" ? 2 * across : across;
  const longest = Math.max(...texts.map((text) => lettersIn(text).length));
  const gap = Math.max(Math.min(GAP * corridor, width / longest / 3), width / longest / 6);
  const indent = lines.length > 1 ? corridor + gap : 0;
  const inkWidth = (line: Letter[]): number => line.reduce((sum, { box }) => sum + box.width, 0);
  const rise = Math.max(...lines.flat().map(({ box }) => -box.y)) + FATTENING / 2;
  const drop = Math.max(...lines.flat().map(({ box }) => box.y + box.height)) - FATTENING / 2;
  const below = (GAP + 1) * down;
  const roomAbove = rows
    ? (rows * down + GAP * down) / lines.length - below - GAP * down
    : Infinity;
  const size = Math.min(
    Math.max(3, roomAbove) / (rise + drop),
    ...lines.map((line) => (width - indent - gap * (line.length - 1)) / inkWidth(line)),
  );
  const inRows = (length: number): number => down * Math.round(length / down);
  const lineHeight = inRows(size * rise) + Math.max(inRows(size * drop), below) + GAP * down;
  const height = lines.length * lineHeight - GAP * down;

  const sketch = new Sketch(width, height);
  lines.forEach((line, at) => {
    const baseline = at * lineHeight + inRows(size * rise);
    const underline = baseline + GAP * down;
    const length = size * inkWidth(line) + gap * (line.length - 1);
    const first = (width + indent - length) / 2;
    let left = first;
    for (const { outlines, box } of line) {
      const x = across * Math.round(left / across) - size * box.x;
      const y = baseline - size * FATTENING / 2;
      const place = (spot: Spot): Spot => ({ x: x + size * spot.x, y: y + size * spot.y });
      const placed = outlines.map((outline) => outline.map(place));
      sketch.letter(placed, size * FATTENING);
      const foot = sketch.footAt(baseline - down / 2, x + size * box.x, size * box.width);
      if (foot !== undefined && size * (box.y + box.height) < below) {
        const stem = across * Math.floor(foot / across);
        sketch.bar({ x: stem, y: baseline - down, width: corridor, height: below });
      }
      left += size * box.width + gap;
    }
    const start = indent > 0 ? 0 : first;
    sketch.bar({ x: start, y: underline, width: first + length - start, height: down });
    if (at > 0) {
      sketch.bar({ x: 0, y: underline - lineHeight, width: corridor, height: lineHeight });
    }
  });
  return sketch.outline();
}

/** A mask that is drawn on in rooms. */
class Sketch {
  readonly #picture: Pixels;
  readonly #zoom: number;

  constructor(across: number, down: number) {
    this.#zoom = Math.min(4, 2000 / Math.max(across, down));
    const width = Math.ceil(across * this.#zoom);
    const height = Math.ceil(down * this.#zoom);
    this.#picture = { width, height, colours: new Uint32Array(width * height) };
  }

  letter(outlines: Spot[][], fattening: number): void {
    const inPixels = outlines.map((outline) => outline.map((spot) => this.#pixel(spot)));
    drawFat(this.#picture, inPixels, fattening * this.#zoom);
  }

  bar({ x, y, width, height }: Box): void {
    fillBox(
      this.#picture,
      this.#pixel({ x, y }),
      this.#pixel({ x: x + width, y: y + height }),
      INK,
    );
  }

  /** The middle of the first stroke that crosses a level stretch. */
  footAt(y: number, left: number, length: number): number | undefined {
    const { width, colours } = this.#picture;
    const first = Math.max(0, Math.floor(left * this.#zoom));
    const row = colours.subarray(Math.floor(y * this.#zoom) * width);
    const inked = Array.from(
      row.subarray(first, Math.min(width, first + length * this.#zoom)),
      isInk,
    );
    const from = inked.indexOf(true);
    const to = [...inked, false].indexOf(false, from);
    return from < 0 ? undefined : (first + (from + to) / 2) / this.#zoom;
  }

  outline(): Outline {
    const mask = inkOf(this.#picture);
    return outlineOfMask(mask, { x: 0, y: 0, width: mask.width, height: mask.height });
  }

  #pixel({ x, y }: Spot): Spot {
    return { x: x * this.#zoom - 0.5, y: y * this.#zoom - 0.5 };
  }
}

/** With fewer rooms across than this, the gap after it included, a letter cannot be read. */
const NARROWEST_LETTER = 9;

/** The size at which each letter of a text is about so many rooms across. */
export function columnsForText(
  { widthOf }: Typeface,
  text: string,
  grid: GridName,
  roomsAcross: number,
): number {
  const letters = Math.max(...text.split("\n").map(widthOf)) / (1.15 * widthOf("E"));
  const columns = Math.max(NARROWEST_LETTER, roomsAcross) * letters / PITCHES[grid][0];
  return Math.max(12, Math.round(grid === "polar" ? 0.6 * columns : columns));
}
