/** A font, and text in it as glyphs and as outlines. @module */
import type { Spot } from "../image/picture.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { loadBidi } from "../platform/bidi.ts";
import { defaultFont, type Font, fontkit, type Glyph } from "../platform/libraries.ts";
import { damagedFont, hasTable, openFont } from "./_font_file.ts";
import { type Run, runsOf } from "./_runs.ts";
import { hasRightToLeft } from "./direction.ts";
import { cubic, type Figure, type Item, type TextItem } from "./figure.ts";

/** A glyph in its line, at a size of 1. */
export interface PlacedGlyph {
  glyph: Glyph;
  left: number;
  /** Above the baseline. */
  rise: number;
  /** Its own, without kerning. */
  width: number;
  path: Glyph["path"];
}

/** Its glyphs stand from the left, whichever way they are read. */
export interface GlyphLine {
  glyphs: PlacedGlyph[];
  width: number;
}

export interface Typeface {
  bytes: Uint8Array;
  font: Font;
  /** Whether a PDF can hold it. If not, its letters are drawn as shapes. */
  canEmbed: boolean;
  /** Throws a `RangeError` for a character that the font lacks, or whose glyph is damaged. */
  lineOf(text: string): GlyphLine;
  /** The width of that line. */
  widthOf(text: string): number;
  /** The error for a fault that shows only when the font is copied. */
  damage(): RangeError;
}

/** `texts` are the user's that will be set. Only if one needs it is the bidirectional algorithm loaded. */
export async function typefaceOf(
  given: Uint8Array | undefined,
  spell: Spelling,
  texts: readonly (string | undefined)[],
): Promise<Typeface> {
  const [bytes, library, bidi] = await Promise.all([
    given ?? defaultFont(),
    fontkit(),
    hasRightToLeft(texts.join("")) ? loadBidi() : undefined,
  ]);
  const font = await openFont(bytes, library.create, spell);
  // Once the library has drawn a glyph as a part of another, it no longer knows that glyph's
  // character, and would not join it. So the font that shapes is one that never draws.
  const shaper = library.create(bytes);
  const damage = (): RangeError => damagedFont(spell);
  const guarded = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch {
      throw damage();
    }
  };
  const lineOf = (text: string): GlyphLine => {
    const runs = runsOf(text, bidi);
    const characters = runs.flatMap((run) => [...run.text]);
    const lacking = guarded(() => characters.find((character) => !canDraw(font, character)));
    if (!lacking) return guarded(() => shaped(runs, shaper, font));
    throw new RangeError(
      `The font has no ${quoted(lacking)}: give one that has it with ${spell("font")}`,
    );
  };
  const widthOf = (text: string): number => lineOf(text).width;
  return { bytes, font, canEmbed: font.type !== "WOFF2", lineOf, widthOf, damage };
}

/** Some fonts have only pictures, such as emoji, and nothing that could be printed. */
function canDraw(font: Font, character: string): boolean {
  if (/\p{Join_Control}/u.test(character)) return true;
  const code = character.codePointAt(0)!;
  if (character < " " || !font.hasGlyphForCodePoint(code)) return false;
  const needsInk = /[\p{L}\p{N}\p{S}]/u.test(character);
  return !needsInk || font.glyphForCodePoint(code).path.commands.length > 0;
}

/** The library puts a run from the right in order only for a font with one of these tables. */
const SHAPING_TABLES = ["GSUB", "GPOS", "morx"];

function shaped(runs: Run[], shaper: Font, font: Font): GlyphLine {
  const unit = 1 / font.unitsPerEm;
  const placed: PlacedGlyph[] = [];
  let pen = 0;
  for (const { text, isRightToLeft } of runs) {
    const direction = isRightToLeft ? "rtl" : "ltr";
    const { glyphs, positions } = shaper.layout(text, [], undefined, undefined, direction);
    if (isRightToLeft && !SHAPING_TABLES.some((tag) => hasTable(shaper, tag))) {
      glyphs.reverse();
      positions.reverse();
    }
    for (const [at, glyph] of glyphs.entries()) {
      const { xAdvance, xOffset, yOffset } = positions[at];
      placed.push({
        glyph,
        left: (pen + xOffset) * unit,
        rise: yOffset * unit,
        width: glyph.advanceWidth * unit,
        path: font.getGlyph(glyph.id).path,
      });
      pen += xAdvance;
    }
  }
  return { glyphs: placed, width: pen * unit };
}

/** The closed outlines of a glyph whose left end of the baseline is at a spot. */
export function glyphOutlines(
  { font }: Typeface,
  { path, rise }: PlacedGlyph,
  { x, y }: Spot,
  size: number,
): Spot[][] {
  const outlines: Spot[][] = [];
  const unit = size / font.unitsPerEm;
  const baseline = y - size * rise;
  for (const { command, args } of path.commands) {
    const spots = Array.from(
      { length: args.length / 2 },
      (_, nth) => ({ x: x + unit * args[2 * nth], y: baseline - unit * args[2 * nth + 1] }),
    );
    const outline = outlines[outlines.length - 1];
    if (command === "moveTo") outlines.push(spots);
    else if (spots.length > 1) outline?.push(...cubic([outline[outline.length - 1], ...spots], 8));
    else outline?.push(...spots);
  }
  return outlines;
}

/** The closed outlines of a text's letters. `spacing` is added after each, in parts of the size. */
export function letterOutlines(
  typeface: Typeface,
  { x, y, text, size, anchor, isTurned }: Omit<TextItem, "kind" | "colour">,
  spacing = 0,
): Spot[][] {
  const { glyphs, width } = typeface.lineOf(text);
  const outlines = glyphs.flatMap((placed, at) => {
    const left = x + size * (placed.left + at * spacing - anchor * width);
    return glyphOutlines(typeface, placed, { x: left, y }, size);
  });
  const turned = (spot: Spot): Spot => ({ x: x + y - spot.y, y: y - x + spot.x });
  return isTurned ? outlines.map((outline) => outline.map(turned)) : outlines;
}

export function asShapes(typeface: Typeface, item: TextItem): Extract<Item, { kind: "fill" }> {
  return { kind: "fill", colour: item.colour, outlines: letterOutlines(typeface, item) };
}

/** The same figure, which looks the same to a viewer that lacks the font. */
export function withTextAsShapes(figure: Figure, typeface: Typeface): Figure {
  function* shapes(items: Iterable<Item>): Generator<Item> {
    for (const item of items) yield item.kind === "text" ? asShapes(typeface, item) : item;
  }
  return { ...figure, parts: figure.parts.map((part) => ({ ...part, items: shapes(part.items) })) };
}
