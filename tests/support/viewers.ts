/** Other people's viewers, which turn the product's pages into pixels that a test can look at. */
import type { PDFiumLibrary, PDFiumPage } from "@hyzyla/pdfium";
import { convertIndexedToRgb, decode } from "fast-png";
import { svgParser } from "../../core/platform/decoders.ts";
import { defaultFont } from "../../core/platform/libraries.ts";

/** Red, green, blue and alpha for each pixel. */
export interface View {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export function colourAt({ width, data }: View, x: number, y: number) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2]];
}

export function isNear(colour: number[], wanted: number[], within = 40) {
  for (let at = 0; at < 3; at++) if (!(Math.abs(colour[at] - wanted[at]) <= within)) return false;
  return true;
}

/** The middle and the count of the pixels that pass `test`, in parts of the width and the height. */
export function patchOf(view: View, test: (colour: number[], x: number, y: number) => boolean) {
  const sum = { x: 0, y: 0, count: 0 };
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      if (!test(colourAt(view, x, y), x, y)) continue;
      sum.x += x / view.width;
      sum.y += y / view.height;
      sum.count++;
    }
  }
  return { x: sum.x / sum.count, y: sum.y / sum.count, count: sum.count };
}

let pdfium: Promise<PDFiumLibrary> | undefined;

async function eachPage<Result>(
  bytes: Uint8Array,
  look: (page: PDFiumPage) => Result | Promise<Result>,
) {
  pdfium ??= import("@hyzyla/pdfium").then(({ PDFiumLibrary }) => PDFiumLibrary.init());
  const document = await (await pdfium).loadDocument(bytes);
  const results: Result[] = [];
  for (const page of document.pages()) results.push(await look(page));
  document.destroy();
  return results;
}

export function viewPdf(bytes: Uint8Array, scale = 1) {
  return eachPage(bytes, async (page): Promise<View & { text: string }> => {
    const text = page.getText();
    const { width, height, data } = await page.render({ scale, render: "bitmap" });
    return { width, height, data, text };
  });
}

export const textsOfPdf = (bytes: Uint8Array) => eachPage(bytes, (page) => page.getText());

/** The width and the height of each page, in whole points. */
export function pageSizesOf(pdf: Uint8Array) {
  const boxes = new TextDecoder("latin1").decode(pdf).matchAll(/MediaBox \[ 0 0 (\S+) (\S+) \]/g);
  return Array.from(boxes, ([, ...sides]) => sides.map((side) => Math.round(Number(side))));
}

/** Throws for a document that is not well-formed. */
export async function viewSvg(bytes: Uint8Array, width: number): Promise<View> {
  await svgParser(); // It starts the library.
  const { Resvg } = await import("@resvg/resvg-wasm");
  const font = { fontBuffers: [await defaultFont()] };
  const image = new Resvg(bytes, { font, fitTo: { mode: "width", value: width } }).render();
  return { width: image.width, height: image.height, data: image.pixels };
}

export function viewPng(bytes: Uint8Array): View {
  const image = decode(bytes);
  const { width, height, palette } = image;
  const samples = palette ? convertIndexedToRgb(image) : image.data;
  const channels = samples.length / (width * height);
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < data.length; at++) {
    data[at] = samples[(at >> 2) * channels + Math.min(at & 3, channels - 1)];
  }
  return { width, height, data };
}
