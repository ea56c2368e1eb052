/** The connected pieces of a mask, whose pixels are 1 or 0. @module */
import { IndexList } from "../util/index_list.ts";
import { oneIf } from "../util/numbers.ts";
import type { Shades, Size, Spot } from "./picture.ts";

export interface Piece {
  /** Its number in `labels`, from 1. */
  label: number;
  area: number;
  centre: Spot;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The longer side of its box. */
  extent: number;
}

export interface Pieces {
  labels: Int32Array;
  /** In the order of their labels. */
  list: Piece[];
}

export function maskOf({ width, height }: Size, holds: (at: number) => boolean): Shades {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = oneIf(holds(at));
  return { width, height, pixels };
}

/** `maskOf` for the commonest test, with no call for each pixel. */
export function maskAbove(
  { width, height }: Size,
  values: ArrayLike<number>,
  least: number,
): Shades {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = oneIf(values[at] > least);
  return { width, height, pixels };
}

export function maskOfPieces(
  { labels, list }: Pieces,
  chosen: Piece[],
  { width, height }: Size,
): Shades {
  const isChosen = new Uint8Array(list.length + 1);
  for (const { label } of chosen) isChosen[label] = 1;
  const pixels = new Uint8Array(labels.length);
  for (let at = 0; at < pixels.length; at++) pixels[at] = isChosen[labels[at]];
  return { width, height, pixels };
}

/** With `corners`, pixels that touch at a corner are joined too. It fills a run at a time. */
export function piecesOf({ width, height, pixels }: Shades, corners: boolean): Pieces {
  const labels = new Int32Array(pixels.length);
  const list: Piece[] = [];
  const seeds = new IndexList();
  const reach = corners ? 1 : 0;
  for (let first = 0; first < pixels.length; first++) {
    if (pixels[first] === 0 || labels[first] !== 0) continue;
    const label = list.length + 1;
    let area = 0;
    let sumX = 0;
    let sumY = 0;
    let left = width;
    let right = 0;
    let top = height;
    let bottom = 0;
    for (seeds.push(first); seeds.length > 0;) {
      const seed = seeds.pop();
      const y = Math.floor(seed / width);
      const row = y * width;
      if (labels[seed] !== 0) continue;
      let from = seed - row;
      let to = from;
      while (from > 0 && pixels[row + from - 1] !== 0) from--;
      while (to < width - 1 && pixels[row + to + 1] !== 0) to++;
      for (let x = from; x <= to; x++) labels[row + x] = label;
      const count = to - from + 1;
      const low = Math.max(0, from - reach);
      const high = Math.min(width - 1, to + reach);
      area += count;
      sumX += count * (from + to) / 2;
      sumY += count * y;
      left = Math.min(left, from);
      right = Math.max(right, to);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      for (let other = row - width; other <= row + width; other += 2 * width) {
        if (other < 0 || other >= pixels.length) continue;
        for (let x = low; x <= high; x++) {
          if (pixels[other + x] === 0 || labels[other + x] !== 0) continue;
          const beginsRun = x === low || pixels[other + x - 1] === 0;
          if (beginsRun) seeds.push(other + x);
        }
      }
    }
    const extent = 1 + Math.max(right - left, bottom - top);
    list.push({
      label,
      area,
      centre: { x: sumX / area, y: sumY / area },
      left,
      right,
      top,
      bottom,
      extent,
    });
  }
  return { labels, list };
}

/** Calls `visit` with the index of each pixel of a piece. */
export function eachPixel(
  { labels }: Pieces,
  piece: Piece,
  width: number,
  visit: (at: number) => void,
): void {
  for (let y = piece.top; y <= piece.bottom; y++) {
    for (let at = y * width + piece.left; at <= y * width + piece.right; at++) {
      if (labels[at] === piece.label) visit(at);
    }
  }
}

export function largest(pieces: Piece[]): Piece | undefined {
  return pieces.reduce<Piece | undefined>(
    (best, piece) => best && best.area >= piece.area ? best : piece,
    undefined,
  );
}

/** The length of each piece's outline, by its label: twice its own length, if it is a line. The mask must have a blank edge. */
export function outlinesOf({ labels, list }: Pieces, { width, pixels }: Shades): Int32Array {
  const outlines = new Int32Array(list.length + 1);
  for (let at = width; at < pixels.length - width; at++) {
    if (pixels[at] === 0) continue;
    outlines[labels[at]] += 4 - pixels[at - 1] - pixels[at + 1] - pixels[at - width] -
      pixels[at + width];
  }
  return outlines;
}

export function areaOf({ pixels }: Shades): number {
  let area = 0;
  for (let at = 0; at < pixels.length; at++) area += pixels[at];
  return area;
}
