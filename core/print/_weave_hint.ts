/** What a book says of its first weave, whose bridges look like dead ends to one who has met none. @module */
import type { Item, Part, Stroke } from "../draw/figure.ts";
import { FINEST_LINE } from "../draw/page.ts";
import { GREY, shrunk, textPart, type WidthOf } from "../draw/type.ts";
import type { Box } from "../image/picture.ts";

const LINES = ["This maze has bridges.", "Go straight over or under. Do not turn there."];

/** In points. */
const LETTERS = 10;
export const HINT_HEIGHT = 3.4 * LETTERS;

/** A picture of a bridge and two lines beside it, at the foot of `frame`. */
export function weaveHintParts(frame: Box, widthOf: WidthOf): Part[] {
  const indent = 3.6;
  const length = indent + Math.max(...LINES.map(widthOf));
  const size = Math.min(LETTERS, frame.width / length);
  const x = frame.x + (frame.width - size * length) / 2;
  const y = frame.y + frame.height - 1.5 * size;
  return [
    { x: x + 1.5 * size, y, scale: size, items: bridgeItems(FINEST_LINE / size) },
    ...LINES.map((line, at) =>
      textPart(line, { x: x + indent * size, y: y + size * (1.3 * at - 0.3) }, size, 0)
    ),
  ];
}

/** The same in one line above the page's number, for a weave that has no room to spare. */
export function weaveFootnote(area: Box, number: number, widthOf: WidthOf): Part {
  const text = `Maze ${number} has bridges. ${LINES[1]}`;
  const place = { x: area.x + area.width / 2, y: area.y + area.height - 14 };
  return textPart(text, place, shrunk(8, text, area.width, widthOf));
}

/** A passage from left to right under one from top to bottom, and a line that goes under. */
function bridgeItems(finest: number): Item[] {
  const mirrored = (...spots: number[][]): Stroke[] =>
    [-1, 1].map((side) => spots.map(([x, y]) => ({ x: side * x, y })));
  const walls = [
    mirrored([0.5, -1.4], [0.5, 1.4]),
    mirrored([0.5, -0.5], [1.4, -0.5]),
    mirrored([0.5, 0.5], [1.4, 0.5]),
  ].flat();
  return [
    { kind: "lines", colour: [0, 0, 0], width: Math.max(finest, 0.12), strokes: walls },
    { kind: "lines", colour: GREY, width: 0.26, strokes: mirrored([0.8, 0], [1.5, 0]) },
  ];
}
