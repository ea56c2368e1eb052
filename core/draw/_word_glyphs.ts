/** A font's letters, stretched to a cut and made heavy enough to hold rooms. @module */
import { boxAround, type Spot } from "../image/picture.ts";
import { areaWithin, lengthOf, sidesOfRing } from "../rooms/plane.ts";
import { areaOfRing, type Cut, type Letter, movedRings } from "./_word_letters.ts";
import { hasRightToLeft } from "./direction.ts";
import { lettersIn } from "./graphemes.ts";
import { glyphOutlines, letterOutlines, type Typeface } from "./lettering.ts";

/** The height of a capital and the width of a narrow one, as shares of a font's size. */
const CAPITAL = { height: 0.72, width: 0.42 };

/** A font's strokes vary, so on average they are made so much wider than the thinnest may be. */
const SPARE_WEIGHT = 1.25;

/** A piece that is lower than this share of a capital is a mark, unless it is the most of a letter. */
const LOWEST_BODY = 0.45;

/** The letters of a line, as they stand from the left. */
export function glyphLetters(typeface: Typeface, line: string): Letter[] {
  if (hasRightToLeft(line)) {
    const isRun = /\p{Script=Arabic}/u.test(line);
    return joinedPieces(typeface, line).map((rings) => letterOf(rings)).map(({ width, ink }) => ({
      width,
      ink: (cut, polygons) => ({ ...ink(cut, polygons), isRun }),
    }));
  }
  const place = { x: 0, y: 0, size: 1, anchor: 0 };
  return lettersIn(line).map((text) =>
    letterOf(
      letterOutlines(typeface, { ...place, text }),
      /[\p{L}\p{N}]/u.test(line) && /\p{P}/u.test(text),
    )
  );
}

/** Glyphs that are nearer than this share of their size touch. */
const TOUCHING = 0.005;

/** Arabic letters change their shapes to join, so glyphs that touch or overlap stay one piece. */
function joinedPieces(typeface: Typeface, line: string): Spot[][][] {
  const pieces: Spot[][][] = [];
  let right = -Infinity;
  for (const placed of typeface.lineOf(line).glyphs) {
    const outlines = glyphOutlines(typeface, placed, { x: placed.left, y: 0 }, 1);
    if (outlines.length === 0) {
      pieces.push([]);
      continue;
    }
    const { x, width } = boxAround(outlines.flat(), 0);
    if (x > right + TOUCHING) pieces.push([]);
    pieces.at(-1)!.push(...outlines);
    right = Math.max(right, x + width);
  }
  return pieces;
}

/** The mean width of the strokes: twice their area, over the length of their edges. */
function weightOf(rings: Spot[][]): number {
  const sides = rings.flatMap(sidesOfRing);
  return 2 * Math.abs(areaWithin(sides)) / lengthOf(sides);
}

/** `rings` are at a size of 1, with the baseline at 0. */
function letterOf(rings: Spot[][], isPunctuation = false): Letter {
  if (rings.length === 0) {
    return { width: ({ stroke }) => stroke, ink: () => ({ body: [], marks: [] }) };
  }
  const box = boxAround(rings.flat(), 0);
  const weight = weightOf(rings);
  const sizesFor = ({ stroke, pen, pitch, rise }: Cut): Spot & { growth: number } => {
    const x = (2 * pitch + stroke) / CAPITAL.width;
    const y = (rise + stroke) / CAPITAL.height;
    const wanted = Math.max(0.8 * stroke, SPARE_WEIGHT * Math.min(pen, 1.5));
    return { x, y, growth: Math.max(0, wanted - weight * Math.min(x, y)) / 2 };
  };
  const width = (cut: Cut): number => {
    const { x, growth } = sizesFor(cut);
    return Math.ceil(box.width * x + 2 * growth);
  };
  return {
    width,
    ink(cut, { union, grown }) {
      const size = sizesFor(cut);
      const left = (width(cut) - box.width * size.x) / 2;
      const pieces = union(movedRings(rings, ({ x, y }) => ({
        x: left + size.x * (x - box.x),
        y: size.y * (y + CAPITAL.height),
      })));
      const heightOf = (ring: Spot[]): number => boxAround(ring, 0).height;
      const outer = pieces.filter((ring) => areaOfRing(ring) > 0);
      const lowest = Math.min(
        LOWEST_BODY * (cut.rise + cut.stroke),
        Math.max(...outer.map(heightOf)),
      );
      const small = outer.filter((ring) => isPunctuation || heightOf(ring) < lowest);
      const isOfMark = (ring: Spot[]): boolean => small.some((mark) => liesWithin(ring, mark));
      const body = pieces.filter((ring) => !isOfMark(ring));
      // A mark backs away as far as its letter grows.
      const marks = pieces.filter(isOfMark).map((ring) => {
        const isAbove = ring[0].y < cut.rise / 2;
        const shift = isPunctuation ? 0 : (isAbove ? -1 : 1) * (size.growth + cut.clearance / 2);
        return ring.map(({ x, y }) => ({ x, y: y + shift }));
      });
      return { body: size.growth > 0 ? grown(body, size.growth) : body, marks };
    },
  };
}

function liesWithin(ring: Spot[], other: Spot[]): boolean {
  const { x, y, width, height } = boxAround(other, 1e-6);
  return ring.every((spot) =>
    spot.x >= x && spot.x <= x + width && spot.y >= y && spot.y <= y + height
  );
}
