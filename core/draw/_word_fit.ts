/** How large a word is made for a puzzle's size, and where it lies in it. @module */
import { type Box, boxAround, type Size } from "../image/picture.ts";
import type { Polygons } from "../platform/geometry.ts";
import type { Plan } from "../rooms/layout.ts";
import { type GridName, isOutlined, PITCHES } from "../rooms/tiling.ts";
import { cutsByHeight, pitchesFor } from "./_word_cuts.ts";
import type { Cut, LetterInk } from "./_word_letters.ts";
import { inkedLines, type Word, wordWidth } from "./_word_setting.ts";

/** The rooms to a unit of the letters, where a thinner stroke would fall apart. */
const COARSENESS: Partial<Record<GridName, number>> = {
  hex: 1.2,
  triangle: 1.4,
  polar: 1.4,
  organic: 1.4,
};

/** The width of a plan's tiling, and its height if that is given, in units of the letters. */
export function spaceIn({ grid, columns, rows = Infinity }: Plan): Size {
  const [across, down] = PITCHES[grid];
  const unit = COARSENESS[grid] ?? 1;
  if (grid === "polar") return { width: 2 * columns / unit, height: 2 * columns / unit };
  return { width: columns * across / unit, height: rows * down / unit };
}

export function boxOfInk(lines: LetterInk[][]): Box {
  return boxAround(lines.flat().flatMap(({ body, marks }) => [...body, ...marks].flat()));
}

/** A thin stroke is drawn beyond its rooms, by less than this. */
const OVERHANG = 0.3;

/** The whole rooms that something covers from top to bottom. */
export function rowsCovered({ y, height }: Box): { top: number; count: number } {
  const top = Math.floor(y + OVERHANG);
  return { top, count: Math.ceil(y + height - OVERHANG) - top };
}

/** The heaviest, then widest, then tallest letters that fit. */
export function largestFit(
  word: Word,
  plan: Plan,
  polygons: Polygons,
): { cut: Cut; lines: LetterInk[][] } | undefined {
  const { grid } = plan;
  const space = spaceIn(plan);
  const letters = Math.max(...word.lines.map(({ length }) => length));
  // A word of thin letters, such as "I", does not grow without end.
  const heaviest = Math.max(
    1,
    Math.floor(Math.min(space.width / (2 * letters + 1), space.height / 4)),
  );
  for (let stroke = heaviest; stroke >= 1; stroke--) {
    for (const pitch of pitchesFor(stroke)) {
      for (const cut of cutsByHeight(grid, stroke, pitch, word.hasSmallLetters)) {
        const width = wordWidth(word, cut);
        const roomAbove = grid === "polar"
          ? Math.sqrt(space.width ** 2 - width ** 2)
          : space.height;
        if (width > space.width + 1e-9) break;
        if (word.lines.length * cut.rise > roomAbove) continue;
        const lines = inkedLines(word, cut, polygons);
        if (rowsCovered(boxOfInk(lines)).count <= roomAbove + 1e-9) return { cut, lines };
      }
    }
  }
}

/** The outline's box: as large as the plan, with the word in its middle and on whole rooms. */
export function frameFor(ink: Box, plan: Plan): Box {
  const space = spaceIn(plan);
  const { top, count: own } = rowsCovered(ink);
  const height = plan.grid === "polar" || plan.rows && !isOutlined(plan.grid) ? space.height : own;
  return {
    x: -Math.floor((space.width - Math.round(ink.x + ink.width)) / 2 + 1e-9),
    y: top - Math.floor((height - own) / 2),
    width: space.width,
    height,
  };
}
