import { decodePicture } from "../image/codecs/any_picture.ts";
import { pictureKind, refusePhoneFormats } from "../image/codecs/signatures.ts";
import { greyOf } from "../image/colours.ts";
import { twoGroups } from "../image/histogram.ts";
import type { Shades, Spot } from "../image/picture.ts";
import { maskOf } from "../image/pieces.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { decoderFor } from "../platform/decoding.ts";
import { edgesOfPixels, loadPolygons } from "../platform/geometry.ts";
import { type Outline, outlineOfMask } from "../rooms/shapes.ts";

/** The outline in a mask: the shape in a picture, or the ink of a text. */
export async function outlineOfFile(mask: Uint8Array | string, pdfPage?: number): Promise<Outline> {
  const outline = outlineOfMask(await maskOfFile(mask, pdfPage));
  return { ...outline, contours: await contoursOf(outline) };
}

/** An outline's longer side is traced at so many pixels, and its steps are then smoothed away. */
const TRACED_SIDE = 600;
const STEP_SLACK = 1.1;

async function contoursOf({ aspect, holds }: Omit<Outline, "contours">): Promise<Spot[][]> {
  const width = Math.ceil(TRACED_SIDE / Math.max(1, aspect));
  const height = Math.ceil(width * aspect);
  const { pixels } = maskOf(
    { width, height },
    (at) => holds((at % width + 0.5) / width, (Math.floor(at / width) + 0.5) / height),
  );
  const [edges, polygons] = await Promise.all([edgesOfPixels(pixels, width), loadPolygons()]);
  return polygons.simplified(edges, STEP_SLACK)
    .map((ring) => ring.map(({ x, y }) => ({ x: x / width, y: y / height })));
}

/** A picture whose border is so much of one shade has that shade as its ground. */
const GROUND_SHARE = 0.95;

/** Whether the marked pixels lie all round the others. */
export function isGround({ width, pixels }: Shades): boolean {
  const isOnBorder = (at: number): boolean =>
    at < width || at >= pixels.length - width || [0, width - 1].includes(at % width);
  const border = pixels.filter((_, at) => isOnBorder(at));
  const share = border.reduce((sum, pixel) => sum + pixel, 0) / border.length;
  return share >= GROUND_SHARE && pixels.includes(0);
}

export function oppositeOf(mask: Shades): Shades {
  return maskOf(mask, (at) => mask.pixels[at] === 0);
}

/** The dark part, unless that is the ground of a light shape. */
function shapeIn(dark: Shades): Shades {
  return isGround(dark) ? oppositeOf(dark) : dark;
}

export async function maskOfFile(mask: Uint8Array | string, pdfPage?: number): Promise<Shades> {
  const bytes = typeof mask === "string" ? new TextEncoder().encode(mask) : mask;
  if (pictureKind(bytes)) {
    const picture = await decodePicture(bytes, 50_000_000, {
      leastSide: 1000,
      pdfPage,
      showLightInk: true,
    });
    const greys = Uint8Array.from(picture.colours, greyOf);
    const { low, high } = twoGroups(greys);
    const threshold = high - low > 24 ? (low + high) / 2 : 128;
    return shapeIn(maskOf(picture, (at) => greys[at] < threshold));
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
