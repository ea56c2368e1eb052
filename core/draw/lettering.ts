/** A font, and text in it as outlines. @module */
import type { Spot } from "../image/picture.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { defaultFont, type Font, fontkit } from "../platform/libraries.ts";
import { cubic, type TextItem } from "./figure.ts";

export interface Typeface {
  bytes: Uint8Array;
  font: Font;
  /** Whether a PDF can hold it. If not, its letters are drawn as shapes. */
  canEmbed: boolean;
  /** The width of `text` at a size of 1. Throws a `RangeError` for a character that the font lacks. */
  widthOf(text: string): number;
}

export async function typefaceOf(
  given: Uint8Array | undefined,
  spell: Spelling,
): Promise<Typeface> {
  const [bytes, library] = await Promise.all([given ?? defaultFont(), fontkit()]);
  let font: Font;
  try {
    font = library.create(bytes);
    font.layout("A");
  } catch {
    throw new RangeError(`The ${spell("font")} is no single TrueType or OpenType font`);
  }
  // Some fonts have only pictures, such as emoji, and nothing that could be printed.
  const canDraw = (character: string): boolean => {
    const code = character.codePointAt(0)!;
    if (character < " " || !font.hasGlyphForCodePoint(code)) return false;
    const needsInk = /[\p{L}\p{N}\p{S}]/u.test(character);
    return !needsInk || font.glyphForCodePoint(code).path.commands.length > 0;
  };
  const widthOf = (text: string): number => {
    const lacking = [...text].find((character) => !canDraw(character));
    if (lacking) {
      throw new RangeError(
        `The font has no ${quoted(lacking)}: give one that has it with ${spell("font")}`,
      );
    }
    return font.layout(text).advanceWidth / font.unitsPerEm;
  };
  return { bytes, font, canEmbed: font.type !== "WOFF2", widthOf };
}

/** The closed outlines of a text's letters. `spacing` is added after each, in parts of the size. */
export function letterOutlines(
  { font, widthOf }: Typeface,
  { x, y, text, size, anchor, isTurned }: Omit<TextItem, "kind" | "colour">,
  spacing = 0,
): Spot[][] {
  const outlines: Spot[][] = [];
  const unit = size / font.unitsPerEm;
  let left = x - anchor * size * widthOf(text);
  const { glyphs, positions } = font.layout(text);
  for (const [at, { path }] of glyphs.entries()) {
    for (const { command, args } of path.commands) {
      const spots = Array.from(
        { length: args.length / 2 },
        (_, nth) => ({ x: left + unit * args[2 * nth], y: y - unit * args[2 * nth + 1] }),
      );
      const outline = outlines[outlines.length - 1];
      if (command === "moveTo") outlines.push(spots);
      else if (spots.length > 0) {
        outline.push(
          ...spots.length > 1 ? cubic([outline[outline.length - 1], ...spots], 8) : spots,
        );
      }
    }
    left += unit * positions[at].xAdvance + spacing * size;
  }
  const turned = (spot: Spot): Spot => ({ x: x + y - spot.y, y: y - x + spot.x });
  return isTurned ? outlines.map((outline) => outline.map(turned)) : outlines;
}
