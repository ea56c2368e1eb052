/** Laying out a book: its front pages, the puzzles, and their keys. @module */
import type { EncodeOptions } from "../drawing/design.ts";
import type { Part } from "../drawing/figure.ts";
import type { Box, Size } from "../raster/picture.ts";
import { type Entry, keyTo, puzzleOn } from "./entry.ts";
import { captionPart, type Frame, framesIn, headingParts, MARGIN, underCaption } from "./frames.ts";
import { copyrightParts, titleParts } from "./front_matter.ts";
import type { Range } from "./levels.ts";
import { FINEST_LINE, fitted } from "./page.ts";
import { INCH } from "./paper.ts";
import { GREY, textPart, type WidthOf } from "./type.ts";

export const MAX_PAGES = 828;

export interface Layout {
  page: Size;
  perPage: number;
  keysPerPage: number;
  /** The pages before the first puzzle. */
  frontPages: number;
  puzzlePages: number;
  pages: number;
}

export interface Book {
  layout: Layout;
  entries: Entry[];
  range: Range;
  title: string;
  author?: string;
  copyright?: string;
  drawing: EncodeOptions;
  widthOf: WidthOf;
}

export function layoutOf(
  page: Size,
  count: number,
  perPage: number,
  keysPerPage = 4,
  frontPages = 1,
): Layout {
  const puzzlePages = Math.ceil(count / perPage);
  const pages = frontPages + puzzlePages + Math.ceil(count / keysPerPage);
  return { page, perPage, keysPerPage, frontPages, puzzlePages, pages };
}

/** The page of the puzzle with this index, and that of its key, counting from 1. */
export function pagesOf(
  { perPage, keysPerPage, frontPages, puzzlePages }: Layout,
  index: number,
): { page: number; keyPage: number } {
  return {
    page: 1 + frontPages + Math.floor(index / perPage),
    keyPage: 1 + frontPages + puzzlePages + Math.floor(index / keysPerPage),
  };
}

/** What a page may use. A thick book hides more of it in the binding, which is on the left of an odd page. */
function usable({ page, pages }: Layout, number: number): Box {
  const gutter = INCH *
    (0.1 + (pages > 700 ? 0.875 : pages > 500 ? 0.75 : pages > 300 ? 0.625 : 0.55));
  return {
    x: number % 2 === 1 ? gutter : MARGIN,
    y: MARGIN,
    width: page.width - gutter - MARGIN,
    height: page.height - 2 * MARGIN,
  };
}

/** The frames for so many mazes on a page. */
export function framesOf(layout: Layout, number: number, count: number): Frame[] {
  return framesIn(usable(layout, number), count);
}

/** Pages count from 1. */
export function bookPage(book: Book, number: number): Part[] {
  const { frontPages, puzzlePages } = book.layout;
  const area = usable(book.layout, number);
  if (number === 1) return titleParts(book, area);
  if (number <= frontPages) return copyrightParts(book, area);
  const nth = number - frontPages - 1;
  const isOdd = number % 2 === 1;
  const y = area.y + area.height - 2;
  const folio = textPart(String(number), { x: area.x + +isOdd * area.width, y }, 10, +isOdd, GREY);
  if (nth >= puzzlePages) return [...keyParts(book, area, nth - puzzlePages), folio];
  const inner = { x: area.x + +!isOdd * area.width, y };
  return [
    ...puzzleParts(book, area, nth),
    folio,
    textPart(pointerToKeys(book, nth), inner, 8, +!isOdd, GREY),
  ];
}

function puzzleParts(
  { layout, entries, range, drawing, widthOf }: Book,
  area: Box,
  nth: number,
): Part[] {
  const first = nth * layout.perPage;
  return framesIn(area, layout.perPage).slice(0, entries.length - first).flatMap((frame, at) => {
    const entry = entries[first + at];
    const number = first + at + 1;
    const level = range.levels?.[Math.floor((number - 1) * range.levels.length / entries.length)] ??
      "";
    const caption = entry.story?.caption?.replaceAll("{n}", String(number));
    return [
      ...headingParts(
        frame,
        `Maze ${number}`,
        level.replace(/^./, (letter) => letter.toUpperCase()),
        widthOf,
      ),
      ...caption ? [captionPart(frame, caption, widthOf)] : [],
      fitted(puzzleOn(entry), caption ? underCaption(frame) : frame, drawing, FINEST_LINE),
    ];
  });
}

function keyParts({ layout, entries, drawing, widthOf }: Book, area: Box, nth: number): Part[] {
  const first = nth * layout.keysPerPage;
  return framesIn(area, layout.keysPerPage).slice(0, entries.length - first).flatMap((
    frame,
    at,
  ) => [
    ...headingParts(
      frame,
      `Answer ${first + at + 1}`,
      `page ${pagesOf(layout, first + at).page}`,
      widthOf,
    ),
    fitted(keyTo(entries[first + at]), frame, { ...drawing, lineWidth: undefined }, FINEST_LINE),
  ]);
}

function pointerToKeys({ layout, entries }: Book, nth: number): string {
  const { perPage } = layout;
  const ends = [nth * perPage, Math.min((nth + 1) * perPage, entries.length) - 1];
  const keys = new Set(ends.map((index) => pagesOf(layout, index).keyPage));
  return `Answer${perPage > 1 ? "s" : ""} on page ${[...keys].join(" and ")}`;
}
