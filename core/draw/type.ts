/** Setting text and rules on a page. @module */
import type { Size, Spot } from "../image/picture.ts";
import { directionMark } from "./direction.ts";
import type { Part, Rgb } from "./figure.ts";

export const GREY: Rgb = [105, 105, 105];

/** The width of a text at a size of 1. */
export type WidthOf = (text: string) => number;

export function textPart(
  text: string,
  { x, y }: Spot,
  size: number,
  anchor = 0.5,
  colour: Rgb = [0, 0, 0],
): Part {
  return { x, y, scale: 1, items: [{ kind: "text", colour, x: 0, y: 0, text, size, anchor }] };
}

/** `size`, or less if the text would then be wider than `width`. */
export function shrunk(size: number, text: string, width: number, widthOf: WidthOf): number {
  return Math.min(size, width / widthOf(text));
}

export function rule({ x, y }: Spot, length: number, colour: Rgb = [170, 170, 170]): Part {
  const strokes = [[{ x: 1, y: 0 }, { x: length - 1, y: 0 }]];
  return { x, y, scale: 1, items: [{ kind: "lines", colour, width: 0.75, strokes }] };
}

/** As many words on each line as fit `width`, which is in sizes. All lines keep the text's direction. */
export function brokenIntoLines(text: string, width: number, widthOf: WidthOf): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/ +/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const mark = directionMark(text);
  return lines.map((line) => mark + line);
}

/** A title in up to three lines, as large as fits, from `largest` down. */
export function wrapped(
  title: string,
  { width, height }: Size,
  largest: number,
  widthOf: WidthOf,
): { lines: string[]; size: number } {
  for (let size = largest;; size *= 0.92) {
    const lines = brokenIntoLines(title, width / size, widthOf);
    const isNarrow = lines.every((line) => size * widthOf(line) <= width);
    if (isNarrow && lines.length <= 3 && lines.length * size <= height) return { lines, size };
  }
}
