/** The marks at a maze's ends. @module */
import type { Role } from "../grid/endpoints.ts";
import type { Size, Spot } from "../image/picture.ts";
import { COLORS } from "./design.ts";
import { disc, type Item, type MarkerStyle, type Rgb, type Style } from "./figure.ts";
import { type Icon, iconItems } from "./icons.ts";

/** An end: its room, and where it opens to the outside, if it does. */
export interface Doorway extends Spot {
  opening?: Spot & { outX: number; outY: number };
  /** `beyond` moves it farther out, to be clear of the walls. */
  icon?: { drawing: Icon; side: number; beyond?: number };
}

const LABELS = { start: "START", goal: "FINISH" };
const LABEL_SIZE = 0.62;
const ARROW = 1.15;
/** From its tip: along it, in shares of its length, and aside. */
const ARROW_CORNERS = [[0, 0], [0.5, 0.32], [0.5, 0.1], [1, 0.1], [1, -0.1], [0.5, -0.1], [
  0.5,
  -0.32,
]];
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
  { markers, mono, finest }: Style,
  size: number,
  room: number,
): Generator<Item> {
  const { x, y, opening } = end;
  const colour = mono || markers !== "dots" ? COLORS.wall : COLORS[role];
  if (end.icon) {
    const { drawing, side } = end.icon;
    const centre = iconCentre(end, markers, size);
    // It hides the end of a key's route.
    if (!opening) yield { kind: "fill", colour: COLORS.paper, outlines: [disc(end, 0.55 * side)] };
    yield* iconItems(drawing, centre, side, { mono, finest });
  }
  if (markers === "none" || end.icon && !opening) return;
  if (opening && markers === "arrows") {
    const tip = role === "start" ? 0 : 1;
    const tail = 1 - tip;
    const outline = ARROW_CORNERS
      .map(([along, aside]) =>
        outside(opening, size * (GAP + ARROW * (tip + along * (tail - tip))), size * aside)
      );
    yield { kind: "fill", colour, outlines: [outline] };
  } else if (opening && markers === "labels") {
    const { x, y } = outside(opening, size * (GAP + 0.3));
    const sideAnchor = opening.outX < 0 ? 1 : 0;
    const anchor = Math.abs(opening.outX) < 0.3 ? 0.5 : sideAnchor;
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
    yield { kind: "fill", colour, outlines: [disc(end, room / 2)] };
  } else {
    const outline = [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([right, down]) => ({
      x: x + 0.57 * room * right,
      y: y + 0.57 * room * down,
    }));
    yield { kind: "fill", colour, outlines: [outline] };
  }
}

/** An icon outside stands beyond the arrow or the label. */
export function iconCentre(end: Doorway, markers: MarkerStyle, size: number): Spot {
  const { opening, icon } = end;
  if (!opening || !icon) return end;
  const label = Math.abs(opening.outX) < 0.3 ? 0.7 : 2.4;
  const marker = markers === "arrows" ? ARROW : markers === "labels" ? label : 0;
  const toCorner = Math.abs(opening.outX) + Math.abs(opening.outY);
  return outside(
    opening,
    size * (2 * GAP + marker) + toCorner * icon.side / 2 + (icon.beyond ?? 0),
  );
}

/** The side of an icon outside a maze of this size. */
export function iconSide({ width, height }: Size): number {
  return Math.max(Math.max(width, height) / 7, Math.sqrt(width * height) / 5);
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
  const standOutside = markers === "arrows" || markers === "labels";
  for (const { opening } of ends) {
    if (!standOutside || !opening) continue;
    const { x, y } = outside(opening, size * (GAP + (markers === "arrows" ? ARROW : 0.6)));
    const wide = size * (markers === "arrows" ? 0.3 : Math.abs(opening.outX) < 0.3 ? 1.1 : 2);
    across = Math.max(across, box.x - x + wide, x + wide - box.x - box.width);
    down = Math.max(down, box.y - y + 0.3 * size, y + 0.3 * size - box.y - box.height);
  }
  for (const end of ends) {
    if (!end.icon || !end.opening) continue;
    const { x, y } = iconCentre(end, markers, size);
    const reach = 0.55 * end.icon.side;
    across = Math.max(across, box.x - x + reach, x + reach - box.x - box.width);
    down = Math.max(down, box.y - y + reach, y + reach - box.y - box.height);
  }
  return {
    x: box.x - across,
    y: box.y - down,
    width: box.width + 2 * across,
    height: box.height + 2 * down,
  };
}

/** Markers outside grow with a large maze, so that they can still be found. Beside icons they only point. */
export function markerSize(box: Size, room: number, hasIcons = false): number {
  return hasIcons ? 0.27 * iconSide(box) : Math.max(room, Math.max(box.width, box.height) / 28);
}

export function routeColour({ mono }: Style): Rgb {
  return mono ? [140, 140, 140] : COLORS.path;
}
