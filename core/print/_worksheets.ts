/** Laying out a class's sheets, and their keys. @module */
import type { EncodeOptions } from "../draw/design.ts";
import { hasRightToLeft, isolated } from "../draw/direction.ts";
import type { Part } from "../draw/figure.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { GREY, rule, shrunk, textPart, type WidthOf } from "../draw/type.ts";
import type { Box, Size } from "../image/picture.ts";
import { type Entry, keyTo, puzzleOn } from "./_entry.ts";
import {
  captionPart,
  FOOTER,
  type Frame,
  framesIn,
  headingParts,
  MARGIN,
  underCaption,
} from "./_frames.ts";
import { filledIn, type Fillings } from "./_placeholders.ts";

export const KEYS_PER_PAGE = 4;

export interface Sheets {
  page: Size;
  /** One for each pupil. Where all have the same maze, it is the same entry. */
  entries: Entry[];
  names?: readonly string[];
  fillings: Fillings[];
  title?: string;
  drawing: EncodeOptions;
  widthOf: WidthOf;
}

function areaOf({ width, height }: Size): Box {
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** Below the name and the title: the room for the caption, and under it the maze. */
export function sheetFrame(page: Size, hasTitle: boolean): Frame {
  const area = areaOf(page);
  const letters = Math.min(area.width, area.height) / 26;
  const heading = (hasTitle ? 4.9 : 2.5) * letters;
  return { ...area, y: area.y + heading, height: area.height - heading - FOOTER / 2, letters };
}

/** A name keeps its own direction, and does not turn the sentence round it. */
function sentenceFor(text: string, fillings: Fillings): string {
  const { n, name, first } = fillings;
  if (!hasRightToLeft(text + name)) return filledIn(text, fillings);
  return filledIn(text, { n, name: isolated(name), first: isolated(first) });
}

export function sheetPage(sheets: Sheets, number: number): Part[] {
  const { page, entries, names, drawing, widthOf } = sheets;
  const entry = entries[number - 1];
  const name = names?.[number - 1];
  const fillings = sheets.fillings[number - 1];
  const area = areaOf(page);
  const frame = sheetFrame(page, Boolean(sheets.title));
  const title = sentenceFor(sheets.title ?? "", fillings);
  const titlePlace = { x: page.width / 2, y: frame.y - 0.8 * frame.letters };
  const corner = { x: area.x + area.width, y: area.y + area.height };
  return [
    ...blanks(area, frame.letters, name, widthOf),
    ...title
      ? [textPart(title, titlePlace, shrunk(1.5 * frame.letters, title, area.width, widthOf))]
      : [],
    captionPart(frame, sentenceFor(entry.story!.caption!, fillings), widthOf),
    fitted(puzzleOn(entry), underCaption(frame), drawing, FINEST_LINE),
    textPart(String(number), corner, 9, 1, GREY),
  ];
}

/** The lines for the name and the date. */
function blanks(area: Box, letters: number, name: string | undefined, widthOf: WidthOf): Part[] {
  const y = area.y + 1.2 * letters;
  const size = Math.max(8, 0.6 * letters);
  const blank = (label: string, from: number, to: number, text?: string): Part[] => {
    const left = area.x + from * area.width;
    const x = left + size * (widthOf(label) + 0.5);
    const length = area.x + to * area.width - x;
    const place = { x: x + 0.4 * size, y };
    return [
      textPart(label, { x: left, y }, size, 0, GREY),
      rule({ x, y: y + 0.35 * size }, length, GREY),
      ...text
        ? [textPart(text, place, shrunk(0.9 * letters, text, length - size, widthOf), 0)]
        : [],
    ];
  };
  return [...blank("Name", 0, 0.62, name), ...blank("Date", 0.66, 1)];
}

/** One key serves all where the maze is the same. */
export function keyCount({ entries }: Sheets): number {
  return new Set(entries).size;
}

export function keysPage(sheets: Sheets, number: number): Part[] {
  const { page, entries, names, drawing, widthOf } = sheets;
  const first = (number - 1) * KEYS_PER_PAGE;
  const isShared = keyCount(sheets) < entries.length;
  const frames = framesIn(areaOf(page), isShared ? 1 : KEYS_PER_PAGE);
  return frames.slice(0, entries.length - first).flatMap((frame, at) => [
    ...isShared
      ? headingParts(frame, `Answer 1 to ${entries.length}`, "", widthOf)
      : headingParts(frame, `Answer ${first + at + 1}`, names?.[first + at] ?? "", widthOf),
    fitted(keyTo(entries[first + at]), frame, { ...drawing, lineWidth: undefined }, FINEST_LINE),
  ]);
}
