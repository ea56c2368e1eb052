/**
 * The npm libraries, each loaded when it is first needed. They are imported by their full names, so
 * that `mod.ts` works without this project's import map. deno.json lists them too, for its lock.
 *
 * Deno asks the registry about every `npm:` import that it sees, even one that is locked, cached
 * and never run, and a short process ends before the answer is saved. So the `as string` hides each
 * import from Deno's scan (a bundler still sees it), and a cached copy is imported by its path.
 *
 * @module
 */
import { readWholeFile } from "./node_files.ts";

export async function load<Library>(name: string, fetch: () => Promise<Library>): Promise<Library> {
  try {
    const path = import.meta.resolve(name);
    if (path.startsWith("file:")) {
      return await import(/* webpackIgnore: true */ /* @vite-ignore */ path);
    }
  } catch {
    // It is not cached yet, or the runtime is another.
  }
  return await fetch();
}

interface Fflate {
  Zlib: new (options: { level: number }, take: (bytes: Uint8Array) => void) => {
    push(bytes: Uint8Array, isLast?: boolean): void;
  };
}

/** Its build for browsers runs anywhere, and loads no module of Node's. */
export function fflate(): Promise<Fflate> {
  return load("npm:fflate@0.8.4/browser", () => import("npm:fflate@0.8.4/browser" as string));
}

/** The files of libraries that are no code. The installer copies these beside its bundle. */
export const ASSETS = {
  jpeg: "npm:@jsquash/jpeg@1.6.0/codec/dec/mozjpeg_dec.wasm",
  webp: "npm:@jsquash/webp@1.5.0/codec/dec/webp_dec.wasm",
  svg: "npm:@resvg/resvg-wasm@2.6.2/index_bg.wasm",
  pdf: "npm:@hyzyla/pdfium@2.1.13/dist/pdfium.wasm",
  font: "npm:@expo-google-fonts/manrope@0.4.2/700Bold/Manrope_700Bold.ttf",
};

/** An asset, from beside a bundle, from Deno's cache or from node_modules. A browser has none of those. */
export async function asset(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const places = [`./${name.split("/").at(-1)}`, name, name.replace(/^npm:(@?[^@]+)@[^/]+/, "$1")];
  for (const place of places) {
    try {
      const url = new URL(import.meta.resolve(place));
      if (url.protocol !== "file:") continue;
      // Deno fetches files, and Node does not.
      const fetched = await fetch(url).then(
        (response) => response.arrayBuffer(),
        () => readWholeFile(url),
      );
      return new Uint8Array(fetched);
    } catch {
      // It is not in this place.
    }
  }
}

interface Omggif {
  GifReader: new (file: Uint8Array) => {
    frameInfo(
      frame: number,
    ): { x: number; y: number; width: number; height: number; data_offset: number };
    decodeAndBlitFrameRGBA(frame: number, pixels: Uint8Array): void;
    numFrames(): number;
  };
  GifWriter: new (
    buffer: Uint8Array | number[],
    width: number,
    height: number,
    options: { palette: number[]; loop: number },
  ) => {
    addFrame(
      x: number,
      y: number,
      width: number,
      height: number,
      pixels: Uint8Array,
      options: { delay: number; transparent?: number; disposal: number },
    ): void;
    end(): number;
  };
}

export async function omggif(): Promise<Omggif> {
  return (await load<{ default: Omggif }>(
    "npm:omggif@1.0.10",
    () => import("npm:omggif@1.0.10" as string),
  )).default;
}

/** Manrope, under the Open Font License. It has Latin, Greek and Cyrillic. */
export async function defaultFont(): Promise<Uint8Array> {
  let bytes = await asset(ASSETS.font);
  if (!bytes) {
    // The package has no code that runs here. Asking for any file of it makes Deno fetch it.
    const name = ASSETS.font.replace(/\/700Bold.*/, "/package.json");
    await import(/* webpackIgnore: true */ /* @vite-ignore */ name, { with: { type: "json" } })
      .catch(() => {});
    bytes = await asset(ASSETS.font);
  }
  if (bytes) return bytes;
  throw new Error("Cannot load the default font here: pass the bytes of one as the option font");
}

export interface Glyph {
  id: number;
  advanceWidth: number;
  path: { commands: { command: string; args: number[] }[] };
}

interface FontTable {
  offset: number;
  length: number;
  checkSum?: number;
  /** In WOFF: its length in the file, and the checksum of what that inflates to. */
  compLength?: number;
  origChecksum?: number;
}

export interface Font {
  /** `TTF`, which takes in OpenType, `WOFF` or `WOFF2`. */
  type: string;
  postscriptName: string | null;
  unitsPerEm: number;
  /** Where its tables lie in the file. */
  directory: { tables: Record<string, FontTable> };
  getGlyph(id: number): Glyph;
  glyphForCodePoint(code: number): Glyph;
  hasGlyphForCodePoint(code: number): boolean;
  layout(
    text: string,
    features?: string[],
    script?: string,
    language?: string,
    direction?: "ltr" | "rtl",
  ): { glyphs: Glyph[]; positions: { xAdvance: number; xOffset: number; yOffset: number }[] };
}

export function fontkit(): Promise<{ create(bytes: Uint8Array): Font }> {
  return load("npm:fontkit@2.0.4", () => import("npm:fontkit@2.0.4" as string));
}

export interface PdfFont {
  ref: unknown;
  /** Four hexadecimal digits for each glyph. */
  encodeText(text: string): { asString(): string };
  embed(): Promise<void>;
}

export interface PdfPage {
  node: {
    addContentStream(reference: unknown): void;
    setFontDictionary(name: unknown, reference: unknown): void;
  };
  drawImage(image: unknown, box: { x: number; y: number; width: number; height: number }): void;
  drawPage(embedded: unknown): void;
}

export interface PdfDocument {
  context: { flateStream(content: string): unknown; register(object: unknown): unknown };
  registerFontkit(fontkit: unknown): void;
  embedFont(bytes: Uint8Array, options: { subset: boolean; customName: string }): Promise<PdfFont>;
  embedPng(bytes: Uint8Array): Promise<unknown>;
  embedPages(
    pages: unknown[],
    boxes: { left: number; bottom: number; right: number; top: number }[],
    matrices: number[][],
  ): Promise<unknown[]>;
  /** Copies in all that was to be embedded. */
  flush(): Promise<void>;
  setTitle(title: string): void;
  setAuthor(author: string): void;
  setCreator(creator: string): void;
  addPage(size: [number, number]): PdfPage;
  save(options: { useObjectStreams: boolean }): Promise<Uint8Array>;
}

export function pdfLib(): Promise<{
  PDFDocument: { create(options: { updateMetadata: boolean }): Promise<PdfDocument> };
  PDFName: { of(name: string): unknown };
}> {
  return load("npm:@cantoo/pdf-lib@2.11.1", () => import("npm:@cantoo/pdf-lib@2.11.1" as string));
}

/** SVG's path data, as commands with their numbers. */
export interface SvgPath {
  segments: [string, ...number[]][];
  transform(list: string): SvgPath;
  abs(): SvgPath;
  unarc(): SvgPath;
  unshort(): SvgPath;
}

export async function svgPath(): Promise<(data: string) => SvgPath> {
  return (await load<{ default(data: string): SvgPath }>(
    "npm:svgpath@2.6.0",
    () => import("npm:svgpath@2.6.0" as string),
  )).default;
}
