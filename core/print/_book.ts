/** Laying out a book: its front pages, the puzzles, and their keys. @module */
import type { Part } from "../draw/figure.ts";
import { corridorIn, FINEST_LINE, fitted } from "../draw/page.ts";
import { INCH } from "../draw/paper.ts";
import { GREY, textPart } from "../draw/type.ts";
import type { Box } from "../image/picture.ts";
import { keyTo, NARROWEST, puzzleOn } from "./_entry.ts";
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
import { HINT_HEIGHT, weaveFootnote, weaveHintParts } from "./_weave_hint.ts";
import { levelOf } from "./levels.ts";

/** What a page may use. A thick book hides more of it in the binding, which is on the left of an odd page. */
function usable({ page, contents }: Pagination, number: number): Box {
  const pages = contents.length;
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
  const { kind, nth } = book.pagination.contents[number - 1];
  const area = usable(book.pagination, number);
  if (kind === "blank") return [];
  if (kind === "title") return titleParts(book, area);
  if (kind === "copyright") return copyrightParts(book, area);
  if (kind === "front" || kind === "back") {
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    return [
      textPart(`Your own ${kind} page ${nth + 1} goes here`, middle, area.width / 24, 0.5, GREY),
    ];
  }
  const isOdd = number % 2 === 1;
  const y = area.y + area.height - 2;
  // As shares of the width. An odd page lies on the right, and so does its outer edge.
  const outerEdge = isOdd ? 1 : 0;
  const innerEdge = 1 - outerEdge;
  const outer = { x: area.x + outerEdge * area.width, y };
  const folio = textPart(String(number), outer, 10, outerEdge, GREY);
  if (kind === "keys") return [...keyParts(book, area, nth), folio];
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
  const firstWeave = entries.findIndex(({ graph }) => graph.grid === "weave");
  return framesIn(area, pagination.perPage).slice(0, entries.length - first).flatMap(
    (frame, at) => {
      const entry = entries[first + at];
      const number = first + at + 1;
      const level = range.levels ? levelOf(entry.graph.size) : "";
      const caption = entry.story?.caption?.replaceAll("{n}", String(number));
      const room = caption ? underCaption(frame) : frame;
      const subject = puzzleOn(entry);
      const needsHint = first + at === firstWeave;
      const aboveHint = { ...room, height: room.height - HINT_HEIGHT };
      const holdsHint = needsHint && corridorIn(subject, aboveHint, drawing) >= NARROWEST;
      return [
        ...headingParts(
          frame,
          `Maze ${number}`,
          level.replace(/^./, (letter) => letter.toUpperCase()),
          widthOf,
        ),
        ...caption ? [captionPart(frame, caption, widthOf)] : [],
        fitted(subject, holdsHint ? aboveHint : room, drawing, FINEST_LINE),
        ...holdsHint ? weaveHintParts(room, widthOf) : [],
        ...needsHint && !holdsHint ? [weaveFootnote(area, number, widthOf)] : [],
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
  const pages = `page${keys.size > 1 ? "s" : ""} ${[...keys].join(" and ")}`;
  return `Answer${ends[1] > ends[0] ? "s" : ""} on ${pages}`;
}
