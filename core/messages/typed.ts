/** Sizes and pairs of numbers, as people type them. @module */
import { quoted } from "./wording.ts";

/** `41x21`, with any sign for "by" and blanks round it, or one number, which has no height. */
export function parseSize(text: string): { width: number; height?: number } | undefined {
  const [, width, height] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (width === undefined) return undefined;
  return { width: Number(width), height: height === undefined ? undefined : Number(height) };
}

/** Two whole numbers, as in `3,4`, `3 4` or `(3, 4)`. */
export function parsePair(text: string): [number, number] | undefined {
  const match = /^\s*\(?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*\)?\s*$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** `X,Y,WIDTH,HEIGHT`. Throws a `RangeError` for any other text. */
export function parseCrop(text: string): { x: number; y: number; width: number; height: number } {
  if (!/^\s*\d+(\s*[,x× ]\s*\d+){3}\s*$/i.test(text)) {
    throw new RangeError(
      `The crop is ${quoted(text)}, expected X,Y,WIDTH,HEIGHT such as 0,0,200,100`,
    );
  }
  const [x, y, width, height] = text.match(/\d+/g)!.map(Number);
  return { x, y, width, height };
}
