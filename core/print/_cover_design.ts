/** From a book's options to what its cover shows. @module */
import { requireShort } from "../draw/check_options.ts";
import type { Icon } from "../draw/icons.ts";
import { SHAPES } from "../rooms/shapes.ts";
import { coverColourOf, paletteOf } from "./_cover_colours.ts";
import type { Cast, CoverDesign } from "./_cover_kit.ts";
import { Maker } from "./_maker.ts";
import { type Motif, motifFor } from "./_motifs.ts";
import { coverPictureOf } from "./_own_files.ts";
import { type Brief, briefOf, type Caller } from "./brief.ts";
import type { Stage } from "./levels.ts";
import type { BookOptions } from "./options.ts";

const LONGEST_BLURB = 1000;

/** A book that begins at this age or before looks like a child's. */
const LAST_BRIGHT_AGE = 10;

/** Enough rooms to show a shape, and few enough to be bold from across a shop. */
const SHOWPIECE: Stage = { rooms: 110, fewest: 40, name: "the cover", age: 8 };

/**
 * Checks and loads what the cover needs, and gives a function that does the rest, since many books
 * want no cover. Throws a `RangeError` for a wrong option.
 */
export async function coverDesigner(
  options: BookOptions,
  { seed, range, typeface }: Brief,
  caller: Caller,
): Promise<() => CoverDesign> {
  const { blurb, coverColor, theme } = options;
  requireShort("blurb", blurb, LONGEST_BLURB);
  for (const line of blurb?.split(/\r?\n/) ?? []) typeface.widthOf(line);
  const { age = Infinity } = range.at(0);
  const isBright = theme !== undefined || age <= LAST_BRIGHT_AGE || range.name === "kids";
  const chosen = coverColor === undefined ? undefined : coverColourOf(coverColor);
  const palette = paletteOf(seed, isBright, chosen);
  const picture = await coverPictureOf(options, caller.spell);
  const design = { seed, palette, typeface, blurb, picture };
  if (!isBright) return () => design;
  // A cover is in colour, whatever the pages are.
  const inColour = { ...options, color: true, seed, grid: undefined };
  const brief = await briefOf(inColour, caller, "kids", []);
  let cast: Cast | undefined;
  return () => {
    cast ??= castOf(brief);
    return { ...design, cast };
  };
}

/** Each seed begins at another story. */
function castOf({ choices, seed, layOut }: Brief): Cast {
  const turns = Math.max(choices.stories.length, Object.keys(SHAPES).length);
  const motifs = Array.from({ length: turns }, (_, at) => motifFor(choices, SHOWPIECE, at));
  const shaped = motifs.filter(({ outline }) => outline);
  const pictured = shaped.filter(({ shape = "" }) => !Object.hasOwn(SHAPES, shape));
  const best = [pictured, shaped, motifs].find(({ length }) => length > 0)!;
  const inTurn = <Item>(list: Item[]): Item[] =>
    list.map((_, at) => list[(seed + at) % list.length]);
  const plain: Motif = { grid: "polar" };
  // No puzzle of the book has this seed, and the frame is so large that any shape fits.
  const maker = new Maker({
    seed: ~seed >>> 0,
    frame: { width: 5000, height: 5000 },
    drawing: {},
    layOut,
  });
  const [showpiece] = maker.tries([...inTurn(best), plain], SHOWPIECE, 1);
  const shown: (Icon | undefined)[] = Object.values(showpiece.story?.icons ?? {});
  const all = inTurn(choices.stories).flatMap(({ icons }) => [icons.start ?? [], icons.goal ?? []]);
  const icons = [...new Set(all.flat())].filter((icon) => !shown.includes(icon));
  return { showpiece, icons };
}
