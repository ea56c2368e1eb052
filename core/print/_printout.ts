import type { Figure, Part } from "../draw/figure.ts";
import type { ForeignPage, Reprint } from "../draw/foreign_pages.ts";
import { type Typeface, withTextAsShapes } from "../draw/lettering.ts";
import { type Credits, pdfOf } from "../draw/pdf.ts";
import { svgPieces } from "../draw/svg.ts";
import type { Size } from "../image/picture.ts";
import type { Progress } from "../util/progress.ts";

/** Pages of one size, each made when it is wanted. They count from 1. */
export interface Printout {
  pages: number;
  /** `onProgress` is told the share that is done, from 0 to 1. */
  pdf(onProgress?: Progress): Promise<Uint8Array>;
  /** Text that stays text is in the default font, whatever the PDF's is. */
  svg(number: number, textAsShapes?: boolean): string;
}

/** Where `foreignAt` gives a page, the PDF has that, and the parts only stand in for it in the SVG. */
export function printoutOf(
  size: Size,
  pages: number,
  partsOf: (number: number) => Part[],
  credits: Credits,
  typeface: Typeface,
  foreignAt?: (number: number) => ForeignPage | undefined,
): Printout {
  const figureOf = (number: number): Figure => ({
    ...size,
    unit: "pt",
    name: credits.title,
    parts: partsOf(number),
  });
  function* figures(onProgress?: Progress): Generator<Figure | Reprint> {
    for (let number = 1; number <= pages; number++) {
      onProgress?.((number - 1) / pages);
      const foreign = foreignAt?.(number);
      yield foreign ? { ...size, foreign } : figureOf(number);
    }
  }
  return {
    pages,
    pdf: (onProgress) => pdfOf(figures(onProgress), credits, () => Promise.resolve(typeface)),
    svg(number, textAsShapes = false): string {
      const figure = figureOf(number);
      return [...svgPieces(textAsShapes ? withTextAsShapes(figure, typeface) : figure)].join("");
    },
  };
}
