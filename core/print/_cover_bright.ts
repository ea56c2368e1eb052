/** The front of a children's book: rays, a title like a sticker, and a shaped maze among pictures. @module */
import { disc, type Item, type Part, type Rgb } from "../draw/figure.ts";
import { type Icon, iconItems } from "../draw/icons.ts";
import { letterOutlines } from "../draw/lettering.ts";
import { FINEST_LINE, fitted } from "../draw/page.ts";
import type { Box, Size, Spot } from "../image/picture.ts";
import { boastOf } from "./_claims.ts";
import { blend, WHITE } from "./_cover_colours.ts";
import {
  baselinesOf,
  blockOf,
  blockParts,
  type Cast,
  centreOf,
  type CoverDesign,
  inset,
  partOf,
  patch,
  pictureParts,
  SAFE,
  type TextBlock,
  unitOf,
} from "./_cover_kit.ts";
import { puzzleOn } from "./_entry.ts";
import type { Book } from "./_pagination.ts";

const YELLOW: Rgb = [255, 226, 64];

/** Its rays run past the front on every side. */
export function brightFront(book: Book, design: CoverDesign, cast: Cast, front: Box): Part[] {
  const { title, subtitle = "", author = "", widthOf } = book;
  const { palette: { ground, dark }, picture, seed } = design;
  const area = inset(front, SAFE);
  const unit = unitOf(area);
  const { x } = centreOf(area);
  const room = (share: number, margin: number): Size => ({
    width: area.width - margin * unit,
    height: share * area.height,
  });
  const heading = blockOf(title, room(0.27, 1), 5 * unit, widthOf, 1.04);
  const second = blockOf(subtitle, room(0.08, 2), 1.2 * unit, widthOf);
  const boast = blockOf(boastOf(book).toUpperCase(), room(0.05, 3), 1.2 * unit, widthOf);
  const byline = blockOf(author, room(0.06, 0), 1.1 * unit, widthOf);
  const secondTop = area.y + heading.height + 0.9 * unit;
  const top = secondTop + (subtitle ? second.height + unit : 0);
  const bylineTop = area.y + area.height - byline.height;
  const boastTop = bylineTop - boast.height - (author ? 0.9 : 0.4) * unit;
  const stage = { ...area, y: top, height: boastTop - unit - top };
  return [
    rays(centreOf(stage), Math.hypot(front.width, front.height), 10 + seed % 5 * 2, ground),
    ...picture ? pictureParts(picture, stage, unit) : sceneParts(cast, stage, unit),
    ...titleParts(heading, { x, y: area.y }, design),
    ...labelParts(second, { x, y: secondTop }, WHITE, dark, unit),
    ...labelParts(boast, { x, y: boastTop }, dark, YELLOW, unit),
    ...blockParts(byline, { x, y: bylineTop }, design.palette.ink),
  ];
}

function rays(centre: Spot, length: number, count: number, ground: Rgb): Part {
  const tip = (nth: number): Spot => ({
    x: centre.x + length * Math.cos(Math.PI * nth / count),
    y: centre.y + length * Math.sin(Math.PI * nth / count),
  });
  const outlines = Array.from({ length: count }, (_, at) => [centre, tip(2 * at), tip(2 * at + 1)]);
  return partOf({ kind: "fill", colour: blend(ground, WHITE, 0.16), outlines });
}

/** White and yellow letters in a dark rim, which can be read on any ground. */
function titleParts(block: TextBlock, { x, y }: Spot, { typeface, palette }: CoverDesign): Part[] {
  const { lines, size } = block;
  const baselines = baselinesOf(block, y);
  const rim = (drop: number): Item => ({
    kind: "lines",
    colour: palette.dark,
    width: Math.max(FINEST_LINE, 0.22 * size),
    strokes: lines
      .flatMap((text, at) =>
        letterOutlines(typeface, { x, y: baselines[at] + drop, text, size, anchor: 0.5 })
      )
      .map((outline) => [...outline, outline[0]]),
  });
  const faces = lines.map((text, at): Item => {
    const colour = at % 2 === 0 ? WHITE : YELLOW;
    return { kind: "text", colour, x, y: baselines[at], text, size, anchor: 0.5 };
  });
  return [partOf(rim(0.07 * size), rim(0), ...faces)];
}

