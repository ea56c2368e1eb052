/** Pages, and putting a maze on one. Lengths are in points. @module */
import type { Box, Size } from "../image/picture.ts";
import type { EncodeOptions } from "./design.ts";
import type { Figure, Part, Subject } from "./figure.ts";
import { INCH, pageSize } from "./paper.ts";
import { textPart } from "./type.ts";

/** No printed line is thinner than this. */
export const FINEST_LINE = 0.75;

export const MILLIMETRE = INCH / 25.4;

/** Between walls that are nearer than this, a pencil's line cannot be told from them. */
const PENCIL = 2 * MILLIMETRE;

/** A note, if corridors of this width are too narrow to draw in. */
export function pencilNotes(corridor: number): string[] {
  if (corridor >= PENCIL) return [];
  const width = (Math.floor(10 * corridor / MILLIMETRE) / 10).toFixed(1);
  return [
    `its corridors are ${width} mm wide, and a pencil needs 2: use a smaller maze or a larger page`,
  ];
}

/** A subject as large as fits `frame`, in its middle. Its walls are `lineWidth` wide, or else as suits its size. */
export function fitted(
  subject: Subject,
  frame: Box,
  options: EncodeOptions,
  finest: number,
): Part {
  const { markers = subject.markers, mono = false } = options;
  const { box, scale, wall } = sizesIn(subject, frame, options, finest);
  return {
    x: frame.x + (frame.width - scale * box.width) / 2 - scale * box.x,
    y: frame.y + (frame.height - scale * box.height) / 2 - scale * box.y,
    scale,
    items: subject.items({ wall: wall / scale, finest: finest / scale, markers, mono }),
  };
}

function sizesIn(
  subject: Subject,
  frame: Size,
  { markers = subject.markers, lineWidth }: EncodeOptions,
  finest: number,
): { box: Box; scale: number; wall: number } {
  const box = subject.box(markers);
  const scale = Math.min(frame.width / box.width, frame.height / box.height);
  // Large rooms would get slabs for walls, so on paper those grow only slowly.
  const usual = subject.wall * scale;
  const wall = lineWidth ??
    Math.max(finest, finest > 0 && usual > 2 ? Math.sqrt(2 * usual) : usual);
  return { box, scale, wall };
}

/** The clear width between the walls of a puzzle that is fitted to a frame on paper. */
export function corridorIn(subject: Subject, frame: Size, options: EncodeOptions): number {
  const { scale, wall } = sizesIn(subject, frame, options, FINEST_LINE);
  return scale * subject.corridor! - wall;
}

/** One maze under its title: on a page, or else at `scale` pixels to its unit. */
export function sheetOf(
  subject: Subject,
  options: EncodeOptions,
  scale: number,
  widthOf: (text: string) => number,
): Figure {
  const { title, caption, page, markers = subject.markers } = options;
  const box = subject.box(markers);
  const onPage = page !== undefined;
  const size = onPage ? pageSize(page) : { width: box.width * scale, height: box.height * scale };
  const margin = onPage ? 0.6 * INCH : 0;
  const width = size.width - 2 * margin;
  const letters = title ? Math.min(width / 20, 0.94 * width / widthOf(title)) : 0;
  const small = caption ? Math.min(width / 28, 0.94 * width / widthOf(caption)) : 0;
  const heading = Math.ceil(2 * letters + 2 * small);
  const height = size.height + (onPage ? 0 : heading);
  const frame = { x: margin, y: margin + heading, width, height: height - 2 * margin - heading };
  const parts = [fitted(subject, frame, options, onPage ? FINEST_LINE : 0)];
  if (title) parts.push(textPart(title, { x: size.width / 2, y: margin + 1.5 * letters }, letters));
  if (caption) {
    parts.push(textPart(caption, { x: size.width / 2, y: margin + heading - 0.7 * small }, small));
  }
  return {
    width: size.width,
    height,
    unit: onPage ? "pt" : "px",
    name: title ?? caption ?? subject.name,
    parts,
  };
}
