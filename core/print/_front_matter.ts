/** A book's title page and its copyright page. @module */
import type { Part } from "../draw/figure.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { puzzleSubject } from "../draw/puzzle_subject.ts";
import { brokenIntoLines, GREY, shrunk, textPart, wrapped } from "../draw/type.ts";
import { carvePuzzle } from "../generate/carve_puzzle.ts";
import type { Box } from "../image/picture.ts";
import { placeNamed } from "../rooms/places.ts";
import { adviceOf, summaryOf } from "./_claims.ts";
import { blockOf, blockParts } from "./_cover_kit.ts";
import type { Book } from "./_pagination.ts";

export function titleParts(book: Book, area: Box): Part[] {
  const { entries, title, subtitle = "", author, drawing, widthOf } = book;
  const x = area.x + area.width / 2;
  const largest = Math.min(area.width / 8, area.height / 11);
  const { lines, size } = wrapped(title, { ...area, height: area.height / 5 }, largest, widthOf);
  const small = area.width / 30;
  const top = area.y + 0.17 * area.height - (lines.length - 1) * 0.5 * size;
  const underTitle = top + (lines.length - 1) * 1.15 * size + small;
  const second = blockOf(subtitle, { ...area, height: area.height / 10 }, 1.5 * small, widthOf);
  const byline = underTitle + second.height + (subtitle ? 2.4 : 1.6) * small;
  const below = byline + (author ? 2.4 * small : 0);
  const bottom = area.y + area.height;
  const frame = { ...area, y: below + 2 * small, height: bottom - below - 7 * small };
  const { seed } = entries[0].recipe;
  const graph = carvePuzzle({
    grid: "polar",
    columns: entries[0].story ? 5 : 9,
    algorithm: "backtracker",
    seed: ~seed >>> 0,
    braid: 0,
    ...entries[0].story &&
      { start: placeNamed("top", "start"), goal: placeNamed("bottom", "goal") },
  });
  // It shows how a maze is solved, and is none of the book's.
  const emblem = puzzleSubject(graph, graph.shortestRoute(), { icons: entries[0].story?.icons });
  const advice = adviceOf(book);
  return [
    ...lines.map((line, at) => textPart(line, { x, y: top + 1.15 * size * at }, size)),
    ...blockParts(second, { x, y: underTitle }, [0, 0, 0]),
    ...author
      ? [textPart(author, { x, y: byline }, shrunk(1.4 * small, author, area.width, widthOf))]
      : [],
    textPart(summaryOf(book), { x, y: below }, small, 0.5, GREY),
    fitted(emblem, frame, { ...drawing, lineWidth: undefined }, FINEST_LINE),
    textPart(advice, { x, y: bottom - 2 * small }, 0.8 * small, 0.5, GREY),
  ];
}

const ICON_CREDIT = "Pictures: Fluent Emoji, © Microsoft Corporation, under the MIT License.";

/** Small print, at the foot of the page. */
export function copyrightParts(book: Book, area: Box): Part[] {
  const { title, author, copyright = "", entries, widthOf } = book;
  const hasOurIcons = entries.some(({ story }) =>
    story?.icons.start?.lineArt || story?.icons.goal?.lineArt
  );
  const paragraphs = [
    title,
    author ?? [],
    "",
    copyright.split(/\r?\n/),
    hasOurIcons ? ["", ICON_CREDIT] : [],
  ].flat();
  const lines = paragraphs.flatMap((text) => brokenIntoLines(text, area.width / 9, widthOf));
  const size = Math.min(9, area.height / lines.length / 1.5);
  return lines.flatMap((line, at) => {
    const y = area.y + area.height - 1.5 * size * (lines.length - at);
    return line
      ? [textPart(line, { x: area.x, y }, shrunk(size, line, area.width, widthOf), 0)]
      : [];
  });
}