function labelParts(block: TextBlock, top: Spot, paper: Rgb, ink: Rgb, unit: number): Part[] {
  if (block.lines.length === 0) return [];
  const width = block.width + 2 * unit;
  const height = block.height + 0.6 * unit;
  const box = { x: top.x - width / 2, y: top.y - 0.3 * unit, width, height };
  return [patch(box, paper, Math.min(unit, height / 2)), ...blockParts(block, top, ink)];
}

/** The maze, and a picture at each place round it that it leaves free. */
function sceneParts(
  { showpiece, icons }: Cast,
  stage: Box,
  unit: number,
): Part[] {
  const rim = 0.32 * unit;
  const maze = fitted(puzzleOn(showpiece), inset(stage, rim), {
    lineWidth: Math.max(FINEST_LINE, 0.14 * unit),
  }, FINEST_LINE);
  // Strokes may be given only once, and these are drawn twice.
  const items = Array.from(
    maze.items,
    (item) => item.kind === "lines" ? { ...item, strokes: [...item.strokes] } : item,
  );
  const { graph } = showpiece;
  const centres = Array.from({ length: graph.size }, (_, room) => graph.centre(room));
  const floor: Item = {
    kind: "fill",
    colour: WHITE,
    outlines: graph.tiling.shape?.rings ?? centres.map((at) => disc(at, 0.9)),
  };
  const taken = [...centres, ...items.flatMap(spotsOf)].map(({ x, y }) => ({
    x: maze.x + maze.scale * x,
    y: maze.y + maze.scale * y,
  }));
  const side = 3.8 * unit;
  const places = freePlaces(inset(stage, side / 2), taken, 0.62 * side + rim);
  return [
    { ...maze, items: [floor, ...asSticker(items, rim / maze.scale)] },
    ...places.slice(0, icons.length).map((place, at) => stickerOf(icons[at], place, side)),
  ];
}

function spotsOf(item: Item): Spot[] {
  if (item.kind === "fill") return item.outlines.flat();
  return item.kind === "lines" ? [...item.strokes].flat() : [item];
}

/** Along the edge of `box`, the corners first, and `clear` of what is taken and of each other. */
function freePlaces({ x, y, width, height }: Box, taken: Spot[], clear: number): Spot[] {
  const shares = [[0, 0], [1, 1], [1, 0], [0, 1], [0, 0.5], [1, 0.5], [0.5, 1], [0.5, 0]];
  const places: Spot[] = [];
  for (const [across, down] of shares) {
    const place = { x: x + across * width, y: y + down * height };
    const away = (spot: Spot): number => Math.hypot(spot.x - place.x, spot.y - place.y);
    const isFree = taken.every((spot) => away(spot) > clear);
    if (isFree && places.every((other) => away(other) > 1.6 * clear)) places.push(place);
  }
  return places;
}

export function stickerOf(icon: Icon, centre: Spot, side: number): Part {
  return partOf(...asSticker(iconItems(icon, centre, side, { mono: false }), side / 14));
}

/** The items on a white rim, which lifts them off any ground. */
function asSticker(items: Item[], rim: number): Item[] {
  const rims = items.flatMap((item): Item[] => {
    const line = { kind: "lines", colour: WHITE } as const;
    if (item.kind === "lines") {
      return [{ ...line, width: item.width + 2 * rim, strokes: item.strokes }];
    }
    if (item.kind !== "fill") return [];
    const strokes = item.outlines.map((outline) => [...outline, outline[0]]);
    return [{ ...line, width: 2 * rim, strokes }];
  });
  return [...rims, ...items];
}
