/** The libraries that turn a file into pixels. None of them can fetch what a file points to. @module */
import { asset, ASSETS, defaultFont, load } from "./libraries.ts";

/** Four bytes a pixel. */
export interface Decoded {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

interface Squoosh {
  default(file: ArrayBuffer, options?: { preserveOrientation: boolean }): Promise<Decoded>;
  init(module: WebAssembly.Module | undefined, options: Record<string, unknown>): Promise<void>;
}

/** A decoder's code. Only on a web page may it be missing, since the library then fetches it. */
async function wasmOf(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = await asset(name);
  if (bytes || !import.meta.url.startsWith("file:")) return bytes;
  throw new Error(`mazekit is not installed whole: ${name.split("/").at(-1)} is missing`);
}

/** A fresh instance for each picture, because one that has met a damaged file is of no more use. */
export async function squooshDecoder(
  kind: "jpeg" | "webp",
  onWarning: (text: string) => void,
): Promise<Squoosh["default"]> {
  const library: Squoosh = kind === "jpeg"
    ? await load(
      "npm:@jsquash/jpeg@1.6.0/decode.js",
      () => import("npm:@jsquash/jpeg@1.6.0/decode.js" as string),
    )
    : await load(
      "npm:@jsquash/webp@1.5.0/decode.js",
      () => import("npm:@jsquash/webp@1.5.0/decode.js" as string),
    );
  const bytes = await wasmOf(ASSETS[kind]);
  const printing = { print: onWarning, printErr: onWarning };
  await library.init(bytes && await WebAssembly.compile(bytes), printing);
  return library.default;
}

export interface SvgDocument {
  /** In CSS pixels. */
  width: number;
  height: number;
  render(): { width: number; height: number; pixels: Uint8Array; free(): void };
  /** The same drawing in the simplest SVG. */
  toString(): string;
  free(): void;
}

interface Resvg {
  initWasm(bytes: unknown): Promise<void>;
  Resvg: new (file: Uint8Array, options: object) => SvgDocument;
}

let resvgStarted: Promise<void> | undefined;

/** Gives a function that parses an SVG, to be drawn on white at a zoom. All its text is set in our font. */
export async function svgParser(): Promise<(file: Uint8Array, zoom: number) => SvgDocument> {
  const { initWasm, Resvg } = await load<Resvg>(
    "npm:@resvg/resvg-wasm@2.6.2",
    () => import("npm:@resvg/resvg-wasm@2.6.2" as string),
  );
  const bytes = await wasmOf(ASSETS.svg);
  if (!bytes) {
    throw new Error("Cannot read an SVG here: draw it on a canvas, and pass its ImageData");
  }
  // The program may have started the library itself.
  resvgStarted ??= initWasm(bytes).catch((error) => {
    if (!/already/i.test(error.message)) throw error;
  });
  await resvgStarted;
  const font = { fontBuffers: [await defaultFont()] };
  return (file, value) => new Resvg(file, { font, fitTo: { mode: "zoom", value } });
}

export interface PdfPages {
  getPageCount(): number;
  getPage(index: number): {
    /** In points. */
    getOriginalSize(): { originalWidth: number; originalHeight: number };
    render(options: { scale: number; render: "bitmap" }): Promise<Decoded>;
  };
}

interface Pdfium {
  PDFiumLibrary: {
    init(options: object): Promise<{ loadDocument(file: Uint8Array): Promise<PdfPages> }>;
  };
}

/** A fresh instance, whose memory goes with it. */
export async function pdfOpener(): Promise<(file: Uint8Array) => Promise<PdfPages>> {
  const { PDFiumLibrary } = await load<Pdfium>(
    "npm:@hyzyla/pdfium@2.1.13",
    () => import("npm:@hyzyla/pdfium@2.1.13" as string),
  );
  const library = await PDFiumLibrary.init({ wasmBinary: (await wasmOf(ASSETS.pdf))?.buffer });
  return (file) => library.loadDocument(file);
}
