/** The ends of a search in a file that was read: which are missing, and where they may be. @module */
import { contains, indexAt, pointAt } from "../grid/coordinates.ts";
import { type ChosenEndpoints, endpointIndex, missingEnds, type Role } from "../grid/endpoints.ts";
import { isOpen, OFFSETS } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { PointLike } from "../grid/point.ts";
import type { MazeFormatError } from "../messages/maze_format_error.ts";
import type { GridContents } from "./contents.ts";

/** The ends that a search would lack. Throws a `RangeError` for a chosen start that is no open cell. */
export function endsMissing(contents: GridContents, chosen: ChosenEndpoints): Role[] {
  const { grid } = contents;
  if (chosen.start) endpointIndex(grid, "start", chosen.start, chosen.origin);
  contents.marks ??= findMarks(grid);
  return missingEnds(grid, contents.marks, chosen);
}

/** Whether the file marks both ends, or the caller chose those that it does not. */
export function hasFixedEnds({ grid, marks }: GridContents, chosen: ChosenEndpoints): boolean {
  const { starts, goals } = marks ?? findMarks(grid);
  return (starts.length > 0 || !!chosen.start) && (goals.length > 0 || !!chosen.goal);
}

/** The reader's doubt, unless choosing both ends has settled it. One with no remedy is about those. */
export function standingDoubt(
  { doubt }: GridContents,
  { start, goal }: ChosenEndpoints,
): MazeFormatError | undefined {
  return start && goal && !doubt?.suggestion ? undefined : doubt;
}

/** Whether a chosen end is outside the maze, but would be inside if its margin had been kept. */
export function isInMargin(
  { grid, uncropped = grid }: GridContents,
  { start, goal }: ChosenEndpoints,
): boolean {
  const ends = [start, goal].filter((end) => end !== undefined);
  const areIn = ({ width, height }: { width: number; height: number }): boolean =>
    ends.every(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height);
  return !areIn(grid) && areIn(uncropped);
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
