/** The marks at a maze's ends. @module */
import type { Role } from "../grid/endpoints.ts";
import type { Size, Spot } from "../raster/picture.ts";
import { COLORS } from "./design.ts";
import { disc, type Item, type MarkerStyle, type Rgb, type Style } from "./figure.ts";

/** An end: its room, and where it opens to the outside, if it does. */
export interface Doorway extends Spot {
  opening?: Spot & { outX: number; outY: number };
}

const LABELS = { start: "START", goal: "FINISH" };
const LABEL_SIZE = 0.62;
const ARROW = 1.15;
const GAP = 0.3;

/** A place `reach` outside an opening, and `aside` along the wall. */
export function outside(
  { x, y, outX, outY }: NonNullable<Doorway["opening"]>,
  reach: number,
  aside = 0,
): Spot {
  return { x: x + reach * outX - aside * outY, y: y + reach * outY + aside * outX };
}

/** `size` is that of a marker outside, and `room` the width that one inside must fit. */
export function* markerItems(
  end: Doorway,
  role: Role,
  { markers, mono }: Style,
  size: number,
  room: number,
): Generator<Item> {
  const { x, y, opening } = end;
  const colour = mono || markers !== "dots" ? COLORS.wall : COLORS[role];
  if (markers === "none") return;
  if (opening && markers === "arrows") {
    const [tip, tail] = role === "start" ? [0, 1] : [1, 0];
    const outline = [[0, 0], [0.5, 0.32], [0.5, 0.1], [1, 0.1], [1, -0.1], [0.5, -0.1], [
      0.5,
      -0.32,
    ]]
      .map(([along, aside]) =>
        outside(opening, size * (GAP + ARROW * (tip + along * (tail - tip))), size * aside)
      );
    yield { kind: "fill", colour, outline };
  } else if (opening && markers === "labels") {
    const { x, y } = outside(opening, size * (GAP + 0.3));
    const anchor = Math.abs(opening.outX) < 0.3 ? 0.5 : +(opening.outX < 0);
    yield {
      kind: "text",
      colour,
      x,
      y: y + 0.36 * size * LABEL_SIZE,
      text: LABELS[role],
      size: size * LABEL_SIZE,
      anchor,
    };
  } else if (markers === "labels") {
    yield {
      kind: "text",
      colour,
      x,
      y: y + 0.36 * room,
      text: LABELS[role][0],
      size: room,
      anchor: 0.5,
    };
  } else if (role === "start" || markers === "arrows") {
    yield { kind: "fill", colour, outline: disc(end, room / 2) };
  } else {
    const outline = [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([right, down]) => ({
      x: x + 0.57 * room * right,
      y: y + 0.57 * room * down,
    }));
    yield { kind: "fill", colour, outline };
  }
}

/** A box with room all round for markers of this size, so that the maze stays in its middle. */
export function withMargin(
  box: Spot & Size,
  ends: Doorway[],
  markers: MarkerStyle,
  size: number,
  least: number,
): Spot & Size {
  let across = least;
  let down = least;
  for (const { opening } of markers === "arrows" || markers === "labels" ? ends : []) {
    if (!opening) continue;
    const { x, y } = outside(opening, size * (GAP + (markers === "arrows" ? ARROW : 0.6)));
    const wide = size * (markers === "arrows" ? 0.3 : Math.abs(opening.outX) < 0.3 ? 1.1 : 2);
    across = Math.max(across, box.x - x + wide, x + wide - box.x - box.width);
    down = Math.max(down, box.y - y + 0.3 * size, y + 0.3 * size - box.y - box.height);
  }
  return {
    x: box.x - across,
    y: box.y - down,
    width: box.width + 2 * across,
    height: box.height + 2 * down,
  };
}

/** Markers outside grow with a large maze, so that they can still be found. */
export function markerSize({ width, height }: Size, room: number): number {
  return Math.max(room, Math.max(width, height) / 28);
}

export function routeColour({ mono }: Style): Rgb {
  return mono ? [140, 140, 140] : COLORS.path;
}
