/** The front of a book for adults: large letters, and the walls of a maze that runs off the edge. @module */
import type { Item, Part, Rgb, Stroke } from "../draw/figure.ts";
import { FINEST_LINE } from "../draw/page.ts";
import { puzzleSubject } from "../draw/puzzle_subject.ts";
import { carvePuzzle } from "../generate/carve_puzzle.ts";
import type { Box, Size, Spot } from "../image/picture.ts";
import type { GridName } from "../rooms/tiling.ts";
import { boastOf } from "./_claims.ts";
import { blend } from "./_cover_colours.ts";
import {
  blockOf,
  blockParts,
  centreOf,
  type CoverDesign,
  inset,
  partOf,
  patch,
  pictureParts,
  SAFE,
  unitOf,
} from "./_cover_kit.ts";
import type { Book } from "./_pagination.ts";

/** The title, the subtitle and the boast, one under another. */
interface Heading {
  height: number;
  parts(top: Spot, anchor: number): Part[];
}

type Composition = (book: Book, design: CoverDesign, front: Box) => Part[];

/** Seeds take turns with them. */
const COMPOSITIONS: Composition[] = [risingRings, plateOnField, medallion, lowField];

/** Its maze may run past the front on every side. */
export function boldFront(book: Book, design: CoverDesign, front: Box): Part[] {
  const composition = design.picture ? medallion : COMPOSITIONS[design.seed % COMPOSITIONS.length];
  return composition(book, design, front);
}

/** Rings that rise from the lower right corner. */
function risingRings(book: Book, design: CoverDesign, front: Box): Part[] {
  const area = inset(front, 1.2 * SAFE);
  const heading = headingOf(book, design, area, true);
  const top = area.y + heading.height + 1.2 * unitOf(area);
  const side = 1.5 * Math.max(front.y + front.height - top, 0.8 * front.width);
  const box = { x: front.x + 0.72 * front.width - side / 2, y: top, width: side, height: side };
  return [wallsPart("polar", 15, box, design), ...heading.parts(area, 0)];
}

/** Whole rings in the middle, or the seller's picture. */
function medallion(book: Book, design: CoverDesign, front: Box): Part[] {
  const area = inset(front, 1.2 * SAFE);
  const unit = unitOf(area);
  const heading = headingOf(book, design, area, false);
  const byline = blockOf(
    book.author ?? "",
    { ...area, height: 3 * unit },
    1.2 * unit,
    book.widthOf,
  );
  const foot = area.y + area.height - byline.height;
  const top = area.y + heading.height + 1.2 * unit;
  const stage = { ...area, y: top, height: foot - top - (book.author ? unit : 0) };
  const side = Math.min(stage.width, stage.height);
  const { x, y } = centreOf(stage);
  const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  const border = inset(front, 0.7 * SAFE);
  return [
    patch(border, design.palette.accents[0]),
    patch(inset(border, 1.2), design.palette.ground),
    ...design.picture
      ? pictureParts(design.picture, stage, unit)
      : [wallsPart("polar", 11, square, design)],
    ...heading.parts({ x, y: area.y }, 0.5),
    ...blockParts(byline, { x, y: foot }, design.palette.ink),
  ];
}

/** Walls from edge to edge, and the title on a plate across them. */
function plateOnField(book: Book, design: CoverDesign, front: Box): Part[] {
  const unit = unitOf(front);
  const sides = inset(front, SAFE + 0.6 * unit);
  const heading = headingOf(book, design, inset(sides, 1.5 * unit), true);
  const height = heading.height + 3 * unit;
  const plate = { ...sides, y: sides.y + 0.3 * (sides.height - height), height };
  const { ground, accents } = design.palette;
  return [
    fieldPart(book, design, inset(front, -SAFE)),
    patch(inset(plate, -0.45 * unit), ground),
    patch(plate, accents[0]),
    patch(inset(plate, 0.1 * unit), ground),
    ...heading.parts({ x: centreOf(plate).x, y: plate.y + 1.4 * unit }, 0.5),
  ];
}

