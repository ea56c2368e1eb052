/** Any picture file as its pixels, none of them transparent. Its size is checked before it is decoded. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped } from "../../messages/wording.ts";
import { type Decoded, squooshDecoder } from "../../platform/decoders.ts";
import { checkPixels, type Picture, type Pixels, type Size } from "../picture.ts";
import { type DocumentOptions, pdfPixels, type SizeCheck, svgPixels } from "./_documents.ts";
import { gifDecoder, gifSize } from "./_gif.ts";
import { putOnContrast, putOnWhite } from "./_ground.ts";
import { meansDamage, parseJpeg } from "./_jpeg.ts";
import { upright } from "./_orientation.ts";
import { webpExif, webpSize } from "./_webp.ts";
import { bmpPicture } from "./bmp.ts";
import { parsePng } from "./png_chunks.ts";
import { pngPicture } from "./png_decode.ts";
import { pictureKind, refusePhoneFormats } from "./signatures.ts";

export interface DecodedPicture extends Pixels {
  /** How many a PDF has, of which this is one. */
  pages?: number;
  /** How many a GIF has, of which this is the first. */
  frames?: number;
}

export interface PictureFileOptions extends DocumentOptions {
  /** Puts light ink that has a transparent ground on black, and not on white. */
  showLightInk?: boolean;
}

/** No camera or scanner gives a longer side. Margins round a thin strip would take many times its memory. */
const LONGEST_SIDE = 30_000;

/** `file` may be the pixels themselves, which are copied. */
export async function decodePicture(
  file: Uint8Array | Decoded,
  maxPixels: number,
  options: PictureFileOptions = {},
): Promise<DecodedPicture> {
  const picture = await pixelsOf(file, maxPixels, options);
  if (options.showLightInk) putOnContrast(picture);
  else putOnWhite(picture);
  return picture;
}

async function pixelsOf(
  file: Uint8Array | Decoded,
  maxPixels: number,
  options: DocumentOptions,
): Promise<DecodedPicture> {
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
    return { ...asPixels(page), pages };
  }
  if (kind === "PNG" || kind === "BMP") {
    const picture = kind === "PNG"
      ? pngPicture(parsePng(file, maxPixels))
      : bmpPicture(file, maxPixels);
    check(picture.width, picture.height);
    return await scanned(picture);
  }
  if (kind === "JPEG") return await jpegPixels(file, check);
  if (kind === "GIF") return await gifPixels(file, check);
  if (kind === "WebP") return await webpPixels(file, check);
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

async function jpegPixels(file: Uint8Array, check: SizeCheck): Promise<Pixels> {
  const { bytes } = checked("JPEG", parseJpeg(file), check);
  const warnings: string[] = [];
  const decode = await squooshDecoder("jpeg", (text) => warnings.push(text));
  const decoded = await unpacked(
    "JPEG",
    bytes,
    (copy) => decode(copy, { preserveOrientation: true }),
  );
  if (warnings.some((warning) => meansDamage(warning, bytes))) {
    throw damaged("JPEG", "its data ends early, or is garbled");
  }
  return asPixels(decoded);
}

async function gifPixels(file: Uint8Array, check: SizeCheck): Promise<DecodedPicture> {
  const decode = await gifDecoder(checked("GIF", gifSize(file), check));
  const decoded = await unpacked("GIF", file, decode);
  return { ...asPixels(decoded), frames: decoded.frames };
}

async function webpPixels(file: Uint8Array, check: SizeCheck): Promise<Pixels> {
  checked("WebP", webpSize(file), check);
  const decode = await squooshDecoder("webp", () => {});
  const pixels = asPixels(await unpacked("WebP", file, decode));
  const exif = webpExif(file);
  return exif ? await scanned(upright(scannable(pixels), exif)) : pixels;
}

function damaged(kind: string, why: string): MazeFormatError {
  return new MazeFormatError(`the ${kind} is damaged: ${why}`);
}

/** What a file says of itself, if it is whole and not too large. */
function checked<Header extends Size>(
  kind: string,
  header: Header | undefined,
  check: SizeCheck,
): Header {
  if (!header) throw damaged(kind, "it is cut short");
  check(header.width, header.height);
  return header;
}

async function unpacked<Result>(
  kind: string,
  file: Uint8Array,
  decode: (copy: ArrayBuffer) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await decode(file.slice().buffer);
  } catch {
    throw damaged(kind, "its pixels cannot be unpacked");
  }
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
