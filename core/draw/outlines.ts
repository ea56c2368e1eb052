/** The outline that a puzzle is to fill. @module */
import type { Spelling } from "../messages/spelling.ts";
import { loadPolygons } from "../platform/geometry.ts";
import type { Plan } from "../rooms/layout.ts";
import type { Outline } from "../rooms/shapes.ts";

/** Of `shape`, `mask` and `text`, at most one is given. */
export interface OutlineOptions {
  shape?: string;
  mask?: Uint8Array | string;
  pdfPage?: number;
  text?: string;
  font?: Uint8Array;
}

export async function outlineFor(
  { shape, mask, pdfPage, text, font }: OutlineOptions,
  plan: Plan,
  spell: Spelling,
): Promise<Outline | undefined> {
  if ([shape, mask, text].filter((given) => given !== undefined).length > 1) {
    throw new RangeError("A puzzle takes a shape, a mask or a text, but only one of them");
  }
  if (shape !== undefined) return await (await import("./icons.ts")).outlineNamed(shape);
  if (mask !== undefined) {
    return await (await import("./mask.ts")).outlineOfFile(mask, pdfPage);
  }
  if (text === undefined) return undefined;
  const [{ typefaceOf }, { textOutline }, polygons] = await Promise.all([
    import("./lettering.ts"),
    import("./words.ts"),
    loadPolygons(),
  ]);
  return textOutline(await typefaceOf(font, spell, [text]), text, plan, polygons);
}
