import { decodePicture } from "../image/codecs/any_picture.ts";
import { pictureKind, refusePhoneFormats } from "../image/codecs/signatures.ts";
import { greyOf } from "../image/colours.ts";
import { twoGroups } from "../image/histogram.ts";
import type { Shades } from "../image/picture.ts";
import { maskOf } from "../image/pieces.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { decoderFor } from "../platform/decoding.ts";
import { type Outline, outlineOfMask } from "../rooms/shapes.ts";

/** The outline in a mask: the dark parts of a picture, or the ink of a text. */
export async function outlineOfFile(mask: Uint8Array | string, pdfPage?: number): Promise<Outline> {
  return outlineOfMask(await maskOfFile(mask, pdfPage));
}

export async function maskOfFile(mask: Uint8Array | string, pdfPage?: number): Promise<Shades> {
  const bytes = typeof mask === "string" ? new TextEncoder().encode(mask) : mask;
  if (pictureKind(bytes)) {
    const picture = await decodePicture(bytes, 50_000_000, { leastSide: 1000, pdfPage });
    const greys = Uint8Array.from(picture.colours, greyOf);
    const { low, high } = twoGroups(greys);
    return maskOf(picture, (at) => greys[at] < (high - low > 24 ? (low + high) / 2 : 128));
  }
  refusePhoneFormats(bytes);
  const text = decoderFor(bytes).decode(bytes);
  if (text.includes("\0")) {
    throw new MazeFormatError("the mask is neither a picture nor UTF-8 text");
  }
  const rows = text.length > 4e6 ? [] : text.split(/\r\r\n|\r\n?|\n/).map((row) => [...row]);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (text.length > 4e6 || width * rows.length > 4e6) {
    throw new MazeFormatError("the mask is past the limit of 4,000,000 characters");
  }
  return maskOf(
    { width, height: rows.length },
    (at) => !/[\s.0_-]/.test(rows[Math.floor(at / width)][at % width] ?? " "),
  );
}
