/** Figures as the pages of a PDF. It has no date in it, so the same pages give the same bytes. @module */
import type { Spot } from "../image/picture.ts";
import { type PdfDocument, pdfLib, type PdfPage } from "../platform/libraries.ts";
import {
  controlsOf,
  type Figure,
  type Item,
  type PictureItem,
  type Rgb,
  short,
  type Stroke,
  type TextItem,
} from "./figure.ts";
import { drawReprints, type Reprint } from "./foreign_pages.ts";
import { asShapes, type GlyphLine, type Typeface } from "./lettering.ts";

export interface Credits {
  title: string;
  author?: string;
}

/** Items in the PDF's own coordinates, where y runs upwards. */
type Placed<Kind> = Kind & { page: PdfPage };

export async function pdfOf(
  pages: Iterable<Figure | Reprint>,
  { title, author }: Credits,
  typeface: () => Promise<Typeface>,
): Promise<Uint8Array> {
  const document = await (await pdfLib()).PDFDocument.create({ updateMetadata: false });
  document.setTitle(title.normalize());
  if (author) document.setAuthor(author.normalize());
  document.setCreator("mazekit");
  const texts: Placed<TextItem>[] = [];
  const pictures: Placed<PictureItem>[] = [];
  const reprints: Placed<Reprint>[] = [];
  for (const sheet of pages) {
    const page = document.addPage([short(sheet.width), short(sheet.height)]);
    if ("foreign" in sheet) {
      reprints.push({ ...sheet, page });
      continue;
    }
    const { height, parts } = sheet;
    const content: string[] = [];
    for (const { x, y, scale, items } of parts) {
      // In points, and not under a transform, so that a printer's check sees the true widths.
      const place = (spot: Spot): Spot => ({
        x: x + scale * spot.x,
        y: height - y - scale * spot.y,
      });
      for (const item of items) {
        if (item.kind === "picture") {
          const corner = place({ x: item.x, y: item.y + item.height });
          const size = { width: item.width * scale, height: item.height * scale };
          pictures.push({ ...item, ...corner, ...size, page });
        } else if (item.kind !== "text") content.push(operators(item, place, scale));
        else if ((await typeface()).canEmbed) {
          texts.push({ ...item, ...place(item), size: item.size * scale, page });
        } else {
          content.push(operators(asShapes(await typeface(), item), place, scale));
        }
      }
    }
    addContent(document, page, content);
  }
  await drawReprints(document, reprints);
  await drawPictures(document, pictures);
  if (texts.length > 0) await drawTexts(document, texts, await typeface());
  return await document.save({ useObjectStreams: false });
}

function addContent({ context }: PdfDocument, page: PdfPage, content: string[]): void {
  page.node.addContentStream(context.register(context.flateStream(content.join(""))));
}

async function drawPictures(document: PdfDocument, pictures: Placed<PictureItem>[]): Promise<void> {
  const embedded = new Map<Uint8Array, unknown>();
  for (const { page, png, x, y, width, height } of pictures) {
    if (!embedded.has(png)) embedded.set(png, await document.embedPng(png));
    page.drawImage(embedded.get(png), { x, y, width, height });
  }
}

async function drawTexts(
  document: PdfDocument,
  texts: Placed<TextItem>[],
  typeface: Typeface,
): Promise<void> {
  const { PDFName } = await pdfLib();
  const name = typeface.font.postscriptName?.replace(/[^\w-]/g, "") || "Font";
  const customName = `${subsetTag(texts.map(({ text }) => text).join("").normalize())}+${name}`;
  // Left to itself, the library would set each text in one direction. So it is handed our glyphs.
  const layout = (text: string): object => ({
    glyphs: typeface.lineOf(text).glyphs.map(({ glyph }) => glyph),
  });
  document.registerFontkit({
    create: () => Object.assign(Object.create(typeface.font), { layout }),
  });
  const damaged = (): never => {
    throw typeface.damage();
  };
  const font = await document.embedFont(typeface.bytes, { subset: true, customName }).catch(
    damaged,
  );
  const contents = new Map<PdfPage, string[]>();
  for (const item of texts) {
    const content = contents.get(item.page) ?? [];
    contents.set(item.page, content);
    content.push(
      textOperators(item, typeface.lineOf(item.text), font.encodeText(item.text).asString()),
    );
  }
  for (const [page, content] of contents) {
    page.node.setFontDictionary(PDFName.of(FONT_KEY), font.ref);
    addContent(document, page, content);
  }
  await font.embed().catch(damaged);
}

/** What a page calls its one font. */
const FONT_KEY = "Lettering";

/** `codes` has four digits for each glyph of `line`. */
function textOperators(item: TextItem, line: GlyphLine, codes: string): string {
  const { x, y, size, anchor, isTurned } = item;
  const before = anchor * size * line.width;
  const matrix = isTurned ? [0, -1, 1, 0, x, y + before] : [1, 0, 0, 1, x - before, y];
  let steps = "";
  let pen = 0;
  let rise = 0;
  for (const [at, placed] of line.glyphs.entries()) {
    if (placed.rise !== rise) steps += `] TJ ${short(size * placed.rise)} Ts [`;
    // A number between two glyphs moves the pen back, in thousandths of the size.
    const back = short(1000 * (pen - placed.left));
    steps += `${back || ""}<${codes.slice(4 * at, 4 * at + 4)}>`;
    pen = placed.left + placed.width;
    rise = placed.rise;
  }
  const font = `/${FONT_KEY} ${short(size)} Tf`;
  return `BT ${fillColour(item.colour)} ${font} ${
    matrix.map(short).join(" ")
  } Tm 0 Ts [${steps}] TJ ET\n`;
}

/** A grey takes black ink alone. */
function fillColour(colour: Rgb): string {
  const levels = colour.map((channel) => short(channel / 255));
  const isGrey = levels.every((level) => level === levels[0]);
  return isGrey ? `${levels[0]} g` : `${levels.join(" ")} rg`;
}

/** PDF wants six capitals before the name of a part of a font, which tell it from other parts. */
function subsetTag(text: string): string {
  let hash = 0;
  for (const character of new Set(text)) hash = (131 * hash + character.codePointAt(0)!) % 26 ** 6;
  const letterOf = (digit: string): string => String.fromCharCode(65 + parseInt(digit, 26));
  return hash.toString(26).padStart(6, "0").replace(/./g, letterOf);
}

function operators(
  item: Exclude<Item, TextItem | PictureItem>,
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
  const colour = fillColour(item.colour);
  if (item.kind === "fill") {
    const path = item.outlines.map(pathOf).join("");
    return path && `${colour}\n${path}${item.evenOdd ? "f*" : "f"}\n`;
  }
  const paths = Array.from(item.strokes, pathOf).join("");
  return paths &&
    `${colour.toUpperCase()} ${short(item.width * scale)} w ${
      item.square ? "2 J 0 j" : "1 J 1 j"
    }\n${paths}S\n`;
}
