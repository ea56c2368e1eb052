/** A book's cover: back, spine and front on one page. @module */
import type { Part } from "../draw/figure.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import { shrunk } from "../draw/type.ts";
import type { Box, Size } from "../image/picture.ts";
import { headlineOf, usualBlurb } from "./_claims.ts";
import { boldFront } from "./_cover_bold.ts";
import { brightFront, stickerOf } from "./_cover_bright.ts";
import { WHITE } from "./_cover_colours.ts";
import {
  blockOf,
  blockParts,
  centreOf,
  type CoverDesign,
  inset,
  partOf,
  patch,
  SAFE,
  unitOf,
} from "./_cover_kit.ts";
import { type Entry, puzzleOn } from "./_entry.ts";
import type { Book } from "./_pagination.ts";
import { BARCODE, BLEED, SPINE_TEXT } from "./binding.ts";

export function coverSize({ width, height }: Size, spine: number): Size {
  return { width: 2 * (BLEED + width) + spine, height: 2 * BLEED + height };
}

export function coverParts(book: Book, design: CoverDesign, spine: number): Part[] {
  const { page } = book.pagination;
  const { cast, palette: { ground } } = design;
  const whole = { x: 0, y: 0, ...coverSize(page, spine) };
  const back = { x: BLEED, y: BLEED, ...page };
  const front = { ...back, x: BLEED + page.width + spine };
  return [
    patch(whole, ground),
    ...cast ? brightFront(book, design, cast, front) : boldFront(book, design, front),
    // It hides what runs past the front.
    patch({ ...inset(whole, -BLEED), width: BLEED + front.x }, ground),
    ...backParts(book, design, back),
    ...spineParts(book, design, { ...back, x: back.x + back.width, width: spine }),
  ];
}

/** A sample that is less high than this, in points, shows nothing. */
const LEAST_SAMPLE = 60;

function backParts(book: Book, design: CoverDesign, back: Box): Part[] {
  const { palette, cast, seed, blurb = usualBlurb(book) } = design;
  const barcode = {
    ...BARCODE,
    x: back.x + back.width - BARCODE.margin - BARCODE.width,
    y: back.y + back.height - BARCODE.margin - BARCODE.height,
  };
  const area = inset({ ...back, height: barcode.y - back.y + SAFE / 2 }, SAFE);
  const unit = unitOf(inset(back, SAFE));
  const { x } = centreOf(area);
  const top = area.y + 0.5 * unit;
  const headline = blockOf(
    headlineOf(seed),
    { ...area, height: 5 * unit },
    2.1 * unit,
    book.widthOf,
    1.1,
  );
  const textTop = top + headline.height + 0.8 * unit;
  const bottom = area.y + area.height;
  const room = { width: 0.92 * area.width, height: bottom - textTop };
  const letters = Math.max(9, (blurb.length > LONG_BLURB ? 0.72 : 1) * unit);
  const text = blockOf(blurb, room, letters, book.widthOf, 1.45);
  const shelfTop = textTop + text.height + 1.2 * unit;
  const shelf = { ...area, y: shelfTop, height: bottom - shelfTop };
  const corner = { ...barcode, x: area.x, width: barcode.x - area.x - unit };
  return [
    ...blockParts(headline, { x, y: top }, cast ? palette.ink : palette.accents[0]),
    ...blockParts(text, { x, y: textTop }, palette.ink),
    ...shelf.height >= LEAST_SAMPLE ? sampleParts(book, shelf, unit) : [],
    ...paradeOf(design, corner),
    patch(inset(barcode, -2), WHITE),
  ];
}

/** A blurb of more characters than this is prose, and gets smaller letters. */
const LONG_BLURB = 220;

/** Puzzles from all through the book, unsolved, and drawn as they are on its pages. */
function sampleParts({ entries, drawing }: Book, shelf: Box, unit: number): Part[] {
  const gap = 0.7 * unit;
  const isLow = shelf.height < 0.4 * shelf.width;
  const rows = entries.length >= 4 && shelf.height > 0.62 * shelf.width ? 2 : 1;
  const columns = Math.min(entries.length, isLow ? 3 : 2);
  const height = Math.min(
    (shelf.height + gap) / rows - gap,
    1.2 * ((shelf.width + gap) / columns - gap),
  );
  const width = Math.min((shelf.width + gap) / columns - gap, 1.25 * height);
  const left = centreOf(shelf).x - (columns * (width + gap) - gap) / 2;
  const top = centreOf(shelf).y - (rows * (height + gap) - gap) / 2;
  return samplesOf(entries, rows * columns).flatMap((entry, at) => {
    const x = left + at % columns * (width + gap);
    const card = { x, y: top + Math.floor(at / columns) * (height + gap), width, height };
    const look = { ...drawing, lineWidth: undefined };
    return [
      patch(card, WHITE, 0.5 * unit),
      fitted(puzzleOn(entry), inset(card, 0.4 * unit), look, FINEST_LINE),
    ];
  });
}

/** Those with a shape come before those without. */
function samplesOf(entries: Entry[], count: number): Entry[] {
  const chosen: Entry[] = [];
  for (let part = 0; part < count; part++) {
    const some = entries.slice(part * entries.length / count, (part + 1) * entries.length / count);
    const isNew = ({ shape }: Entry): boolean => !chosen.some((other) => other.shape === shape);
    chosen.push(some.find((entry) => entry.shape && isNew(entry)) ?? some[0]);
  }
  return chosen;
}

/** Pictures in a row, beside the barcode. */
function paradeOf({ cast }: CoverDesign, { x, y, width, height }: Box): Part[] {
  const side = 0.6 * height;
  const count = Math.floor(width / (1.3 * side));
  return (cast?.icons.toReversed().slice(0, count) ?? []).map((icon, at) =>
    stickerOf(icon, { x: x + (at + 0.5) * width / count, y: y + 0.42 * height }, side)
  );
}

/** From the top down, as on English books. The author gives way where both would be too small. */
function spineParts({ title, author, widthOf }: Book, design: CoverDesign, spine: Box): Part[] {
  // Accents and tails together span a little more than the size.
  const highest = Math.min(22, (spine.width - 2 * SPINE_TEXT.margin) / 1.3);
  const sizeOf = (text: string): number => shrunk(highest, text, spine.height - 2 * SAFE, widthOf);
  const text = [author ? `${title}  ·  ${author}` : title, title]
    .find((text) => sizeOf(text) >= SPINE_TEXT.smallest);
  if (!text) return [];
  const size = sizeOf(text);
  const { x, y } = centreOf(spine);
  const look = { colour: design.palette.ink, size, anchor: 0.5, isTurned: true };
  return [partOf({ kind: "text", x: x - 0.35 * size, y, text, ...look })];
}
