/** A book's title page and its copyright page. @module */
import type { Part } from "../draw/figure.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { puzzleSubject } from "../draw/puzzle_subject.ts";
import { brokenIntoLines, GREY, shrunk, textPart, wrapped } from "../draw/type.ts";
import { carvePuzzle } from "../generate/carve_puzzle.ts";
import type { Box } from "../image/picture.ts";
import { counted } from "../messages/wording.ts";
import type { Book } from "./_pagination.ts";

export function subtitleOf({ entries, range }: Book): string {
  return `${counted(entries.length, "maze")} · ${range.name} · with answers`;
}

export function titleParts(book: Book, area: Box): Part[] {
  const { entries, title, author, widthOf } = book;
  const x = area.x + area.width / 2;
  const largest = Math.min(area.width / 8, area.height / 11);
  const { lines, size } = wrapped(title, { ...area, height: area.height / 5 }, largest, widthOf);
  const small = area.width / 30;
  const top = area.y + 0.17 * area.height - (lines.length - 1) * 0.5 * size;
  const byline = top + (lines.length - 1) * 1.15 * size + 2.6 * small;
  const below = byline + (author ? 2.4 * small : 0);
  const bottom = area.y + area.height;
  const frame = { ...area, y: below + 2 * small, height: bottom - below - 7 * small };
  const { seed } = entries[0].recipe;
  const graph = carvePuzzle({
    grid: "polar",
    columns: 9,
    algorithm: "backtracker",
    seed,
    braid: 0,
  });
  const icons = entries[0].story?.icons;
  const hasIcons = Boolean(icons?.start && icons.goal);
  const emblem = hasIcons
    ? puzzleSubject(entries[0].graph, entries[0].route, { ...entries[0], icons })
    : puzzleSubject(graph, graph.shortestRoute());
  const advice = hasIcons
    ? "Draw a line from one picture to the other. Do not cross a wall!"
    : "Go in at one arrow. Find the way to the other, or to the dot.";
  return [
    ...lines.map((line, at) => textPart(line, { x, y: top + 1.15 * size * at }, size)),
    ...author
      ? [textPart(author, { x, y: byline }, shrunk(1.4 * small, author, area.width, widthOf))]
      : [],
    textPart(subtitleOf(book), { x, y: below }, small, 0.5, GREY),
    fitted(emblem, frame, { mono: true }, FINEST_LINE),
    textPart(advice, { x, y: bottom - 2 * small }, 0.8 * small, 0.5, GREY),
  ];
}

const ICON_CREDIT = "Icons: Material Design Icons by Pictogrammers, under the Apache License 2.0.";

/** Small print, at the foot of the page. */
export function copyrightParts(book: Book, area: Box): Part[] {
  const { title, author, copyright = "", entries, widthOf } = book;
  const hasOurIcons = entries.some(({ story }) =>
    story?.icons.start?.isPlain || story?.icons.goal?.isPlain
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
