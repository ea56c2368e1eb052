/** For a client whose user slides and points, and types no size and no place. @module */
import { typefaceOf } from "../draw/lettering.ts";
import { isGround, maskOfFile, oppositeOf } from "../draw/mask.ts";
import { outlineFor, type OutlineOptions } from "../draw/outlines.ts";
import { sizeForText, strokeForRooms } from "../draw/words.ts";
import { withoutHoles } from "../image/holes.ts";
import type { Shades } from "../image/picture.ts";
import type { Spelling } from "../messages/spelling.ts";
import { loadLayOut } from "../rooms/any_layout.ts";
import { loadPolygons } from "../platform/geometry.ts";
import { FEWEST_IN_OUTLINE } from "../rooms/layout.ts";
import { usualEnds } from "../rooms/places.ts";
import { SHAPES } from "../rooms/shapes.ts";
import { FEWEST_IN_MASK, planWith } from "../rooms/sizing.ts";
import { type GridName, isOutlined } from "../rooms/tiling.ts";

/** From so many rooms on, which suit a child of 6, a word's strokes have wrong turns of their own. */
const FEWEST_IN_HEAVY_WORD = 55;

/** As many as suit the youngest child. */
const FEW_ROOMS = 12;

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

/** So many rooms across, or a small size that holds a maze where that does not. */
export async function sizeAcross(
  columns: number,
  options: OutlineOptions & { grid?: GridName },
  spell: Spelling,
): Promise<{ width: number; height?: number }> {
  const { grid = "square" } = options;
  const layOut = await loadLayOut([grid]);
  const least = (): ReturnType<typeof sizeWith> => sizeWith(FEW_ROOMS, options, spell);
  // A word refuses a size that is too small. Any other fault comes again at the least size.
  const outline = await outlineFor(options, { grid, columns }, spell).catch(() => null);
  if (outline === null) return await least();
  const { cells, tiling } = layOut({ grid, columns, outline });
  const fewest = outline ? FEWEST_IN_OUTLINE : Math.max(2, tiling.count);
  return cells.length < fewest ? await least() : { width: columns };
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
  return maskText(withoutHoles(await maskOfFile(mask)));
}

/** A mask as text, with shape and ground swapped. A ground that lay all round keeps the shape as its hole. */
export async function invertedMask(mask: Uint8Array, isFilled: boolean): Promise<string> {
  const shape = await maskOfFile(mask);
  const ground = oppositeOf(shape);
  if (!isFilled) return maskText(ground);
  return maskText(isGround(ground) ? oppositeOf(withoutHoles(shape)) : withoutHoles(ground));
}

function maskText({ width, height, pixels }: Shades): string {
  const step = Math.max(1, Math.round(Math.max(width, height) / FILLED_SIDE));
  const sampled = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) }, (_, at) => at * step);
  const columns = sampled(width);
  return sampled(height).map((y) => columns.map((x) => pixels[y * width + x] ? "#" : ".").join(""))
    .join("\n");
}
