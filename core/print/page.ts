/** Pages, and putting a maze on one. Lengths are in points. @module */
import type { EncodeOptions } from "../drawing/design.ts";
import type { Figure, Part, Subject } from "../drawing/figure.ts";
import type { Size, Spot } from "../raster/picture.ts";
import { INCH, pageSize } from "./paper.ts";

/** No printed line is thinner than this. */
export const FINEST_LINE = 0.75;

/** A subject as large as fits `frame`, in its middle. Its walls are `lineWidth` wide, or else as suits its size. */
export function fitted(
  subject: Subject,
  frame: Spot & Size,
  options: EncodeOptions,
  finest: number,
): Part {
  const { markers = subject.markers, mono = false, lineWidth } = options;
  const box = subject.box(markers);
  const scale = Math.min(frame.width / box.width, frame.height / box.height);
  // Large rooms would get slabs for walls, so on paper those grow only slowly.
  const usual = subject.wall * scale;
  const wall = lineWidth ??
    Math.max(finest, finest > 0 && usual > 2 ? Math.sqrt(2 * usual) : usual);
  return {
    x: frame.x + (frame.width - scale * box.width) / 2 - scale * box.x,
    y: frame.y + (frame.height - scale * box.height) / 2 - scale * box.y,
    scale,
    items: subject.items({ wall: wall / scale, finest: finest / scale, markers, mono }),
  };
}

export function textPart(text: string, { x, y }: Spot, size: number, anchor = 0.5, grey = 0): Part {
  return {
    x,
    y,
    scale: 1,
    items: [{ kind: "text", colour: [grey, grey, grey], x: 0, y: 0, text, size, anchor }],
  };
}

/** One maze under its title: on a page, or else at `scale` pixels to its unit. */
export function sheetOf(
  subject: Subject,
  options: EncodeOptions,
  scale: number,
  widthOf: (text: string) => number,
): Figure {
  const { title, page, markers = subject.markers } = options;
  const box = subject.box(markers);
  const onPage = page !== undefined;
  const size = onPage ? pageSize(page) : { width: box.width * scale, height: box.height * scale };
  const margin = onPage ? 0.6 * INCH : 0;
  const width = size.width - 2 * margin;
  const letters = title ? Math.min(width / 20, 0.94 * width / widthOf(title)) : 0;
  const heading = Math.ceil(2 * letters);
  const height = size.height + (onPage ? 0 : heading);
  const frame = { x: margin, y: margin + heading, width, height: height - 2 * margin - heading };
  const parts = [fitted(subject, frame, options, onPage ? FINEST_LINE : 0)];
  if (title) parts.push(textPart(title, { x: size.width / 2, y: margin + 1.5 * letters }, letters));
  return {
    width: size.width,
    height,
    unit: onPage ? "pt" : "px",
    name: title ?? subject.name,
    parts,
  };
}
