/** Laying out a book: its front pages, the puzzles, and their keys. @module */
import type { Part } from "../draw/figure.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { INCH } from "../draw/paper.ts";
import { GREY, textPart } from "../draw/type.ts";
import type { Box } from "../image/picture.ts";
import { keyTo, puzzleOn } from "./_entry.ts";
import {
  captionPart,
  type Frame,
  framesIn,
  headingParts,
  MARGIN,
  underCaption,
} from "./_frames.ts";
import { copyrightParts, titleParts } from "./_front_matter.ts";
import { type Book, pagesOf, type Pagination } from "./_pagination.ts";
import { levelOf } from "./levels.ts";

/** What a page may use. A thick book hides more of it in the binding, which is on the left of an odd page. */
function usable({ page, pages }: Pagination, number: number): Box {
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
export function framesOf(pagination: Pagination, number: number, count: number): Frame[] {
  return framesIn(usable(pagination, number), count);
}

/** Pages count from 1. */
export function bookPage(book: Book, number: number): Part[] {
  const { frontPages, puzzlePages } = book.pagination;
  const area = usable(book.pagination, number);
  if (number === 1) return titleParts(book, area);
  if (number <= frontPages) return copyrightParts(book, area);
  const nth = number - frontPages - 1;
  const isOdd = number % 2 === 1;
  const y = area.y + area.height - 2;
  // As shares of the width. An odd page lies on the right, and so does its outer edge.
  const outerEdge = isOdd ? 1 : 0;
  const innerEdge = 1 - outerEdge;
  const outer = { x: area.x + outerEdge * area.width, y };
  const folio = textPart(String(number), outer, 10, outerEdge, GREY);
  if (nth >= puzzlePages) return [...keyParts(book, area, nth - puzzlePages), folio];
  const inner = { x: area.x + innerEdge * area.width, y };
  return [
    ...puzzleParts(book, area, nth),
    folio,
    textPart(pointerToKeys(book, nth), inner, 8, innerEdge, GREY),
  ];
}

function puzzleParts(
  { pagination, entries, range, drawing, widthOf }: Book,
  area: Box,
  nth: number,
): Part[] {
  const first = nth * pagination.perPage;
  return framesIn(area, pagination.perPage).slice(0, entries.length - first).flatMap(
    (frame, at) => {
      const entry = entries[first + at];
      const number = first + at + 1;
      const level = range.levels ? levelOf(entry.graph.size) : "";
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
    },
  );
}

function keyParts({ pagination, entries, drawing, widthOf }: Book, area: Box, nth: number): Part[] {
  const first = nth * pagination.keysPerPage;
  return framesIn(area, pagination.keysPerPage).slice(0, entries.length - first).flatMap((
    frame,
    at,
  ) => [
    ...headingParts(
      frame,
      `Answer ${first + at + 1}`,
      `page ${pagesOf(pagination, first + at).page}`,
      widthOf,
    ),
    fitted(keyTo(entries[first + at]), frame, { ...drawing, lineWidth: undefined }, FINEST_LINE),
  ]);
}

function pointerToKeys({ pagination, entries }: Book, nth: number): string {
  const { perPage } = pagination;
  const ends = [nth * perPage, Math.min((nth + 1) * perPage, entries.length) - 1];
  const keys = new Set(ends.map((index) => pagesOf(pagination, index).keyPage));
  return `Answer${perPage > 1 ? "s" : ""} on page ${[...keys].join(" and ")}`;
}
