/** A maze or a puzzle as SVG, PDF or a smooth PNG. @module */
import type { Subject } from "../../draw/figure.ts";
import { iconsFor } from "../../draw/icon_files.ts";
import type { Icons } from "../../draw/icons.ts";
import { type Typeface, typefaceOf, withTextAsShapes } from "../../draw/lettering.ts";
import { pencilNotes, sheetOf } from "../../draw/page.ts";
import { INCH } from "../../draw/paper.ts";
import { pdfOf } from "../../draw/pdf.ts";
import { MAX_DRAWN_PIXELS, rasterize } from "../../draw/rasterize.ts";
import { svgPieces } from "../../draw/svg.ts";
import { encodePixels } from "../../image/codecs/png_encode.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped } from "../../messages/wording.ts";
import { type Chunks, encodeAll, inChunks } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import { fingerprint, PNG_KEYWORD, VIEW_LABEL } from "./_png_label.ts";

export type DrawingFormat = "svg" | "pdf" | "png";

/** The pixels to an inch of a page. */
const PNG_DPI = 200;

/** `scale` is the pixels to a unit where there is no page. A PNG keeps `json()`, to be read back from. */
export async function drawingOf(
  subjectWith: (icons: Icons) => Subject,
  format: DrawingFormat,
  scale: number,
  json: (() => string) | undefined,
  { options: given, notes, spell }: Target,
): Promise<Chunks> {
  const options = { ...given, page: given.page ?? (format === "pdf" ? "letter" : undefined) };
  let loading: Promise<Typeface> | undefined;
  const typeface = (): Promise<Typeface> => {
    loading ??= typefaceOf(options.font, spell, [options.title, options.caption]);
    return loading;
  };
  // Unless it is given a font, SVG leaves the letters to its viewer, so their width is a guess.
  const isViewersText = format === "svg" && !options.font;
  const guess = (text: string): number =>
    [...text.normalize()].reduce((sum, character) => sum + (character > "\u2e80" ? 1 : 0.62), 0);
  const subject = subjectWith(await iconsFor(options, spell));
  const isMeasured = (options.title || options.caption) && !isViewersText;
  const figure = sheetOf(subject, options, scale, isMeasured ? (await typeface()).widthOf : guess);
  if (options.page !== undefined) {
    if (options.scale) {
      notes.push(
        `ignored ${spell("scale")}: the page sets the size${
          format === "png" ? `, and ${spell("dpi")} the pixels` : ""
        }`,
      );
    }
    notes.push(...pencilNotes((subject.corridor ?? Infinity) * figure.parts[0].scale));
  }
  if (isViewersText) return encodeAll(svgPieces(figure));
  if (format === "svg") return encodeAll(svgPieces(withTextAsShapes(figure, await typeface())));
  if (format === "pdf") return inChunks(await pdfOf([figure], { title: figure.name }, typeface));

  const isPage = figure.unit === "pt";
  const dpi = options.dpi ?? (isPage ? PNG_DPI : undefined);
  const zoom = isPage ? dpi! / INCH : 1;
  const [width, height] = [figure.width, figure.height].map((side) => Math.ceil(side * zoom));
  if (width * height > MAX_DRAWN_PIXELS) {
    throw new MazeFormatError(
      `a picture of ${width}x${height} is past the limit of ${
        grouped(MAX_DRAWN_PIXELS)
      } pixels\nUse a smaller ${spell(isPage ? "dpi" : "scale")}, or SVG`,
    );
  }
  const picture = await rasterize(figure, zoom, typeface);
  const label = json ? `version=2 pixels=${fingerprint(picture.colours)} ${json()}` : VIEW_LABEL;
  const file = await encodePixels(picture, { text: { [PNG_KEYWORD]: label }, dpi });
  return inChunks(file);
}
