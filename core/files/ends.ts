/** The ends of a search in a file that was read: which are missing, and where they may be. @module */
import { wallShareOfBorder } from "../grid/border_gaps.ts";
import { contains, indexAt, pointAt } from "../grid/coordinates.ts";
import { type ChosenEndpoints, endpointIndex, missingEnds, type Role } from "../grid/endpoints.ts";
import { isOpen, OFFSETS } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { PointLike } from "../grid/point.ts";
import type { Size } from "../image/picture.ts";
import type { MazeFormatError } from "../messages/maze_format_error.ts";
import type { GridContents } from "./contents.ts";

/** The ends that a search would lack. Throws a `RangeError` for a chosen start that is no open cell. */
export function endsMissing(contents: GridContents, chosen: ChosenEndpoints): Role[] {
  const { grid } = contents;
  if (chosen.start) endpointIndex(grid, "start", chosen.start, chosen.origin);
  contents.marks ??= findMarks(grid);
  return missingEnds(grid, contents.marks, chosen);
}

/** The reader's doubt, unless choosing both ends has settled it. One with no remedy is about those. */
export function standingDoubt(
  { doubt }: GridContents,
  { start, goal }: ChosenEndpoints,
): MazeFormatError | undefined {
  return start && goal && !doubt?.suggestion ? undefined : doubt;
}

/** A border with this share of walls is a frame. */
const FRAMED = 2 / 3;

/** Why the chosen ends may count the margin that was dropped, if they may. */
export function marginFault(
  { grid, uncropped = grid, picture }: GridContents,
  { start, goal }: ChosenEndpoints,
): string | undefined {
  const ends = [start, goal].filter((end) => end !== undefined);
  const areIn = ({ width, height }: Size): boolean =>
    ends.every(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height);
  const size = `${grid.width}x${grid.height}`;
  if (!areIn(grid) && areIn(uncropped)) {
    return `an end is outside the ${size} maze, in the margin that was dropped`;
  }
  const wasCropped = uncropped.width * uncropped.height > grid.width * grid.height;
  if (!picture || !wasCropped || ends.length === 0 || wallShareOfBorder(grid) >= FRAMED) {
    return undefined;
  }
  return `it has no frame, so the margin round its ${size} cells may be floor\nIf it is not, crop it off`;
}

/** The options that are likely to give a maze the ends that it lacks. */
export async function suggestEnds(
  { grid, invertible }: GridContents,
  chosen: ChosenEndpoints,
): Promise<{ invert: true } | Record<Role, PointLike> | undefined> {
  const { hasGapsIfSwapped, likelyEnds } = await import("../grid/likely_ends.ts");
  if (invertible && hasGapsIfSwapped(grid)) return { invert: true };
  const ends = likelyEnds(grid, chosen);
  return ends && {
    start: pointAt(grid, ends.start, chosen.origin),
    goal: pointAt(grid, ends.goal, chosen.origin),
  };
}

/** The open cell that is nearest a point, which a finger may have put on a wall. Rows count from the top. */
export function nearestOpen({ grid }: GridContents, point: PointLike): PointLike {
  const isOpenAt = (near: PointLike): boolean =>
    contains(grid, near) && isOpen(grid.cells[indexAt(grid, near, "top-left")]);
  const [x, y] = [point.x, point.y].map(Math.floor);
  const around = [[0, 0], ...OFFSETS].map(([right, down]) => ({ x: x + right, y: y + down }));
  const away = (near: PointLike): number =>
    Math.hypot(near.x + 0.5 - point.x, near.y + 0.5 - point.y);
  return around.filter(isOpenAt).sort((a, b) => away(a) - away(b))[0] ?? { x, y };
}
