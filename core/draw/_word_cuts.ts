/** The proportions that a word's letters get on each grid, and at each size. @module */
import { type GridName, isOutlined } from "../rooms/tiling.ts";
import type { Cut } from "./_word_letters.ts";

/** A crayon needs some slack round a bend, and on whole rooms a stroke under a room's diagonal falls apart. */
const THINNEST_PEN = { outlined: 1.2, whole: 1.45 };

/** The space between two stems is a room or more, and no less than a heavy stroke. */
export function leastPitch(stroke: number): number {
  return stroke <= 2 ? (stroke + 1) / 2 : stroke;
}

/** Letters are made no wider than this many times their narrowest. */
const WIDEST = 1.7;

const PITCH_STEP = 0.25;

/** A letter is about so many pitches high, where there is room. */
const TALLNESS = 4.8;

/** With a smaller rise than this, a small e has no eye. */
const LEAST_RISE_OF_SMALL = 6;

function cutOf(grid: GridName, stroke: number, pitch: number, rise: number): Cut {
  const bridge = Math.max(1, Math.floor(stroke / 2));
  const thinnest = THINNEST_PEN[isOutlined(grid) ? "outlined" : "whole"];
  return {
    stroke,
    pen: Math.max(stroke, thinnest),
    pitch,
    rise,
    // Between whole rooms, a gap of one would pass for a corridor.
    gap: Math.max(isOutlined(grid) ? 1 : 2, Math.floor(0.6 * stroke)),
    clearance: isOutlined(grid) ? 0.45 * stroke : Math.max(2, bridge),
    bridge,
    bridgePen: Math.max(bridge, thinnest),
  };
}

/** The cuts with this stroke and pitch, from the tallest to the lowest that can be read. */
export function cutsByHeight(
  grid: GridName,
  stroke: number,
  pitch: number,
  hasSmallLetters: boolean,
): Cut[] {
  const even = (length: number): number => 2 * Math.round(length / 2);
  const lowest = even(
    hasSmallLetters ? Math.max(LEAST_RISE_OF_SMALL, 3.4 * stroke + 1) : 4 * leastPitch(stroke),
  );
  const tallest = Math.max(even(TALLNESS * pitch), even(3 * stroke + 3), lowest);
  return Array.from(
    { length: (tallest - lowest) / 2 + 1 },
    (_, nth) => cutOf(grid, stroke, pitch, tallest - 2 * nth),
  );
}

/** From the widest letters to the narrowest. */
export function pitchesFor(stroke: number): number[] {
  const least = leastPitch(stroke);
  const step = PITCH_STEP * Math.ceil(stroke / 4);
  const count = Math.floor((WIDEST - 1) * least / step) + 1;
  return Array.from({ length: count }, (_, nth) => least + (count - 1 - nth) * step);
}
