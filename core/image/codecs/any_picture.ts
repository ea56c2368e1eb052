/** Any picture file as its pixels, on white. Its size is checked before it is decoded. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, grouped } from "../../messages/wording.ts";
import { type Decoded, squooshDecoder } from "../../platform/decoders.ts";
import { onWhite } from "../colours.ts";
import { checkPixels, type Picture, type Pixels } from "../picture.ts";
import { type DocumentOptions, pdfPixels, svgPixels } from "./_documents.ts";
import { gifDecoder, gifSize } from "./_gif.ts";
import { upright } from "./_orientation.ts";
import { jpegSize, webpExif, webpSize } from "./_photo_headers.ts";
import { bmpPicture } from "./bmp.ts";
import { parsePng } from "./png_chunks.ts";
import { pngPicture } from "./png_decode.ts";
import { pictureKind, refusePhoneFormats } from "./signatures.ts";

export interface DecodedPicture extends Pixels {
  notes: string[];
}

/** No camera or scanner gives a longer side. Margins round a thin strip would take many times its memory. */
const LONGEST_SIDE = 30_000;

/** `file` may be the pixels themselves, which are copied. */
export async function decodePicture(
  file: Uint8Array | Decoded,
  maxPixels: number,
  options: DocumentOptions = {},
): Promise<DecodedPicture> {
  const notes: string[] = [];
  const pixels = await pixelsOf(file, maxPixels, options, notes);
  const { colours } = pixels;
  for (let at = 0; at < colours.length; at++) {
    if (colours[at] >>> 24 !== 255) colours[at] = onWhite(colours[at]);
  }
  return { ...pixels, notes };
}

async function pixelsOf(
  file: Uint8Array | Decoded,
  maxPixels: number,
  options: DocumentOptions,
  notes: string[],
): Promise<Pixels> {
  const check = (width: number, height: number): void => {
    checkPixels(width, height, maxPixels);
    if (Math.max(width, height) <= LONGEST_SIDE) return;
    throw new MazeFormatError(
      `${width}x${height} is past the limit of ${grouped(LONGEST_SIDE)} pixels a side`,
    );
  };
  if ("data" in file) {
    check(file.width, file.height);
    return asPixels({ width: file.width, height: file.height, data: Uint8Array.from(file.data) });
  }
  const kind = pictureKind(file);
  if (options.pdfPage !== undefined && kind !== "PDF") {
    throw new RangeError("it is no PDF, and so has no pages");
  }
  if (kind === "SVG") return asPixels(await svgPixels(file, options, check));
  if (kind === "PDF") {
    const { pages, ...page } = await pdfPixels(file, options, check);
    if (pages > 1 && !options.pdfPage) {
      notes.push(`took the first of its ${counted(pages, "page")}`);
    }
    return asPixels(page);
  }
  if (kind === "PNG" || kind === "BMP") {
    const picture = kind === "PNG"
      ? pngPicture(parsePng(file, maxPixels))
      : bmpPicture(file, maxPixels);
    check(picture.width, picture.height);
    return await scanned(picture);
  }
  if (kind) return await byLibrary(file, kind, check);
  refusePhoneFormats(file);
  throw new MazeFormatError(
    file.length === 0
      ? "the file is empty"
      : "it is no PNG, BMP, JPEG, GIF, WebP, SVG or PDF picture",
  );
}

function asPixels({ width, height, data }: Decoded): Pixels {
  return { width, height, colours: new Uint32Array(data.buffer, data.byteOffset, width * height) };
}

export async function scanned(picture: Picture): Promise<Pixels> {
  const { width, height } = picture;
  const colours = new Uint32Array(width * height);
  await picture.scan((row, first, step) => {
    for (let x = 0; x < row.length; x++) colours[first + x * step] = row[x];
  });
  return { width, height, colours };
}

/** What a JPEG's decoder says where it has made up pixels. */
const MADE_UP = /premature end|bad (huffman|arithmetic) code|instead of RST/i;

async function byLibrary(
  file: Uint8Array,
  kind: "JPEG" | "GIF" | "WebP",
  check: (width: number, height: number) => void,
): Promise<Pixels> {
  const damaged = (why: string): MazeFormatError =>
    new MazeFormatError(`the ${kind} is damaged: ${why}`);
  const size = { JPEG: jpegSize, GIF: gifSize, WebP: webpSize }[kind](file);
  if (!size) throw damaged("it is cut short");
  check(size.width, size.height);
  const warnings: string[] = [];
  const decode = kind === "GIF"
    ? await gifDecoder(size)
    : await squooshDecoder(kind === "JPEG" ? "jpeg" : "webp", (text) => warnings.push(text));
  let pixels: Pixels;
  try {
    pixels = asPixels(await decode(file.slice().buffer, { preserveOrientation: true }));
  } catch {
    throw damaged("its pixels cannot be unpacked");
  }
  if (warnings.some((text) => MADE_UP.test(text))) {
    throw damaged("its data ends early, or is garbled");
  }
  const exif = kind === "WebP" && webpExif(file);
  return exif ? await scanned(upright(scannable(pixels), exif)) : pixels;
}

function scannable({ width, height, colours }: Pixels): Picture {
  return {
    width,
    height,
    scan(take): void {
      for (let first = 0; first < colours.length; first += width) {
        take(colours.subarray(first, first + width), first, 1);
      }
    },
  };
}
