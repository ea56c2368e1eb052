/** What the panels of a cover share: its design, plain shapes, and blocks of text. @module */
import { type Item, type Part, rectangle, type Rgb } from "../draw/figure.ts";
import { type Icon, iconItems } from "../draw/icons.ts";
import type { Typeface } from "../draw/lettering.ts";
import { INCH } from "../draw/paper.ts";
import { brokenIntoLines, textPart, type WidthOf } from "../draw/type.ts";
import type { Box, Size, Spot } from "../image/picture.ts";
import { type CoverPalette, WHITE } from "./_cover_colours.ts";
import type { Entry } from "./_entry.ts";

/** A maze that is not in the book, and pictures to stand round it. */
export interface Cast {
  showpiece: Entry;
  icons: Icon[];
}

export interface CoverDesign {
  seed: number;
  palette: CoverPalette;
  typeface: Typeface;
  blurb?: string;
  /** The seller's, in place of the front's maze. */
  picture?: Icon;
  /** Only a children's book has one. */
  cast?: Cast;
}

/** Nothing that matters comes nearer than this to a cut or a fold. */
export const SAFE = 0.45 * INCH;

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function centreOf({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Items that are in points already. */
export function partOf(...items: Item[]): Part {
  return { x: 0, y: 0, scale: 1, items };
}

export function patch(box: Box, colour: Rgb, radius = 0): Part {
  return partOf({ kind: "fill", colour, outlines: [rectangle(box, radius)] });
}

/** A twenty-fourth of the width of an upright page. Sizes on a cover are counted in it. */
export function unitOf({ width, height }: Size): number {
  return Math.min(width, height / 1.25) / 24;
}

/** The seller's picture, whole and as large as fits, in a white frame. */
export function pictureParts(picture: Icon, room: Box, unit: number): Part[] {
  const frame = 0.35 * unit;
  const inner = inset(room, frame);
  const scale = Math.min(inner.width / picture.box.width, inner.height / picture.box.height);
  const width = scale * picture.box.width;
  const height = scale * picture.box.height;
  const centre = centreOf(room);
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  return [
    patch(inset(box, -frame), WHITE, frame),
    partOf(...iconItems(picture, centre, Math.max(width, height), { mono: false })),
  ];
}

export interface TextBlock extends Size {
  lines: string[];
  size: number;
  /** From one baseline to the next, in sizes. */
  leading: number;
}

/** A text as large as fits `room`, from `largest` down, in lines of about one length. */
export function blockOf(
  text: string,
  room: Size,
  largest: number,
  widthOf: WidthOf,
  leading = 1.3,
): TextBlock {
  const paragraphs = text.trim() ? text.trim().split(/\r?\n/) : [];
  for (let size = largest;; size *= 0.95) {
    const broken = paragraphs.map((words) => brokenIntoLines(words, room.width / size, widthOf));
    const height = broken.flat().length * leading * size;
    if (height > room.height) continue;
    if (broken.flat().some((line) => size * widthOf(line) > room.width)) continue;
    const lines = paragraphs.flatMap((words, at) => balanced(words, broken[at], widthOf));
    return { lines, size, leading, height, width: size * Math.max(0, ...lines.map(widthOf)) };
  }
}

/** As many lines as `greedy` has, but as short as they can be, so that no word is left alone. */
function balanced(words: string, greedy: string[], widthOf: WidthOf): string[] {
  let best = greedy;
  const widest = Math.max(...greedy.map(widthOf));
  for (let width = widest; greedy.length > 1 && width > widest / 2; width *= 0.94) {
    const lines = brokenIntoLines(words, width, widthOf);
    if (lines.length > greedy.length) break;
    best = lines;
  }
  return best;
}

export function baselinesOf({ lines, size, leading }: TextBlock, top: number): number[] {
  return lines.map((_, at) => top + size * (leading * (at + 0.5) + 0.36));
}

/** `y` is the block's top. */
export function blockParts(block: TextBlock, { x, y }: Spot, colour: Rgb, anchor = 0.5): Part[] {
  return baselinesOf(block, y).flatMap((baseline, at) => {
    const line = block.lines[at];
    return line ? textPart(line, { x, y: baseline }, block.size, anchor, colour) : [];
  });
}
