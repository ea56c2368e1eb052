/** A font, and text in it as outlines. @module */
import { colourOf, redOf } from "../raster/colours.ts";
import { drawLines, fillOutlines } from "../raster/pen.ts";
import type { Shades, Spot } from "../raster/picture.ts";
import { maskOf } from "../raster/pieces.ts";
import { defaultFont, type Font, fontkit } from "../platform/libraries.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { cubic, type TextItem } from "./figure.ts";

export interface Typeface {
  bytes: Uint8Array;
  font: Font;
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
  const widthOf = (text: string): number => {
    const lacking = [...text].find((character) =>
      !font.hasGlyphForCodePoint(character.codePointAt(0)!) || character < " "
    );
    if (lacking) {
      throw new RangeError(
        `The font has no ${quoted(lacking)}: give one that has it with ${spell("font")}`,
      );
    }
    return font.layout(text).advanceWidth / font.unitsPerEm;
  };
  return { bytes, font, widthOf };
}

/** The closed outlines of a text's letters. `spacing` is added after each, in parts of the size. */
export function letterOutlines(
  { font, widthOf }: Typeface,
  { x, y, text, size, anchor }: Omit<TextItem, "kind" | "colour">,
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
  return outlines;
}

/** A word as a mask, in letters made fat enough to hold rooms. */
export function wordMask(typeface: Typeface, text: string): Shades {
  const size = 120;
  const spacing = 0.09;
  const width = Math.ceil(size * (typeface.widthOf(text) + spacing * text.length + 1));
  const picture = { width, height: 2 * size, colours: new Uint32Array(width * 2 * size) };
  const outlines = letterOutlines(
    typeface,
    { x: size / 2, y: 1.4 * size, text, size, anchor: 0 },
    spacing,
  );
  fillOutlines(picture, outlines, colourOf(255, 0, 0));
  drawLines(
    picture,
    outlines.map((outline) => [...outline, outline[0]]),
    0.07 * size,
    colourOf(255, 0, 0),
  );
  return maskOf(picture, (at) => redOf(picture.colours[at]) > 127);
}
