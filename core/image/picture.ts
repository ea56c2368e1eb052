/** Pixels, whatever file they came from. Rows count from the top. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { grouped } from "../messages/wording.ts";

export const MAX_PIXELS = 400_000_000;

export interface Size {
  width: number;
  height: number;
}

/** One byte a pixel. */
export interface Shades extends Size {
  pixels: Uint8Array;
}

/** A colour a pixel, as in colours.ts. */
export interface Pixels extends Size {
  colours: Uint32Array;
}

export interface Spot {
  x: number;
  y: number;
}

/** A rectangle, by its top left corner. */
export type Box = Spot & Size;

/**
 * Takes some pixels of one row. The first has the index `first` in the picture, and the others
 * follow `step` apart. The array is used again for the next row.
 */
export type RowSink = (colours: Uint32Array, first: number, step: number) => void;

/** A picture file whose size is known, and whose pixels are unpacked only as they are scanned. */
export interface Picture extends Size {
  scan(take: RowSink): void | Promise<void>;
}

/** Sample `x` of the row that begins at `offset`, where samples of 1 to 8 bits are packed. */
export function packedSample(data: Uint8Array, offset: number, x: number, depth: number): number {
  const bit = x * depth;
  const shift = 8 - depth - (bit & 7);
  const mask = (1 << depth) - 1;
  return (data[offset + (bit >>> 3)] >> shift) & mask;
}

/** The smallest box that holds the spots, and then `margin` more all round. */
export function boxAround(spots: Iterable<Spot>, margin = 0): Box {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (const { x, y } of spots) {
    left = Math.min(left, x - margin);
    right = Math.max(right, x + margin);
    top = Math.min(top, y - margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Refuses a size that is impossible or past `limit`. Call it before taking memory. */
export function checkPixels(width: number, height: number, limit: number): void {
  if (width * height > limit) {
    throw new MazeFormatError(`${width}x${height} is past the limit of ${grouped(limit)} pixels`);
  }
  if (width < 1 || height < 1) throw new MazeFormatError(`${width}x${height} has no pixels`);
}
