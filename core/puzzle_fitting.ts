/** For a client whose user slides and points, and types no size and no place. @module */
import { typefaceOf } from "./drawing/lettering.ts";
import { columnsForText, lettersIn } from "./drawing/words.ts";
import { outlineFor, type PuzzleOptions } from "./generate_puzzle.ts";
import type { Spelling } from "./messages/spelling.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import type { Box } from "./raster/picture.ts";
import { boxOfPlaces } from "./rooms/openings.ts";
import { usualEnds } from "./rooms/places.ts";
import { planWith } from "./rooms/sizing.ts";

/** The share of its square that a letter fills. */
const INK = 0.45;

/** The size at which a puzzle has about so many rooms. A word gets enough to be read. */
export async function sizeWith(
  rooms: number,
  options: Omit<PuzzleOptions<string>, "width">,
  spell: Spelling,
): Promise<{ width: number; height?: number }> {
  const { grid = "square", text } = options;
  if (text !== undefined) {
    const letters = Math.max(1, lettersIn(text.replace(/\s/g, "")).length);
    const typeface = await typefaceOf(options.font, spell);
    return { width: columnsForText(typeface, text, grid, Math.sqrt(rooms / letters / INK)) };
  }
  const outline = await outlineFor(options, { grid, columns: 1 }, spell);
  const plan = planWith(rooms, { grid, outline });
  if (!plan) throw new RangeError("The shape is too thin to hold a maze");
  return { width: plan.columns, height: plan.rows };
}

/** Where a book for children would put a puzzle's ends. */
export async function endsForChildren(
  options: Omit<PuzzleOptions<string>, "width">,
  spell: Spelling,
): Promise<{ start: string; goal: string }> {
  const { grid = "square", text } = options;
  const outline = text ? undefined : await outlineFor(options, { grid, columns: 1 }, spell);
  return usualEnds({ grid, outline }, text);
}

/** The part of a puzzle's drawing that an end's `X%,Y%` measures, in rooms. */
export function placesOn(puzzle: Puzzle): Box {
  return boxOfPlaces(partsOf(puzzle).graph);
}
