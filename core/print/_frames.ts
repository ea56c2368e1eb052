/** Several mazes on a page, each under its heading. @module */
import type { Part } from "../draw/figure.ts";
import { INCH } from "../draw/paper.ts";
import { GREY, rule, shrunk, textPart, type WidthOf } from "../draw/type.ts";
import type { Box } from "../image/picture.ts";

export const MARGIN = 0.6 * INCH;
export const FOOTER = 24;

/** The room for a maze. It has a heading of `letters` points above it. */
export interface Frame extends Box {
  letters: number;
}

export function framesIn(area: Box, count: number): Frame[] {
  const columns = count === 9 ? 3 : count >= 4 ? 2 : 1;
  const rows = count / columns;
  const gap = 16;
  const width = (area.width - gap * (columns - 1)) / columns;
  const height = (area.height - FOOTER - gap * (rows - 1)) / rows;
  const letters = Math.max(8, Math.min(width, height) / 24);
  const heading = 2.2 * letters;
  return Array.from({ length: count }, (_, at) => ({
    x: area.x + at % columns * (width + gap),
    y: area.y + Math.floor(at / columns) * (height + gap) + heading,
    width,
    height: height - heading,
    letters,
  }));
}

/** A frame's heading, with a remark at its right, and a rule. */
export function headingParts(
  frame: Frame,
  heading: string,
  aside: string,
  widthOf: WidthOf,
): Part[] {
  const { x, y, width, letters } = frame;
  const baseline = y - 1.3 * letters;
  const free = width - letters * (widthOf(heading) + 0.5);
  const size = shrunk(Math.max(7, 0.6 * letters), aside, free, widthOf);
  return [
    textPart(heading, { x, y: baseline }, letters, 0),
    ...aside ? [textPart(aside, { x: x + width, y: baseline }, size, 1, GREY)] : [],
    rule({ x, y: y - 0.8 * letters }, width),
  ];
}

/** What is left of a frame under a caption. */
export function underCaption(frame: Frame): Frame {
  const line = 1.9 * frame.letters;
  return { ...frame, y: frame.y + line, height: frame.height - line };
}

export function captionPart(
  { x, y, width, letters }: Frame,
  caption: string,
  widthOf: WidthOf,
): Part {
  const place = { x: x + width / 2, y: y + 0.9 * letters };
  return textPart(caption, place, shrunk(0.95 * letters, caption, width, widthOf));
}
