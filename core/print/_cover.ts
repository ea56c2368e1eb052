/** A book's cover: back, spine and front on one page. @module */
import { COLORS } from "../draw/design.ts";
import { type Part, rectangle, type Rgb, type Subject } from "../draw/figure.ts";
import { type Icon, iconItems } from "../draw/icons.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { INCH } from "../draw/paper.ts";
import { puzzleSubject } from "../draw/puzzle_subject.ts";
import { shrunk, textPart, wrapped } from "../draw/type.ts";
import type { Box, Size } from "../image/picture.ts";
import { counted } from "../messages/wording.ts";
import { type Entry, puzzleOn } from "./_entry.ts";
import type { Book } from "./_pagination.ts";
import { BARCODE, BLEED, SPINE_TEXT } from "./binding.ts";

const WHITE = COLORS.paper;
const YELLOW: Rgb = [255, 209, 72];

/** Nothing that matters comes nearer than this to a cut or a fold. */
const SAFE = 0.5 * INCH;

export function coverSize({ width, height }: Size, spine: number): Size {
  return { width: 2 * (BLEED + width) + spine, height: 2 * BLEED + height };
}

export function coverParts(book: Book, spine: number, colour: Rgb = [26, 58, 102]): Part[] {
  const { page } = book.pagination;
  const back = { x: BLEED, y: BLEED, ...page };
  const front = { ...back, x: BLEED + page.width + spine };
  const barcode = {
    ...BARCODE,
    x: back.x + back.width - BARCODE.margin - BARCODE.width,
    y: back.y + back.height - BARCODE.margin - BARCODE.height,
  };
  return [
    patch({ x: 0, y: 0, ...coverSize(page, spine) }, colour),
    ...backParts(book, inset({ ...back, height: barcode.y - back.y + SAFE / 2 }, SAFE)),
    patch(inset(barcode, -2), WHITE),
    ...spineParts(book, { ...back, x: back.x + back.width, width: spine }),
    ...frontParts(book, inset(front, SAFE), colour),
  ];
}

function frontParts(book: Book, area: Box, colour: Rgb): Part[] {
  const { entries, range, title, author, widthOf } = book;
  const x = area.x + area.width / 2;
  const unit = Math.min(area.width, area.height / 1.3) / 24;
  const { lines, size } = wrapped(
    title,
    { ...area, height: area.height / 4.2 },
    3.6 * unit,
    widthOf,
  );
  const baselines = lines.map((_, at) => area.y + size * (0.95 + 1.08 * at));
  const boast = `${counted(entries.length, "maze")} · ${range.name}`.toUpperCase();
  const length = unit * (widthOf(boast) + 2.2);
  const badge = {
    x: x - length / 2,
    y: baselines.at(-1)! + 1.4 * unit,
    width: length,
    height: 2 * unit,
  };
  const top = badge.y + badge.height + 1.2 * unit;
  const bottom = area.y + area.height;
  const icons = iconsOf(entries);
  const parade = icons.length > 3 ? 3.8 * unit : 0;
  const card = { ...area, y: top, height: bottom - top - parade - (author ? 2.6 * unit : 0) };
  const showpiece = showpiecesOf(entries, 2).at(-1)!;
  const { graph, route, story } = showpiece;
  const trimmings = { ...showpiece, icons: story?.icons };
  return [
    ...lines.map((line, at) => textPart(line, { x, y: baselines[at] }, size, 0.5, WHITE)),
    patch(badge, YELLOW, unit),
    textPart(boast, { x, y: badge.y + 1.37 * unit }, unit, 0.5, colour.map((part) => part >> 1)),
    ...cardParts(card, puzzleSubject(graph, route, trimmings), unit),
    ...parade > 0
      ? [paradeOf(icons, { ...area, y: card.y + card.height + 1.2 * unit, height: 2.6 * unit })]
      : [],
    ...author
      ? [
        textPart(
          author,
          { x, y: bottom - 0.3 * unit },
          shrunk(1.3 * unit, author, area.width, widthOf),
          0.5,
          WHITE,
        ),
      ]
      : [],
  ];
}

