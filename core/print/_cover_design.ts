/** From a book's options to what its cover shows. @module */
import { requireShort } from "../draw/check_options.ts";
import type { Icon } from "../draw/icons.ts";
import { SHAPES } from "../rooms/shapes.ts";
import { coverColourOf, coverPaletteOf } from "./_cover_colours.ts";
import type { Cast, CoverDesign } from "./_cover_kit.ts";
import type { Entry } from "./_entry.ts";
import { Maker } from "./_maker.ts";
import { motifFor } from "./_motifs.ts";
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
  { seed, range, choices, typeface }: Brief,
  caller: Caller,
): Promise<() => CoverDesign> {
  const { blurb, coverColor, theme } = options;
  requireShort("blurb", blurb, LONGEST_BLURB);
  for (const line of blurb?.split(/\r?\n/) ?? []) typeface.widthOf(line);
  const { age = Infinity } = range.at(0);
  const isBright = theme !== undefined || age <= LAST_BRIGHT_AGE || range.name === "kids";
  const chosen = coverColor === undefined ? undefined : coverColourOf(coverColor);
  const palette = coverPaletteOf(seed, isBright, chosen);
  const picture = await coverPictureOf(options, caller.spell);
  const design = { seed, palette, typeface, blurb, picture };
  if (!isBright) return () => design;
  // A cover is in colour and has pictures, whatever the pages have.
  const forChild = {
    color: true,
    seed,
    grid: undefined,
    difficulty: undefined,
    age: SHOWPIECE.age,
  };
  const brief = await briefOf({ ...options, ...forChild }, caller, "kids", []);
  const told = choices.stories.length > 0 ? brief.choices : { ...brief.choices, stories: [] };
  let cast: Cast | undefined;
  return () => {
    cast ??= castOf(brief, showpieceOf({ ...brief, choices: told }));
    return { ...design, cast };
  };
}

/** A theme begins with its best-known pictures, and so many of its stories may be on a cover. */
const FAVOURITES = 12;

/** Beside a shape of at least this height to its width, there is more room than above and below. */
const UPRIGHT = 0.8;

/** Each seed begins at another item. */
function inTurn<Item>(list: Item[], seed: number): Item[] {
  return list.map((_, at) => list[(seed + at) % list.length]);
}

function showpieceOf({ choices, seed, layOut }: Brief): Entry {
  const motifs = Array.from({ length: FAVOURITES }, (_, at) => motifFor(choices, SHOWPIECE, at));
  const shaped = motifs.filter(({ outline }) => outline);
  const pictured = shaped.filter(({ shape = "" }) => !Object.hasOwn(SHAPES, shape));
  const best = pictured.length > 0 ? pictured : shaped;
  // Its seed is not the book's, and its frame is so large that any shape fits.
  const frame = { width: 5000, height: 5000 };
  const maker = new Maker({ seed: ~seed >>> 0, frame, drawing: {}, layOut });
  for (const motif of inTurn(best, seed)) {
    const [entry] = maker.tries([motif], SHOWPIECE, 1);
    if (!entry) continue;
    if (motif.outline!.aspect < UPRIGHT || !motif.story) return entry;
    return maker.make(motif, entry.recipe, { start: "left", goal: "right" });
  }
  return maker.tries([{ grid: "polar" }], SHOWPIECE, 1)[0];
}

function castOf({ choices, seed }: Brief, showpiece: Entry): Cast {
  const shown: (Icon | undefined)[] = Object.values(showpiece.story?.icons ?? {});
  const stories = inTurn(choices.stories.slice(0, FAVOURITES), seed);
  const all = stories.flatMap(({ icons }) => [icons.start ?? [], icons.goal ?? []].flat());
  return { showpiece, icons: [...new Set(all)].filter((icon) => !shown.includes(icon)) };
}
