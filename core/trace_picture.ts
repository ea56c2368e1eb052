import { DoubtfulPictureError } from "./formats/faults.ts";
import { type PointLike, PointOutOfBoundsException } from "./grid/point.ts";
import type { Spot } from "./raster/picture.ts";
import { checkOptions, wrongKind } from "./messages/kinds.ts";
import type { EndsBy } from "./vision/ends.ts";

export { DoubtfulPictureError };

/** Options of {@linkcode tracePicture}. Points are pixels from the top left. */
export interface TraceOptions {
  /** Where to start, in place of what the picture shows. */
  start?: PointLike;
  /** Where to end, in place of what the picture shows. */
  goal?: PointLike;
  /** Takes for walls what would have been taken for the floor. */
  invert?: boolean;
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
  /** What was guessed, a sentence each. */
  notes: string[];
  /** The picture with the route on it, as the bytes of a PNG. */
  drawn(): Promise<Uint8Array>;
}

const MAX_TRACED_PIXELS = 50_000_000;

/**
 * Finds the way through a picture of a maze of any shape: a PNG, BMP, JPEG, GIF or WebP of up to 50
 * megapixels. Where it is not sure, it rejects with a `MazeFormatError` that says what it did find.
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
export async function tracePicture(bytes: Uint8Array, options: TraceOptions = {}): Promise<Traced> {
  if (!(bytes instanceof Uint8Array)) throw wrongKind("the picture", bytes, "a Uint8Array");
  const slips = checkOptions(options, { start: "point", goal: "point", invert: "boolean" });
  // All of this is large, and most programs never trace.
  const [{ decodePicture, encodePixels }, { inPicture, trace }, { overlay }] = await Promise.all([
    import("./formats/pictures/any_picture.ts"),
    import("./vision/trace.ts"),
    import("./vision/overlay.ts"),
  ]);
  const picture = await decodePicture(bytes, MAX_TRACED_PIXELS);
  const { width, height } = picture;
  for (const point of [options.start, options.goal]) {
    if (!point || point.x >= 0 && point.x < width && point.y >= 0 && point.y < height) continue;
    throw new PointOutOfBoundsException(point, picture);
  }

  const sighting = trace(picture, options);
  const { ends, doubt, plan, notes } = sighting;
  const drawn = (): Promise<Uint8Array> => encodePixels(overlay(picture, sighting));
  if (doubt || !ends) throw new DoubtfulPictureError(doubt!, drawn);
  const pair = (spot: Spot): [number, number] => {
    const { x, y } = inPicture(sighting, spot);
    return [
      Math.round(10 * Math.max(0, Math.min(width - 1, x))) / 10,
      Math.round(10 * Math.max(0, Math.min(height - 1, y))) / 10,
    ];
  };
  const [start, goal] = [ends.start, ends.goal].map((at) =>
    pair({ x: at % plan.width, y: Math.floor(at / plan.width) })
  );
  const route = sighting.route?.map(pair) ?? null;
  const length = route &&
    Math.round(
      route.slice(1).reduce(
        (sum, [x, y], at) => sum + Math.hypot(x - route[at][0], y - route[at][1]),
        0,
      ),
    );
  return {
    solved: route !== null,
    width,
    height,
    start,
    goal,
    endsBy: ends.by,
    length,
    route,
    notes: [...slips, ...notes],
    drawn,
  };
}
