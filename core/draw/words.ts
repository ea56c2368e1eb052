/** Words as outlines to fill with rooms. The way leads through each letter in turn. @module */
import { boxAround, type Spot } from "../image/picture.ts";
import { quoted } from "../messages/wording.ts";
import type { Polygons } from "../platform/geometry.ts";
import type { Plan } from "../rooms/layout.ts";
import { enclosureOf } from "../rooms/plane.ts";
import type { Outline } from "../rooms/shapes.ts";
import { type GridName, isOutlined } from "../rooms/tiling.ts";
import { cutsByHeight, leastPitch } from "./_word_cuts.ts";
import { boxOfInk, frameFor, largestFit, rowsCovered, spaceIn } from "./_word_fit.ts";
import { glyphLetters } from "./_word_glyphs.ts";
import { type Cut, type LetterInk, mirroredRings, movedRings } from "./_word_letters.ts";
import { inkedLines, joinedWord, type SetWord, type Word, wordWidth } from "./_word_setting.ts";
import { strokedLetter } from "./_word_strokes.ts";
import { directionMark } from "./direction.ts";
import { lettersIn } from "./graphemes.ts";
import type { Typeface } from "./lettering.ts";

export interface WordOutline extends Outline {
  ends: { start: string; goal: string };
  /** The rings of each letter, in the order of reading, and those of what it has above or below. */
  letters: LetterInk[];
  punctuation: Spot[][];
}

const LONGEST = 60;

/** Our own strokes stand in for this font's letters. */
const DEFAULT_FONT = "Manrope-Bold";

/** Throws a `RangeError` for a text that is empty or too long, or has a letter that the font lacks. */
function wordOf(typeface: Typeface, given: string): Word {
  const text = given.normalize();
  if (text.trim() === "" || text.length > LONGEST) {
    throw new RangeError(`The text is ${quoted(text)}, expected a word of 1 to ${LONGEST} letters`);
  }
  const texts = text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  const isFromRight = directionMark(text) === "\u200f";
  const stroked = texts.map((line) => lettersIn(line).map(strokedLetter));
  const isOurs = typeface.font.postscriptName === DEFAULT_FONT &&
    texts.every((line) => /\p{L}/u.test(line));
  if (isOurs && stroked.every((line) => line.every((letter) => letter !== undefined))) {
    return { lines: stroked, isFromRight, hasSmallLetters: /\p{Ll}/u.test(text) };
  }
  const lines = texts.map((line) => glyphLetters(typeface, line));
  for (const line of isFromRight ? lines : []) line.reverse();
  return { lines, isFromRight, hasSmallLetters: true };
}

/** About so many rooms make a letter whose strokes are one room wide. */
const ROOMS_IN_LETTER = 14;

function letterCount(text: string): number {
  return Math.max(1, lettersIn(text.replace(/\s/g, "")).length);
}

/** With strokes of one room, one letter, or two of which one is an I, would have too few rooms for a maze. */
export function thinnestFor(text: string): number {
  return letterCount(text) <= (/[IΙІ]/i.test(text) ? 2 : 1) ? 2 : 1;
}

/** The width of stroke, in rooms, that gives a text about so many rooms. */
export function strokeForRooms(text: string, rooms: number): number {
  const stroke = Math.round(Math.sqrt(rooms / ROOMS_IN_LETTER / letterCount(text)));
  return Math.max(thinnestFor(text), stroke);
}

export interface Sizing {
  grid: GridName;
  /** The width of a stroke, in rooms. */
  stroke: number;
  /** The letters are as low as can be read. */
  isLow?: boolean;
}

/** The least size at which a text's strokes are so many rooms wide. */
export function sizeForText(
  typeface: Typeface,
  text: string,
  { grid, stroke, isLow }: Sizing,
  polygons: Polygons,
): { columns: number; rows?: number } {
  const word = wordOf(typeface, text);
  const cuts = cutsByHeight(grid, stroke, leastPitch(stroke), word.hasSmallLetters);
  const cut = cuts.at(isLow ? -1 : 0)!;
  const letters = Math.max(...word.lines.map(({ length }) => length));
  const width = Math.max(wordWidth(word, cut), stroke * (2 * letters + 1));
  const height = rowsCovered(boxOfInk(inkedLines(word, cut, polygons))).count;
  const room = spaceIn({ grid, columns: 1, rows: 1 });
  const count = (length: number, each: number): number => Math.ceil(length / each - 1e-9);
  if (grid === "polar") return { columns: count(Math.hypot(width, height), room.width) };
  return { columns: count(width, room.width), rows: count(height, room.height) };
}

