/** An SVG, or a page of a PDF, as pixels. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, printable } from "../../messages/wording.ts";
import { type Decoded, pdfOpener, svgParser } from "../../platform/decoders.ts";

const DPI = 150;
const CSS_DPI = 96;
const POINTS_AN_INCH = 72;

export interface DocumentOptions {
  /** Counts from 1. */
  pdfPage?: number;
  /** A small drawing is enlarged until its longer side has so many pixels. */
  leastSide?: number;
}

/** Throws for a size in pixels that is too large. */
export type SizeCheck = (width: number, height: number) => void;

export async function svgPixels(
  file: Uint8Array,
  { leastSide = 0 }: DocumentOptions,
  check: SizeCheck,
): Promise<Decoded> {
  const parse = await svgParser();
  const parsed = (zoom: number): ReturnType<typeof parse> => {
    try {
      return parse(file, zoom);
    } catch (error) {
      throw new MazeFormatError(`the SVG is damaged: ${printable((error as Error).message)}`);
    }
  };
  const sized = parsed(1);
  const { width, height } = sized;
  sized.free();
  const zoom = Math.max(DPI / CSS_DPI, leastSide / Math.max(width, height));
  check(Math.ceil(zoom * width), Math.ceil(zoom * height));
  const drawing = parsed(zoom);
  const image = drawing.render();
  const decoded = { width: image.width, height: image.height, data: image.pixels };
  image.free();
  drawing.free();
  undoPremultiplying(decoded.data);
  return decoded;
}

/** The renderer gives each colour times its opacity. */
function undoPremultiplying(data: Decoded["data"]): void {
  for (let at = 0; at < data.length; at += 4) {
    const opacity = data[at + 3];
    if (opacity === 0 || opacity === 255) continue;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = Math.min(255, Math.round(255 * data[channel] / opacity));
    }
  }
}

export async function pdfPixels(
  file: Uint8Array,
  { pdfPage = 1 }: DocumentOptions,
  check: SizeCheck,
): Promise<Decoded & { pages: number }> {
  const open = await pdfOpener();
  const document = await open(file).catch(({ message }: Error) => {
    throw new MazeFormatError(
      /password/i.test(message)
        ? "the PDF needs a password\nSave a copy without one"
        : "the PDF is damaged",
    );
  });
  const pages = document.getPageCount();
  if (!Number.isInteger(pdfPage) || pdfPage < 1 || pdfPage > pages) {
    throw new RangeError(`there is no page ${pdfPage}: the PDF has ${counted(pages, "page")}`);
  }
  const page = document.getPage(pdfPage - 1);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const scale = DPI / POINTS_AN_INCH;
  check(Math.floor(scale * originalWidth), Math.floor(scale * originalHeight));
  const { width, height, data } = await page.render({ scale, render: "bitmap" });
  return { width, height, data, pages };
}
