/** What a WebP says of itself, before it is decoded. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { startsWith, viewOf } from "../../util/bytes.ts";
import type { Size } from "../picture.ts";

const ANIMATED = 0x02;

/** The three kinds of WebP keep their size in three ways: in 24 bits each, in 14 packed, or in 14 of 16. */
export function webpSize(file: Uint8Array): Size | undefined {
  const view = viewOf(file);
  const word = (at: number): number => view.getUint32(at, true);
  if (file.length < 31 || word(4) + 8 > file.length) return undefined;
  if (startsWith(file.subarray(12), "VP8X")) {
    if (file[20] & ANIMATED) {
      throw new MazeFormatError("the WebP is animated\nSave one frame of it as PNG");
    }
    return { width: 1 + (word(24) & 0xffffff), height: 1 + (word(27) & 0xffffff) };
  }
  if (startsWith(file.subarray(12), "VP8L")) {
    return { width: 1 + (word(21) & 0x3fff), height: 1 + (word(21) >> 14 & 0x3fff) };
  }
  return { width: word(26) & 0x3fff, height: word(26) >> 16 & 0x3fff };
}

export function webpExif(file: Uint8Array): Uint8Array | undefined {
  for (let at = 12; at + 8 <= file.length;) {
    const length = viewOf(file).getUint32(at + 4, true);
    if (startsWith(file.subarray(at), "EXIF")) return file.subarray(at + 8, at + 8 + length);
    at += 8 + length + length % 2;
  }
}
