/** Checks of the options of a drawing. Each throws a `RangeError`. @module */
import { chooseOrigin } from "../grid/coordinates.ts";
import { oneOf } from "../messages/names.ts";
import { grouped } from "../messages/wording.ts";
import { type EncodeOptions, requireCount } from "./design.ts";
import { pageSize } from "./paper.ts";

const LARGEST_FIT = 10_000;

export function checkDrawingOptions(options: EncodeOptions): void {
  const { scale, style = "blocks", markers = "none", lineWidth = 1, page, dpi = 72 } = options;
  requireCount("scale", scale);
  requireCount("size to fit", options.fit);
  if (options.fit! > LARGEST_FIT) {
    throw new RangeError(
      `The size to fit is ${options.fit}, expected at most ${grouped(LARGEST_FIT)}`,
    );
  }
  chooseOrigin(options.origin);
  oneOf("style", style, ["blocks", "lines"]);
  oneOf("kind of markers", markers, ["arrows", "labels", "dots", "none"]);
  if (!(lineWidth > 0 && lineWidth <= 1000)) {
    throw new RangeError(`The line width is ${lineWidth}, expected a number above 0, up to 1,000`);
  }
  if (!(dpi >= 10 && dpi <= 2400)) {
    throw new RangeError(`The dpi is ${dpi}, expected a number from 10 to 2,400`);
  }
  requireShort("title", options.title);
  requireShort("caption", options.caption);
  if (page !== undefined) pageSize(page);
}

export function requireShort(what: string, text = "", most = 200): void {
  if (text.length <= most) return;
  throw new RangeError(
    `The ${what} has ${text.length} characters, expected at most ${grouped(most)}`,
  );
}
