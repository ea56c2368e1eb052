/** Other people's viewers, which turn the product's pages into pixels that a test can look at. */
import { decode } from "fast-png";
import { svgParser } from "../../core/platform/decoders.ts";
import { defaultFont } from "../../core/platform/libraries.ts";

/** Red, green, blue and alpha for each pixel. */
export interface View {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export const colourAt = ({ width, data }: View, x: number, y: number) =>
  [0, 1, 2].map((channel) => data[4 * (Math.floor(y) * width + Math.floor(x)) + channel]);

export const isNear = (colour: number[], wanted: number[], within = 40) =>
  colour.every((channel, at) => Math.abs(channel - wanted[at]) <= within);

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

export async function viewPdf(bytes: Uint8Array, scale = 1) {
  const { PDFiumLibrary } = await import("@hyzyla/pdfium");
  const library = await PDFiumLibrary.init();
  const document = await library.loadDocument(bytes);
  const pages: (View & { text: string })[] = [];
  for (const page of document.pages()) {
    const text = page.getText();
    const { width, height, data } = await page.render({ scale, render: "bitmap" });
    pages.push({ width, height, data, text });
  }
  document.destroy();
  library.destroy();
  return pages;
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
  const { width, height, data, channels } = decode(bytes);
  const sampleAt = (at: number) => data[(at >> 2) * channels + Math.min(at & 3, channels - 1)];
  return {
    width,
    height,
    data: Array.from({ length: 4 * width * height }, (_, at) => sampleAt(at)),
  };
}
