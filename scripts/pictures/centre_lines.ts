/** The lines along the middle of some ink. @module */
import type { Spot } from "../../core/image/picture.ts";
import { ACROSS, ZOOM } from "./regions.ts";

/** The steps to a pixel's neighbours, clockwise from the one above. */
const ROUND = [-ACROSS, 1 - ACROSS, 1, ACROSS + 1, ACROSS, ACROSS - 1, -1, -ACROSS - 1];

/** A branch with a loose end that is shorter than this, in pixels, comes of a corner. */
const SHORTEST_BRANCH = 0.8 * ZOOM;

/** In pixels. It wears `ink` away. */
export function centreLines(ink: Uint8Array): Spot[][] {
  thin(ink);
  for (const line of linesIn(ink)) {
    const loose = [line[0], line.at(-1)!].filter((at) => neighboursOf(ink, at).length === 1);
    if (loose.length !== 1 || line.length >= SHORTEST_BRANCH) continue;
    for (const at of loose[0] === line[0] ? line.slice(0, -1) : line.slice(1)) ink[at] = 0;
  }
  thin(ink);
  return linesIn(ink).filter((line) => line.length > 2).map((line) =>
    line.map((at) => ({ x: at % ACROSS + 0.5, y: Math.floor(at / ACROSS) + 0.5 }))
  );
}

function neighboursOf(ink: Uint8Array, at: number): number[] {
  return ROUND.map((step) => at + step).filter((other) => ink[other]);
}

/** Peels one side after another, but for the pixels that end a line or hold two parts together. */
function thin(ink: Uint8Array): void {
  let left = [...ink.keys()].filter((at) => ink[at]);
  for (let before = 0; before !== left.length;) {
    before = left.length;
    for (const side of [-ACROSS, ACROSS, 1, -1]) {
      const spare = left.filter((at) => !ink[at + side] && isSpare(ink, at));
      for (const at of spare) ink[at] = 0;
      left = left.filter((at) => ink[at]);
    }
  }
}

/** Yokoi's count of the parts that meet at a pixel is 1. */
function isSpare(ink: Uint8Array, at: number): boolean {
  const has = (nth: number): boolean => ink[at + ROUND[nth % 8]] === 1;
  const parts = [0, 2, 4, 6].filter((nth) => !has(nth) && (has(nth + 1) || has(nth + 2)));
  return parts.length === 1 && neighboursOf(ink, at).length > 1;
}

/** From each end or fork to the next, and then the rings that have neither. */
function linesIn(ink: Uint8Array): number[][] {
  const all = [...ink.keys()].filter((at) => ink[at]);
  const stops = new Set(all.filter((at) => neighboursOf(ink, at).length !== 2));
  const passed = new Set<number>();
  const lines: number[][] = [];
  for (const first of [...stops, ...all]) {
    if (passed.has(first)) continue;
    passed.add(first);
    for (const second of neighboursOf(ink, first)) {
      if (passed.has(second)) continue;
      const line = [first, second];
      for (let at = second; at !== first && !stops.has(at); at = line.at(-1)!) {
        passed.add(at);
        line.push(neighboursOf(ink, at).find((other) => other !== line.at(-2))!);
      }
      lines.push(line);
    }
  }
  return lines;
}
