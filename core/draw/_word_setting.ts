/** Setting a word's letters in lines, with one way through them all. Lengths are in rooms. @module */
import { boxAround, type Spot } from "../image/picture.ts";
import type { Polygons } from "../platform/geometry.ts";
import {
  bridgeBetween,
  bridgeLength,
  type Island,
  islandOf,
  linksWithin,
  tipOf,
} from "./_word_bridges.ts";
import {
  type Cut,
  type Letter,
  type LetterInk,
  mirroredRings,
  movedRings,
} from "./_word_letters.ts";

/** The lines of a text, each with its letters in the order in which they are read. */
export interface Word {
  lines: Letter[][];
  isFromRight: boolean;
  /** They need more height than capitals. */
  hasSmallLetters: boolean;
}

/** As if it were read from the left, so a word from the right is its own mirror image here. */
export interface SetWord {
  /** Those that have a body, in order. */
  letters: LetterInk[];
  punctuation: Spot[][];
  /** The middle lines of the bridges. */
  ways: Spot[][];
  start: Spot & { isAtTop: boolean };
  goal: Spot & { isAtTop: boolean };
}

function lineWidth(line: Letter[], cut: Cut): number {
  return line.reduce((sum, letter) => sum + letter.width(cut) + cut.gap, -cut.gap);
}

/** A line between two others may be left at the top, and then the way goes down beside it. */
export function wordWidth({ lines }: Word, cut: Cut): number {
  const beside = lines.length > 2 ? cut.gap + cut.bridge : 0;
  return Math.max(...lines.map((line) => lineWidth(line, cut))) + beside;
}

/** The letters of each line in their places, with a corridor's space between the lines. */
export function inkedLines(word: Word, cut: Cut, polygons: Polygons): LetterInk[][] {
  const widest = Math.max(...word.lines.map((line) => lineWidth(line, cut)));
  let top = 0;
  return word.lines.map((line, nth) => {
    const inks = line.map((letter) => letter.ink(cut, polygons));
    const { y, height } = boxAround(
      inks.flatMap(({ body, marks }) => [...body, ...marks].flat()),
      0,
    );
    const down = top - Math.round(y);
    top = down + Math.round(y + height) + 2 * cut.gap + cut.bridge;
    // The first line begins at the edge and the last ends there, for the sake of the openings.
    let left = Math.round(
      (widest - lineWidth(line, cut)) * nth / Math.max(1, word.lines.length - 1),
    );
    return inks.map(({ body, marks, isRun }, at) => {
      const width = line[at].width(cut);
      const across = left;
      const placed = (rings: Spot[][]): Spot[][] =>
        movedRings(
          word.isFromRight ? mirroredRings(rings, width) : rings,
          (spot) => ({ x: spot.x + across, y: spot.y + down }),
        );
      left += width + cut.gap;
      return { body: placed(body), marks: placed(marks), isRun };
    });
  });
}

/** `areMarksRooms` is for a grid that draws nothing but rooms. Every line has a letter with a body. */
export function joinedWord(
  lines: LetterInk[][],
  cut: Cut,
  polygons: Polygons,
  areMarksRooms: boolean,
): SetWord {
  const letters = lines.map((line) => line.filter(({ body }) => body.length > 0));
  const rows = letters.map((line) => line.map((ink) => islandOf(ink, cut, polygons)));
  const crossings = rows.map((row, nth) => {
    const [fromTop, fromBottom] = [true, false].map((isAtTop) => crossingOf(row, isAtTop, cut));
    if (nth > 0) return fromTop;
    if (rows.length > 1) return fromTop.goal.isAtTop ? fromBottom : fromTop;
    // A start at the top is the more natural, unless a dot is in its way.
    const handicap = letters[0][0].marks.length > 0 ? Infinity : -cut.stroke;
    return fromTop.length + handicap < fromBottom.length ? fromTop : fromBottom;
  });
  const returns = crossings.slice(1).map(({ start }, nth) => {
    const { goal } = crossings[nth];
    const above = boxAround(lines[nth].flatMap(({ body, marks }) => [...body, ...marks].flat()), 0);
    const y = Math.round(above.y + above.height) + cut.gap + cut.bridge / 2;
    const x = goal.isAtTop ? Math.round(above.x + above.width) + cut.gap + cut.bridge / 2 : goal.x;
    return [goal, { x, y: goal.y }, { x, y }, { x: start.x, y }, start];
  });
  const links = letters.flat().flatMap(({ body, marks }) =>
    linksWithin(areMarksRooms ? [...body, ...marks] : body, cut)
  );
  return {
    letters: letters.flat(),
    punctuation: lines.flat().flatMap(({ body, marks }) => body.length > 0 ? [] : marks),
    ways: [...crossings.flatMap(({ ways }) => ways), ...returns, ...links],
    start: crossings[0].start,
    goal: crossings.at(-1)!.goal,
  };
}

/** Each letter that is entered at the top is left at the bottom, and the other way round. */
function crossingOf(
  row: Island[],
  isEnteredAtTop: boolean,
  cut: Cut,
): Pick<SetWord, "ways" | "start" | "goal"> & { length: number } {
  const isTopBefore = (letter: number): boolean => (letter % 2 === 0) === isEnteredAtTop;
  const ways = row.slice(1).map((to, at) => bridgeBetween(row[at], to, isTopBefore(at + 1), cut));
  const isLeftAtTop = isTopBefore(row.length);
  return {
    ways,
    length: ways.reduce((sum, way) => sum + bridgeLength(way), 0),
    start: { ...tipOf(row[0], isEnteredAtTop, -1, cut), isAtTop: isEnteredAtTop },
    goal: { ...tipOf(row.at(-1)!, isLeftAtTop, 1, cut), isAtTop: isLeftAtTop },
  };
}
