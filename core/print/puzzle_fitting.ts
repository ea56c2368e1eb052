/** For a client whose user slides and points, and types no size and no place. @module */
import { typefaceOf } from "../draw/lettering.ts";
import { maskOfFile } from "../draw/mask.ts";
import { outlineFor, type OutlineOptions } from "../draw/outlines.ts";
import { sizeForText, strokeForRooms } from "../draw/words.ts";
import { withoutHoles } from "../image/holes.ts";
import type { Spelling } from "../messages/spelling.ts";
import { loadLayOut } from "../rooms/any_layout.ts";
import { loadPolygons } from "../platform/geometry.ts";
import { usualEnds } from "../rooms/places.ts";
import { SHAPES } from "../rooms/shapes.ts";
import { FEWEST_IN_MASK, planWith } from "../rooms/sizing.ts";
import { type GridName, isOutlined } from "../rooms/tiling.ts";

/** From so many rooms on, which suit a child of 6, a word's strokes have wrong turns of their own. */
const FEWEST_IN_HEAVY_WORD = 55;

/** The size at which a puzzle has about so many rooms. A word, an icon or a mask gets enough to be made out. */
export async function sizeWith(
  rooms: number,
  options: OutlineOptions & { grid?: GridName },
  spell: Spelling,
): Promise<{ width: number; height?: number }> {
  const { grid = "square", text } = options;
  if (text !== undefined) {
    const typeface = await typefaceOf(options.font, spell, [text]);
    // On whole rooms, a stroke of one room is hard to read.
    const stroke = Math.max(
      isOutlined(grid) && rooms < FEWEST_IN_HEAVY_WORD ? 1 : 2,
      strokeForRooms(text, rooms),
    );
    return { width: sizeForText(typeface, text, { grid, stroke }, await loadPolygons()).columns };
  }
  const outline = await outlineFor(options, { grid, columns: 1 }, spell);
  const isPlain = !outline || isOutlined(grid) || Object.hasOwn(SHAPES, options.shape ?? "");
  const wanted = isPlain ? rooms : Math.max(rooms, FEWEST_IN_MASK);
  const plan = planWith(wanted, { grid, outline }, await loadLayOut([grid]));
  if (!plan) throw new RangeError("The shape is too thin to hold a maze");
  return { width: plan.columns, height: plan.rows };
}

/** Where a book for children would put a puzzle's ends. */
export async function endsForChildren(
  options: OutlineOptions & { grid?: GridName },
  spell: Spelling,
): Promise<{ start?: string; goal?: string }> {
  const { grid = "square", text } = options;
  // A word brings its own.
  if (text !== undefined) return {};
  return usualEnds({ grid, outline: await outlineFor(options, { grid, columns: 1 }, spell) });
}

/** More than any puzzle on a screen has rooms across. */
const FILLED_SIDE = 300;

/** A mask as text, with all that its lines enclose filled in, so that a drawn outline is a shape. */
export async function filledMask(mask: Uint8Array): Promise<string> {
  const { width, height, pixels } = withoutHoles(await maskOfFile(mask));
  const step = Math.max(1, Math.round(Math.max(width, height) / FILLED_SIDE));
  const sampled = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) }, (_, at) => at * step);
  const columns = sampled(width);
  return sampled(height).map((y) => columns.map((x) => pixels[y * width + x] ? "#" : ".").join(""))
    .join("\n");
}
