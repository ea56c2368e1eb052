/** Figures as the pages of a PDF. It has no date in it, so the same pages give the same bytes. @module */
import {
  controlsOf,
  type Figure,
  type Item,
  short,
  type Stroke,
  type TextItem,
} from "../drawing/figure.ts";
import type { Typeface } from "../drawing/lettering.ts";
import type { Spot } from "../raster/picture.ts";
import { fontkit, type PdfFont, pdfLib } from "../platform/libraries.ts";

export async function pdfOf(
  pages: Iterable<Figure>,
  title: string,
  typeface: () => Promise<Typeface>,
): Promise<Uint8Array> {
  const { PDFDocument, grayscale } = await pdfLib();
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setCreator("mazekit");
  let font: PdfFont | undefined;
  for (const { width, height, parts } of pages) {
    const page = document.addPage([short(width), short(height)]);
    const content: string[] = [];
    const texts: TextItem[] = [];
    for (const { x, y, scale, items } of parts) {
      // In points, and not under a transform, so that a printer's check sees the true widths.
      const place = (spot: Spot): Spot => ({
        x: x + scale * spot.x,
        y: height - y - scale * spot.y,
      });
      for (const item of items) {
        if (item.kind === "text") texts.push({ ...item, ...place(item), size: item.size * scale });
        else content.push(operators(item, place, scale));
      }
    }
    page.node.addContentStream(
      document.context.register(document.context.flateStream(content.join(""))),
    );
    for (const { text, x, y, size, anchor, colour } of texts) {
      const { bytes, widthOf } = await typeface();
      widthOf(text);
      if (!font) document.registerFontkit(await fontkit());
      font ??= await document.embedFont(bytes, { subset: true });
      page.drawText(text, {
        x: short(x - anchor * font.widthOfTextAtSize(text, size)),
        y: short(y),
        size: short(size),
        font,
        color: grayscale(short(colour[0] / 255)),
      });
    }
  }
  return await document.save({ useObjectStreams: false });
}

function operators(
  item: Exclude<Item, TextItem>,
  place: (spot: Spot) => Spot,
  scale: number,
): string {
  const pair = (spot: Spot): string => {
    const { x, y } = place(spot);
    return `${Math.round(100 * x) / 100} ${Math.round(100 * y) / 100}`;
  };
  const pathOf = (stroke: Stroke): string => {
    const steps = stroke.slice(1).map((to, at) => {
      const controls = controlsOf(stroke[at], to);
      return controls ? `${controls.map(pair).join(" ")} ${pair(to)} c` : `${pair(to)} l`;
    });
    // A line of no length has no direction for its square ends.
    return `${pair(stroke[0])} m ${
      steps.join(" ") || `${pair({ x: stroke[0].x + 0.02 / scale, y: stroke[0].y })} l`
    }\n`;
  };
  const levels = item.colour.map((channel) => short(channel / 255));
  const isGrey = levels.every((level) => level === levels[0]);
  const colour = isGrey ? `${levels[0]} g` : `${levels.join(" ")} rg`;
  if (item.kind === "fill") return `${colour}\n${pathOf(item.outline)}f\n`;
  const paths = Array.from(item.strokes, pathOf).join("");
  return paths &&
    `${colour.toUpperCase()} ${short(item.width * scale)} w ${
      item.square ? "2 J 0 j" : "1 J 1 j"
    }\n${paths}S\n`;
}
