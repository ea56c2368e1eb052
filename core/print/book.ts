/** Laying out a book: a title page, the puzzles, and their keys. @module */
import type { EncodeOptions } from "../drawing/design.ts";
import type { Figure, Part } from "../drawing/figure.ts";
import type { Typeface } from "../drawing/lettering.ts";
import { puzzleSubject } from "../drawing/puzzle_subject.ts";
import { carvePuzzle } from "../generators/puzzle.ts";
import type { Size, Spot } from "../raster/picture.ts";
import { counted } from "../messages/wording.ts";
import type { Entry } from "./contents.ts";
import { FINEST_LINE, fitted, textPart } from "./page.ts";
import { INCH } from "./paper.ts";

export const MAX_PAGES = 828;
export const KEYS_PER_PAGE = 4;

const MARGIN = 0.6 * INCH;
const FOOTER = 24;
const GREY = 105;

export interface Layout {
  page: Size;
  count: number;
  perPage: number;
  puzzlePages: number;
  pages: number;
}

export function layoutOf(page: Size, count: number, perPage: number): Layout {
  const puzzlePages = Math.ceil(count / perPage);
  return {
    page,
    count,
    perPage,
    puzzlePages,
    pages: 1 + puzzlePages + Math.ceil(count / KEYS_PER_PAGE),
  };
}

/** The page of the puzzle with this index, and that of its key, counting from 1. */
export function pagesOf(
  { perPage, puzzlePages }: Layout,
  index: number,
): { page: number; keyPage: number } {
  return {
    page: 2 + Math.floor(index / perPage),
    keyPage: 2 + puzzlePages + Math.floor(index / KEYS_PER_PAGE),
  };
}

/** What a page may use. A thick book hides more of it in the binding, which is on the left of an odd page. */
function usable({ page, pages }: Layout, number: number): Spot & Size {
  const gutter = INCH *
    (0.1 + (pages > 700 ? 0.875 : pages > 500 ? 0.75 : pages > 300 ? 0.625 : 0.55));
  return {
    x: number % 2 === 1 ? gutter : MARGIN,
    y: MARGIN,
    width: page.width - gutter - MARGIN,
    height: page.height - 2 * MARGIN,
  };
}

/** The frames for so many mazes on a page. Each has a heading of `letters` points above it. */
export function framesOf(
  layout: Layout,
  number: number,
  count: number,
): (Spot & Size & { letters: number })[] {
  const area = usable(layout, number);
  const columns = count === 4 ? 2 : 1;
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

export function* bookPages(
  layout: Layout,
  entries: Entry[],
  title: string,
  typeface: Typeface,
  options: EncodeOptions,
): Generator<Figure> {
  const page = (parts: Part[]): Figure => ({ ...layout.page, unit: "pt", name: title, parts });
  yield page(titleParts(layout, entries, title, typeface));
  for (let number = 2; number <= layout.pages; number++) {
    const isKey = number > 1 + layout.puzzlePages;
    const count = isKey ? KEYS_PER_PAGE : layout.perPage;
    const first = count * (number - 2 - (isKey ? layout.puzzlePages : 0));
    const area = usable(layout, number);
    const parts = framesOf(layout, number, count).slice(0, entries.length - first).flatMap(
      (frame, at) => {
        const { graph, route, level } = entries[first + at];
        const { x, y, width, letters } = frame;
        const baseline = y - 1.3 * letters;
        const aside = isKey
          ? `page ${pagesOf(layout, first + at).page}`
          : level[0].toUpperCase() + level.slice(1);
        return [
          textPart(
            `${isKey ? "Answer" : "Maze"} ${first + at + 1}`,
            { x, y: baseline },
            letters,
            0,
          ),
          textPart(aside, { x: x + width, y: baseline }, Math.max(7, 0.6 * letters), 1, GREY),
          rule({ x, y: y - 0.8 * letters }, width),
          fitted(puzzleSubject(graph, isKey ? route : undefined, isKey), frame, {
            ...options,
            lineWidth: isKey ? undefined : options.lineWidth,
            mono: true,
          }, FINEST_LINE),
        ];
      },
    );
    const foot = area.y + area.height - 2;
    const isOdd = number % 2 === 1;
    parts.push(
      textPart(String(number), { x: area.x + +isOdd * area.width, y: foot }, 10, +isOdd, GREY),
    );
    if (!isKey) {
      const keys = new Set(
        [first, Math.min(first + count, entries.length) - 1].map((index) =>
          pagesOf(layout, index).keyPage
        ),
      );
      parts.push(
        textPart(
          `Answer${count > 1 ? "s" : ""} on page ${[...keys].join(" and ")}`,
          { x: area.x + +!isOdd * area.width, y: foot },
          8,
          +!isOdd,
          GREY,
        ),
      );
    }
    yield page(parts);
  }
}

function rule({ x, y }: Spot, length: number): Part {
  return {
    x,
    y,
    scale: 1,
    items: [{
      kind: "lines",
      colour: [170, 170, 170],
      width: FINEST_LINE,
      strokes: [[{ x: 1, y: 0 }, { x: length - 1, y: 0 }]],
    }],
  };
}

function titleParts(
  layout: Layout,
  entries: Entry[],
  title: string,
  { widthOf }: Typeface,
): Part[] {
  const area = usable(layout, 1);
  const middle = area.x + area.width / 2;
  const { lines, size } = wrapped(title, area, widthOf);
  const levels = [...new Set([entries[0].level, entries.at(-1)!.level])];
  const small = area.width / 30;
  const top = area.y + 0.17 * area.height - (lines.length - 1) * 0.5 * size;
  const below = top + (lines.length - 1) * 1.15 * size + 2.6 * small;
  const emblem = carvePuzzle({
    grid: "polar",
    columns: 9,
    algorithm: "backtracker",
    seed: entries[0].recipe.seed,
    braid: 0,
  });
  const frame = { ...area, y: below + 2 * small, height: area.y + area.height - below - 7 * small };
  return [
    ...lines.map((line, at) => textPart(line, { x: middle, y: top + 1.15 * size * at }, size)),
    textPart(
      `${counted(entries.length, "maze")} · ${levels.join(" to ")} · with answers`,
      { x: middle, y: below },
      small,
      0.5,
      GREY,
    ),
    fitted(puzzleSubject(emblem, emblem.shortestRoute()), frame, { mono: true }, FINEST_LINE),
    textPart(
      "Go in at one arrow. Find the way to the other, or to the dot.",
      { x: middle, y: area.y + area.height - 2 * small },
      0.8 * small,
      0.5,
      GREY,
    ),
  ];
}

/** The title in up to three lines, as large as fits. */
function wrapped(
  title: string,
  { width, height }: Size,
  widthOf: Typeface["widthOf"],
): { lines: string[]; size: number } {
  for (let size = Math.min(width / 8, height / 11);; size *= 0.92) {
    const lines: string[] = [];
    for (const word of title.trim().split(/ +/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && size * widthOf(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    if (
      lines.length <= 3 && lines.length * size <= height / 5 &&
      lines.every((line) => size * widthOf(line) <= width)
    ) return { lines, size };
  }
}