/** Throws a `RangeError` for a text that is empty, too long, or too long for the plan's size. */
export function textOutline(
  typeface: Typeface,
  text: string,
  plan: Plan,
  polygons: Polygons,
): WordOutline {
  const { grid } = plan;
  const word = wordOf(typeface, text);
  const fit = largestFit(word, plan, polygons);
  if (!fit) {
    const { columns, rows } = sizeForText(
      typeface,
      text,
      { grid, stroke: 1, isLow: true },
      polygons,
    );
    const size = rows ? `${columns}x${rows} rooms` : `${columns} rings`;
    throw new RangeError(
      `Cannot make a puzzle: the size is too small for ${
        quoted(text.replace(/\s+/g, " "))
      }, which needs ${size} or more`,
    );
  }
  const { cut, lines } = fit;
  if (lines.some((line) => line.every(({ body }) => body.length === 0))) {
    throw new RangeError(`The text is ${quoted(text)}, expected a letter on each line`);
  }
  const set = joinedWord(lines, cut, polygons, !isOutlined(grid));
  return outlineOf(word, set, cut, plan, polygons);
}

/** A mark stays so far from a bridge. */
const MARK_CLEARANCE = 0.3;

function outlineOf(
  word: Word,
  set: SetWord,
  cut: Cut,
  plan: Plan,
  { union, difference, grown, stroked }: Polygons,
): WordOutline {
  const ways = stroked(set.ways, cut.bridgePen);
  const bodies = set.letters.flatMap(({ body }) => body);
  const marks = set.letters.flatMap(({ marks }) => marks);
  const hasLooseMarks = isOutlined(plan.grid);
  const solid = hasLooseMarks ? bodies : [...bodies, ...marks];
  const clear = (rings: Spot[][]): Spot[][] =>
    hasLooseMarks && rings.length > 0 ? difference(rings, grown(ways, MARK_CLEARANCE)) : rings;
  const loose = hasLooseMarks ? clear([...marks, ...set.punctuation]) : [];
  const ink = boxAround([...solid, ...ways, ...loose].flat());
  const frame = frameFor(ink, plan);
  const inFrame = (rings: Spot[][], box = frame): Spot[][] => {
    const shares = movedRings(rings, ({ x, y }) => ({
      x: (x - box.x) / box.width,
      y: (y - box.y) / box.height,
    }));
    return word.isFromRight ? mirroredRings(shares, 1) : shares;
  };
  const contours = inFrame(union([...solid, ...ways, ...loose]));
  const isInside = enclosureOf(contours);
  // Openings at the sides leave several lines the page's height, and the others leave one its width.
  const placeOf = ({ x, y, isAtTop }: SetWord["start"], side: number): string => {
    const reach = cut.pen / 2;
    const edge = word.lines.length > 1
      ? { x: x + side * reach, y }
      : { x, y: isAtTop ? y - reach : y + reach };
    const [[share]] = inFrame([[edge]], ink);
    return [share.x, share.y].map(percentageOf).join();
  };
  return {
    aspect: frame.height / frame.width,
    holds: (x, y) => isInside({ x, y }),
    contours,
    bridges: inFrame(difference(ways, solid)),
    ends: { start: placeOf(set.start, -1), goal: placeOf(set.goal, 1) },
    letters: set.letters.map(({ body, marks }) => ({
      body: inFrame(body),
      marks: inFrame(clear(marks)),
    })),
    punctuation: inFrame(clear(set.punctuation)),
  };
}

/** Never 0% or 100%, which would mean any opening on that side, and not one of the nearest room. */
function percentageOf(share: number): string {
  return `${Math.min(999, Math.max(1, Math.round(1000 * share))) / 10}%`;
}
