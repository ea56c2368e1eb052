/** What the versions of a puzzle's JSON have in common. @module */
import type { Spot } from "../../image/picture.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";

/** To a hundredth of a room, or to one part in `parts`. */
export function pairAt({ x, y }: Spot, parts = 100): [number, number] {
  // Adding 0 turns -0 into 0, which is all that JSON can give back.
  return [Math.round(parts * x) / parts + 0, Math.round(parts * y) / parts + 0];
}

export function isPair(value: unknown): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

export function damaged(why: string): MazeFormatError {
  return new MazeFormatError(`the puzzle's JSON is damaged: ${why}`);
}
