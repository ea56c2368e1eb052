/** The one model of lines, arcs and text that SVG, PDF and PNG are made from. y runs downwards. @module */
import { towards } from "../rooms/plane.ts";
import type { Box, Pixels, Size, Spot } from "../image/picture.ts";

/**
 * A place that a line runs to: straight, in an arc (clockwise for a `radius` above 0), in a curve
 * that leans to `via`, or in a cubic curve with these `controls`.
 */
export interface Vertex extends Spot {
  radius?: number;
  via?: Spot;
  controls?: [Spot, Spot];
}

/** From its first vertex through the others. One vertex alone is a dot. */
export type Stroke = Vertex[];

export type Rgb = readonly number[];

export type Item =
  | { kind: "lines"; colour: Rgb; width: number; square?: boolean; strokes: Iterable<Stroke> }
  | { kind: "fill"; colour: Rgb; outlines: Stroke[]; evenOdd?: boolean }
  | PictureItem
  | TextItem;

/** Pixels, and the same as a file, stretched over a box. */
export interface PictureItem extends Box {
  kind: "picture";
  pixels: Pixels;
  png: Uint8Array;
}

/** `y` is the baseline. `anchor` is the share of its width that lies left of `x`. */
export interface TextItem extends Spot {
  kind: "text";
  colour: Rgb;
  text: string;
  size: number;
  anchor: number;
  /** It runs downwards, as on a spine. */
  isTurned?: boolean;
}

/** Items that are scaled, and then moved to `x` and `y`. They may be made only as they are taken, once. */
export interface Part extends Spot {
  scale: number;
  items: Iterable<Item>;
}

export interface Figure extends Size {
  /** Points on a page, else pixels. */
  unit: "pt" | "px";
  /** What it is, for those who cannot see it. */
  name: string;
  parts: Part[];
}

/** How a start and a goal are shown. */
export type MarkerStyle = "arrows" | "labels" | "dots" | "none";

export interface Style {
  /** The width of a wall, in the subject's own units. */
  wall: number;
  /** The least width of any other line. */
  finest: number;
  markers: MarkerStyle;
  mono: boolean;
}

/** A maze to draw, in units of about a room or a cell. */
export interface Subject {
  name: string;
  /** The usual width of its walls, and its usual markers. */
  wall: number;
  markers: MarkerStyle;
  /** The width that a pencil has. A key needs none. */
  corridor?: number;
  /** What it covers, markers and margin included. */
  box(markers: MarkerStyle): Spot & Size;
  items(style: Style): Iterable<Item>;
}

/** The two control points of the cubic curve that runs from one vertex to the next, unless that is straight. */
export function controlsOf(from: Spot, to: Vertex): [Spot, Spot] | undefined {
  const { via, radius, controls } = to;
  if (controls) return controls;
  if (via) return [towards(from, via, 2 / 3), towards(to, via, 2 / 3)];
  if (!radius) return undefined;
  const across = to.x - from.x;
  const down = to.y - from.y;
  const chord = Math.hypot(across, down);
  const half = Math.asin(Math.max(-1, Math.min(1, chord / 2 / radius)));
  const reach = 4 / 3 * Math.tan(half / 2) * radius;
  const heading = Math.atan2(down, across);
  return [
    { x: from.x + reach * Math.cos(heading - half), y: from.y + reach * Math.sin(heading - half) },
    { x: to.x - reach * Math.cos(heading + half), y: to.y - reach * Math.sin(heading + half) },
  ];
}

/** A stroke as straight pieces. */
export function flattened(stroke: Stroke, pieces = 10): Spot[] {
  return stroke.flatMap((to, at) => {
    const from = stroke[at - 1];
    const controls = from && controlsOf(from, to);
    return controls ? cubic([from, ...controls, to], pieces) : [to];
  });
}

/** The places along a Bézier curve, after its first. */
export function cubic(controls: Spot[], pieces: number): Spot[] {
  return Array.from({ length: pieces }, (_, piece) => {
    let spots = controls;
    while (spots.length > 1) {
      spots = spots.slice(1).map((spot, at) => towards(spots[at], spot, (piece + 1) / pieces));
    }
    return spots[0];
  });
}

export function disc({ x, y }: Spot, radius: number): Stroke {
  return [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 0]].map(([right, down]) => ({
    x: x + radius * right,
    y: y + radius * down,
    radius,
  }));
}

/** A rectangle, with round corners for a `radius` above 0. */
export function rectangle({ x, y, width, height }: Box, radius = 0): Stroke {
  const right = x + width;
  const bottom = y + height;
  return [
    { x: x + radius, y },
    { x: right - radius, y },
    { x: right, y: y + radius, radius },
    { x: right, y: bottom - radius },
    { x: right - radius, y: bottom, radius },
    { x: x + radius, y: bottom },
    { x, y: bottom - radius, radius },
    { x, y: y + radius },
    { x: x + radius, y, radius },
  ];
}

/** A number for a file: to a thousandth. */
export function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}