function backParts({ entries, range, widthOf }: Book, area: Box): Part[] {
  const x = area.x + area.width / 2;
  const unit = Math.min(area.width, area.height) / 24;
  const heading = "Can you find the way?";
  const promises = [
    `${counted(entries.length, "maze")}, ${range.levels ? "" : "for "}${range.name}`,
    "They get harder as you go",
    "Every answer is at the back",
  ];
  const top = area.y + 9.4 * unit;
  const height = (area.y + area.height - top - unit) / 2;
  const width = (area.width - unit) / 2;
  return [
    textPart(
      heading,
      { x, y: area.y + 2 * unit },
      shrunk(2 * unit, heading, area.width, widthOf),
      0.5,
      YELLOW,
    ),
    ...promises.map((text, at) =>
      textPart(text, { x, y: area.y + (4.4 + 1.7 * at) * unit }, 1.05 * unit, 0.5, WHITE)
    ),
    ...showpiecesOf(entries, 4).flatMap((entry, at) => {
      const corner = { x: area.x + at % 2 * (width + unit), y: top + (at >> 1) * (height + unit) };
      return cardParts({ ...corner, width, height }, puzzleOn(entry), 0.6 * unit);
    }),
  ];
}

/** From the top down, as on English books. */
function spineParts({ pagination, title, author, widthOf }: Book, spine: Box): Part[] {
  if (pagination.pages < SPINE_TEXT.fewestPages) return [];
  const text = author ? `${title}  ·  ${author}` : title;
  // Accents and tails together span a little more than the size.
  const highest = Math.min(22, (spine.width - 2 * SPINE_TEXT.margin) / 1.3);
  const size = shrunk(highest, text, spine.height - 2 * SAFE, widthOf);
  const x = spine.x + spine.width / 2 - 0.35 * size;
  const y = spine.y + spine.height / 2;
  return [{
    x,
    y,
    scale: 1,
    items: [{ kind: "text", colour: WHITE, x: 0, y: 0, text, size, anchor: 0.5, isTurned: true }],
  }];
}

/** Up to `count` from all through the book. Those with a shape come before those without. */
function showpiecesOf(entries: Entry[], count: number): Entry[] {
  const chosen: Entry[] = [];
  for (let part = 0; part < count; part++) {
    const some = entries.slice(part * entries.length / count, (part + 1) * entries.length / count);
    const isNew = ({ shape }: Entry): boolean => !chosen.some((other) => other.shape === shape);
    const best = some.findLast((entry) => entry.shape && isNew(entry)) ?? some.at(-1);
    if (best) chosen.push(best);
  }
  return chosen;
}

function iconsOf(entries: Entry[]): Icon[] {
  const icons = entries.flatMap(({ story }) =>
    [story?.icons.start ?? [], story?.icons.goal ?? []].flat()
  );
  return [...new Set(icons)].filter(({ isPlain }) => isPlain).slice(0, 6);
}

function paradeOf(icons: Icon[], { x, y, width, height }: Box): Part {
  const items = icons.flatMap((icon, at) => {
    const centre = { x: (at + 0.5) * width / icons.length, y: height / 2 };
    return iconItems(icon, centre, height, at % 2 === 0 ? WHITE : YELLOW);
  });
  return { x, y, scale: 1, items };
}

function cardParts(card: Box, subject: Subject, padding: number): Part[] {
  return [patch(card, WHITE, padding), fitted(subject, inset(card, padding), {}, FINEST_LINE)];
}

function patch(box: Box, colour: Rgb, radius = 0): Part {
  return {
    x: 0,
    y: 0,
    scale: 1,
    items: [{ kind: "fill", colour, outlines: [rectangle(box, radius)] }],
  };
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