/** The title at the top, and walls from there down. */
function lowField(book: Book, design: CoverDesign, front: Box): Part[] {
  const area = inset(front, 1.2 * SAFE);
  const heading = headingOf(book, design, area, true);
  const top = area.y + heading.height + 1.6 * unitOf(area);
  const field = { ...inset(front, -SAFE), y: top, height: front.y + front.height + SAFE - top };
  return [fieldPart(book, design, field), ...heading.parts(area, 0)];
}

function headingOf(book: Book, { palette }: CoverDesign, area: Size, hasAuthor: boolean): Heading {
  const { title, subtitle = "", author = "", widthOf } = book;
  const unit = unitOf(area);
  const rows: [text: string, largest: number, share: number, colour: Rgb][] = [
    [title, 5.2, 0.3, palette.ink],
    [subtitle, 1.4, 0.09, palette.ink],
    [boastOf(book).toUpperCase(), 1.1, 0.05, palette.accents[0]],
    [hasAuthor ? author : "", 1.2, 0.06, palette.ink],
  ];
  const blocks = rows.filter(([text]) => text.trim()).map(([text, largest, share, colour]) => {
    const room = { width: area.width, height: share * area.height };
    return { ...blockOf(text, room, largest * unit, widthOf, text === title ? 1.04 : 1.3), colour };
  });
  const gap = 0.55 * unit;
  const above = (count: number): number =>
    blocks.slice(0, count).reduce((sum, { height }) => sum + height + gap, 0);
  return {
    height: above(blocks.length) - gap,
    parts: ({ x, y }, anchor) =>
      blocks.flatMap((block, at) =>
        blockParts(block, { x, y: y + above(at) }, block.colour, anchor)
      ),
  };
}

/** The rooms across a field, and how many rows of them are as long as a column is wide. */
const FIELDS: { grid: GridName; columns: number; rows: number }[] = [
  { grid: "square", columns: 22, rows: 1 },
  { grid: "hex", columns: 19, rows: 1.2 },
  { grid: "weave", columns: 15, rows: 1 },
];

/** Walls that fill `box` from its top, on a grid that the book has if it can be. */
function fieldPart({ entries }: Book, design: CoverDesign, box: Box): Part {
  const known = FIELDS.filter(({ grid }) => entries.some(({ graph }) => graph.grid === grid));
  const turn = Math.floor(design.seed / 2);
  const { grid, columns, rows } = known[turn % known.length] ?? FIELDS[0];
  return wallsPart(grid, columns, box, design, Math.ceil(rows * columns * box.height / box.width));
}

/** From one accent to the other there are so many steps, which is too many to see. */
const SHADES = 24;

/** A maze of the cover's own, as wide as `box`, which changes colour from its top to its foot. */
function wallsPart(
  grid: GridName,
  columns: number,
  box: Box,
  { seed, palette: { accents } }: CoverDesign,
  rows?: number,
): Part {
  const graph = carvePuzzle({ grid, columns, rows, algorithm: "backtracker", seed, braid: 0 });
  const scale = box.width / graph.tiling.width;
  const width = Math.max(FINEST_LINE / scale, grid === "weave" ? 0.13 : 0.3);
  const shades = Array.from({ length: SHADES }, (): Stroke[] => []);
  const style = { wall: width, finest: 0, markers: "none", mono: true } as const;
  for (const item of puzzleSubject(graph).items(style)) {
    for (const stroke of item.kind === "lines" ? item.strokes : []) {
      const shade = Math.floor(SHADES * stroke[0].y / graph.tiling.height);
      shades[Math.max(0, Math.min(SHADES - 1, shade))].push(stroke);
    }
  }
  const items = shades.map((strokes, at): Item => {
    return { kind: "lines", colour: blend(...accents, at / (SHADES - 1)), width, strokes };
  });
  return { ...partOf(...items), x: box.x, y: box.y, scale };
}
