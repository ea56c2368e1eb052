import { type PointLike, PointOutOfBoundsException } from "../grid/point.ts";
import type { DecodedPicture } from "../image/codecs/any_picture.ts";
import type { Spot } from "../image/picture.ts";
import { requireOptions, wrongKind } from "../messages/kinds.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { DoubtfulPictureError } from "./doubtful_picture_error.ts";
import type { EndsBy } from "./ends.ts";

/** Options of {@linkcode tracePicture}. Points are pixels from the top left. */
export interface TraceOptions {
  /** Where to start, in place of what the picture shows. */
  start?: PointLike;
  /** Where to end, in place of what the picture shows. */
  goal?: PointLike;
  /** Takes for walls what would have been taken for the floor. */
  invert?: boolean;
  /** The page of a PDF, from 1. One of several pages is refused without it. */
  pdfPage?: number;
}

/** A picture that is decoded already, as an `ImageData` is. */
export interface PicturePixels {
  /** The pixels in a row. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Red, green, blue and alpha for each pixel, from the top left. */
  data: Uint8Array | Uint8ClampedArray;
}

/** The answer of {@linkcode tracePicture}. Points are `[x, y]`, in pixels from the top left. */
export interface Traced {
  /** Whether there is a way. */
  solved: boolean;
  /** The width of the picture, as a viewer shows it. */
  width: number;
  /** Its height. */
  height: number;
  /** Where the route starts. */
  start: [number, number];
  /** Where it ends. */
  goal: [number, number];
  /** How those two were found. */
  endsBy: EndsBy;
  /** The length of the route in pixels, or `null` without one. */
  length: number | null;
  /** The corners of a line along the middle of the corridors, or `null`. */
  route: [number, number][] | null;
  /** How the picture was read, a sentence each. */
  notes: string[];
  /** The picture with the route on it, as the bytes of a PNG. */
  drawn(): Promise<Uint8Array>;
}

export const MAX_TRACED_PIXELS = 50_000_000;
const MOST_CANDIDATES = 12;

/**
 * Finds the way through a picture of a maze of any shape: a PNG, BMP, JPEG, GIF, WebP, SVG or PDF of
 * up to 50 megapixels, or its pixels. Where it is not sure, it rejects with a `MazeFormatError`
 * that says what it did find, and has its `candidates` for the ends.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { generate, tracePicture, writeMaze } from "mazekit";
 *
 * const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
 * const picture = new Response(readable).bytes();
 * await writeMaze(generate({ width: 21, height: 21, seed: 1 }), writable, { format: "png" });
 * const { solved, endsBy } = await tracePicture(await picture);
 * assertEquals([solved, endsBy], [true, "markers"]);
 * ```
 */
export async function tracePicture(
  file: Uint8Array | PicturePixels,
  options: TraceOptions = {},
): Promise<Traced> {
  const { answer } = await lookAt(file, options);
  if (answer instanceof DoubtfulPictureError) throw answer;
  return answer;
}

/** A picture that has been looked at, with or without success. */
export interface Look {
  answer: Traced | DoubtfulPictureError;
  /** Whether a maze was made out, however doubtful its ends or its way. */
  hasMaze: boolean;
  /** The place that a doubt is about, if it is about one. */
  doubtAt?: Spot;
  /** The picture with its walls in blue, and what lies outside the maze in grey. */
  seen(): PicturePixels;
}

export async function lookAt(
  file: Uint8Array | PicturePixels,
  options: TraceOptions,
): Promise<Look> {
  requirePicture(file);
  requireOptions(options, {
    start: "point",
    goal: "point",
    invert: "boolean",
    pdfPage: "number",
  });
  // All of this is large, and most programs never trace.
  const { decodePicture } = await import("../image/codecs/any_picture.ts");
  const { encodePixels } = await import("../image/codecs/png_encode.ts");
  const { trace } = await import("./_trace.ts");
  const { inPicture } = await import("./_reading.ts");
  const { overlay, tinted } = await import("./_overlay.ts");
  const picture = await decodePicture(file, MAX_TRACED_PIXELS, {
    pdfPage: options.pdfPage,
    showLightInk: true,
  });
  requireOnePicture(picture, options);
  const { width, height } = picture;
  for (const point of [options.start, options.goal]) {
    if (!point || point.x >= 0 && point.x < width && point.y >= 0 && point.y < height) continue;
    throw new PointOutOfBoundsException(point, picture);
  }

  const sighting = trace(picture, options);
  const { ends, doubt, plan, notes } = sighting;
  const drawn = (): Promise<Uint8Array> => encodePixels(overlay(picture, sighting));
  const pair = (spot: Spot): [number, number] => {
    const { x, y } = inPicture(sighting, spot);
    return [
      Math.round(10 * Math.max(0, Math.min(width - 1, x))) / 10,
      Math.round(10 * Math.max(0, Math.min(height - 1, y))) / 10,
    ];
  };
  const pairAt = (at: number): [number, number] =>
    pair({ x: at % plan.width, y: Math.floor(at / plan.width) });
  const seen = (): PicturePixels => {
    const { colours } = tinted(picture, sighting);
    return { width, height, data: new Uint8ClampedArray(colours.buffer) };
  };
  if (doubt || !ends) {
    const places = sighting.isMaze ? new Set(sighting.candidates.slice(0, MOST_CANDIDATES)) : [];
    const candidates = Array.from(places, (at) => pairAt(at).map(Math.round) as [number, number]);
    const answer = new DoubtfulPictureError(doubt!, candidates, drawn);
    return { answer, seen, hasMaze: Boolean(sighting.isMaze), doubtAt: sighting.doubtAt };
  }
  const [start, goal] = [ends.start, ends.goal].map(pairAt);
  const route = sighting.route?.map(pair) ?? null;
  const length = route && Math.round(lengthOf(route));
  const answer = {
    solved: route !== null,
    width,
    height,
    start,
    goal,
    endsBy: ends.by,
    length,
    route,
    notes,
    drawn,
  };

  return { answer, seen, hasMaze: true };
}

function lengthOf(route: [number, number][]): number {
  const legs = route.slice(1).map(([x, y], at) => Math.hypot(x - route[at][0], y - route[at][1]));
  return legs.reduce((sum, leg) => sum + leg, 0);
}

/** Each page or frame may show another maze. */
function requireOnePicture(
  { pages = 1, frames = 1 }: DecodedPicture,
  { pdfPage }: TraceOptions,
): void {
  if (frames > 1) throw new MazeFormatError("the GIF is animated\nSave one frame of it as PNG");
  if (pages === 1 || pdfPage !== undefined) return;
  const error = new MazeFormatError(`the PDF has ${pages} pages, and none was chosen`);
  throw Object.assign(error, { suggestion: { pdfPage: 1 } });
}

function requirePicture(file: unknown): void {
  if (file instanceof Uint8Array) return;
  const { width, height, data } = Object(file);
  if (!(data instanceof Uint8Array || data instanceof Uint8ClampedArray)) {
    throw wrongKind("the picture", file, "a Uint8Array or { width, height, data }");
  }
  if (data.length !== 4 * width * height) {
    throw new RangeError(
      `The picture's data has ${data.length} bytes, expected 4 x ${width} x ${height}`,
    );
  }
}
