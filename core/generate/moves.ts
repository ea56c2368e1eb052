/** How long a maze's shortest path is asked to be. @module */
import { EMPTY, GOAL, type Grid, START } from "../grid/grid.ts";
import { Rings } from "../grid/rings.ts";
import { requireKind, requireOptions } from "../messages/kinds.ts";
import { grouped, quoted } from "../messages/wording.ts";
import type { GridOptions, MovedEnds } from "./grid_maze.ts";

/** The least and the most moves of a shortest path. Both are included. */
export interface MoveRange {
  /** The fewest. */
  min: number;
  /** The most. */
  max: number;
}

/** `MIN..MAX` or one number. Throws a `RangeError` for any other text. */
export function parseMoves(text: string): MoveRange {
  const [, min, max = min] = /^\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/.exec(text) ?? [];
  if (min !== undefined) return { min: Number(min), max: Number(max) };
  throw new RangeError(
    `The moves are ${quoted(text)}, expected MIN..MAX such as 40..60, or one number`,
  );
}

/** Throws a `TypeError` or a `RangeError` for what is no range. */
export function rangeOf(moves: number | MoveRange): MoveRange {
  const range = typeof moves === "number" ? { min: moves, max: moves } : moves;
  requireOptions(range, { min: "number", max: "number" });
  const { min, max } = range;
  requireKind("the min of the moves", min, "number");
  requireKind("the max of the moves", max, "number");
  if (Number.isInteger(min) && Number.isInteger(max) && min >= 0 && min <= max) return { min, max };
  throw new RangeError(
    `The moves are ${min}..${max}, expected whole numbers from 0 up, the lesser first`,
  );
}

export function rangeInWords({ min, max }: MoveRange): string {
  return min === max ? grouped(min) : `${grouped(min)} to ${grouped(max)}`;
}

/** Why no seed can give so many moves, where that can be told without trying any. */
export function movesFault(
  { min, max }: MoveRange,
  { width, height, braid, halls }: GridOptions,
  ends: MovedEnds,
): string | undefined {
  const columns = width - 1 >> 1;
  const rows = height - 1 >> 1;
  const longest = 2 * (columns * rows - 1);
  if (min > longest) {
    return `a path through every room of ${width}x${height} has ${grouped(longest)}`;
  }
  // Such ends may stand in doorways.
  if (ends.start || ends.goal || ends.farthest && (braid || halls)) return undefined;

  const areCorners = !ends.random && !ends.farthest;
  const least = areCorners ? 2 * (columns + rows - 2) : 2;
  // A room is two moves from the next, and each room of a detour takes another to come back.
  const step = areCorners ? 4 : 2;
  const first = least + step * Math.max(0, Math.ceil((min - least) / step));
  if (first <= max) return undefined;
  return `a path between ${areCorners ? "its corners" : "two rooms"} has ${grouped(least)}, ` +
    `or more in steps of ${step}, such as ${grouped(first)}`;
}

/** The moves of a shortest path between the markers, which must be joined. */
export function shortestMoves(grid: Grid): number {
  const scratch = grid.clone();
  const { cells } = scratch;
  const goal = cells.indexOf(GOAL);
  cells[goal] = EMPTY;
  let shortest = 0;
  // The goal is marked as its ring is made, before that ring is reported.
  new Rings(scratch).spread(cells.indexOf(START), (_, moves) => {
    if (cells[goal] === EMPTY) shortest = moves + 1;
  });
  return shortest;
}
