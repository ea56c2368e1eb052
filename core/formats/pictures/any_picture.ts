/** Any picture file as its pixels, on white. Its size is checked before it is decoded. @module */
import { onWhite } from "../../raster/colours.ts";
import type { Picture, Pixels, Size } from "../../raster/picture.ts";
import { startsWith, viewOf } from "../../util/bytes.ts";
import {
  type Decoded,
  fastPng,
  jpegDecoder,
  omggif,
  webpDecoder,
} from "../../platform/libraries.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { checkSize } from "../faults.ts";
import { bmpPicture } from "./bmp.ts";
import { parsePng } from "./png_chunks.ts";
import { pngPicture } from "./png_decode.ts";
import { pictureKind } from "./signatures.ts";

export async function decodePicture(file: Uint8Array, maxPixels: number): Promise<Pixels> {
  const kind = pictureKind(file);
  if (!kind) {
    throw new MazeFormatError(
      file.length === 0 ? "the file is empty" : "it is no PNG, BMP, JPEG, GIF or WebP picture",
    );
  }
  const pixels = kind === "PNG" || kind === "BMP"
    ? await scanned(
      kind === "PNG" ? pngPicture(parsePng(file, maxPixels)) : bmpPicture(file, maxPixels),
    )
    : await byLibrary(file, kind, maxPixels);
  const { colours } = pixels;
  for (let at = 0; at < colours.length; at++) {
    if (colours[at] >>> 24 !== 255) colours[at] = onWhite(colours[at]);
  }
  return pixels;
}

export async function scanned(picture: Picture): Promise<Pixels> {
  const { width, height } = picture;
  const colours = new Uint32Array(width * height);
  await picture.scan((row, first, step) => {
    for (let x = 0; x < row.length; x++) colours[first + x * step] = row[x];
  });
  return { width, height, colours };
}

async function byLibrary(
  file: Uint8Array,
  kind: "JPEG" | "GIF" | "WebP",
  maxPixels: number,
): Promise<Pixels> {
  const damaged = (why: string): MazeFormatError =>
    new MazeFormatError(`the ${kind} is damaged: ${why}`);
  const size = { JPEG: jpegSize, GIF: gifSize, WebP: webpSize }[kind](file);
  if (!size) throw damaged("it is cut short");
  checkSize(size.width, size.height, maxPixels);
  const decode = kind === "GIF"
    ? await gifDecoder(size)
    : await (kind === "JPEG" ? jpegDecoder : webpDecoder)();
  try {
    const { width, height, data } = await decode(file.slice().buffer, {
      preserveOrientation: true,
    });
    return {
      width,
      height,
      colours: new Uint32Array(data.buffer, data.byteOffset, width * height),
    };
  } catch {
    throw damaged("its pixels cannot be unpacked");
  }
}

/** Only the first frame counts. */
async function gifDecoder({ width, height }: Size): Promise<(file: ArrayBuffer) => Decoded> {
  const { GifReader } = await omggif();
  return (file) => {
    const reader = new GifReader(new Uint8Array(file));
    const frame = reader.frameInfo(0);
    if (frame.x + frame.width > width || frame.y + frame.height > height) {
      throw new RangeError("The frame is too large");
    }
    const data = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(0, data);
    return { width, height, data };
  };
}

/** A decoder makes up what is missing from a JPEG, so the end marker must be there too. */
function jpegSize(file: Uint8Array): Size | undefined {
  const view = viewOf(file);
  let size: Size | undefined;
  for (let at = 2; at + 9 < file.length && file[at] === 0xff;) {
    const marker = file[at + 1];
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame && file[at + 9] === 4) {
      throw new MazeFormatError("the JPEG is in CMYK, for a press\nSave it in RGB, or as PNG");
    }
    if (isFrame) size ??= { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    if (marker === 0xda) {
      for (at = file.indexOf(0xff, at + 1); at >= 0; at = file.indexOf(0xff, at + 1)) {
        if (file[at + 1] === 0xd9) return size;
      }
      return undefined;
    }
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
}

function gifSize(file: Uint8Array): Size | undefined {
  return file.length < 14
    ? undefined
    : { width: viewOf(file).getUint16(6, true), height: viewOf(file).getUint16(8, true) };
}

/** The three kinds of WebP keep their size in three ways: in 24 bits each, in 14 packed, or in 14 of 16. */
function webpSize(file: Uint8Array): Size | undefined {
  const view = viewOf(file);
  const word = (at: number): number => view.getUint32(at, true);
  if (file.length < 31 || word(4) + 8 > file.length) return undefined;
  if (startsWith(file.subarray(12), "VP8X")) {
    return { width: 1 + (word(24) & 0xffffff), height: 1 + (word(27) & 0xffffff) };
  }
  if (startsWith(file.subarray(12), "VP8L")) {
    return { width: 1 + (word(21) & 0x3fff), height: 1 + (word(21) >> 14 & 0x3fff) };
  }
  return { width: word(26) & 0x3fff, height: word(26) >> 16 & 0x3fff };
}

/** A PNG in full colour. */
export async function encodePixels(
  { width, height, colours }: Pixels,
  text?: Record<string, string>,
): Promise<Uint8Array> {
  const data = new Uint8Array(3 * colours.length);
  const bytes = new Uint8Array(colours.buffer, colours.byteOffset);
  let repeats = 0;
  for (let at = 0; at < colours.length; at++) {
    data[3 * at] = bytes[4 * at];
    data[3 * at + 1] = bytes[4 * at + 1];
    data[3 * at + 2] = bytes[4 * at + 2];
    if (at > 0 && colours[at] === colours[at - 1]) repeats++;
  }
  // The grain of a large photo takes seconds to pack, and gains little by it.
  const level = colours.length < 4e6 ? 2 : repeats < 0.3 * colours.length ? 0 : 1;
  return (await fastPng()).encode({ width, height, depth: 8, channels: 3, data, text }, {
    zlib: { level },
  });
}
