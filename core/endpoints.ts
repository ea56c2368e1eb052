/** Where a search starts and ends. @module */
import { findGapPair } from "./border_gaps.ts";
import { indexAt, placeOf } from "./coordinates.ts";
import { EMPTY, GOAL, type Grid, isOpen, START } from "./grid.ts";
import type { Marks } from "./marks.ts";
import { Point, type PointLike } from "./point.ts";

export type Role = "start" | "goal";

/** Points that replace a maze's own markers. */
export type ChosenEndpoints = Partial<Record<Role, PointLike>>;

/** Grid indexes. There is at least one goal, and the start may be among them. */
export interface Endpoints {
  start: number;
  goals: number[];
}

/** Neither the caller nor the maze says where to start, or where to end. */
export class MissingEndpointError extends RangeError {
  readonly missing: Role[];

  constructor(missing: Role[]) {
    super(
      `Cannot solve: the maze has no ${missing.join(" and no ")}. ` +
        `Mark ${missing.length > 1 ? "them" : "it"}, or pass { ${missing.join(", ")} }`,
    );
    this.missing = missing;
  }
}

/** The index of an endpoint, which must be an open cell. An error names it as `shown`. */
export function endpointIndex(grid: Grid, role: Role, point: PointLike, shown = point): number {
  const index = indexAt(grid, point);
  if (isOpen(grid.cells[index])) return index;
  throw new RangeError(
    `Cannot solve: the ${role} ${new Point(shown.x, shown.y)} is on a wall, expected an open cell`,
  );
}

/** Throws a `RangeError` if the maze has a second start. */
export function requireOneStart(grid: Grid, { starts }: Marks, action: string): void {
  if (starts.length < 2) return;
  throw new RangeError(
    `Cannot ${action}: the maze has a start at ${placeOf(grid, starts[0])} ` +
      `and a second start at ${placeOf(grid, starts[1])}`,
  );
}

/** The chosen points, else the markers, else (when both are missing) the gaps in the border. */
export function findEndpoints(grid: Grid, marks: Marks, chosen: ChosenEndpoints = {}): Endpoints {
  if (chosen.start === undefined) requireOneStart(grid, marks, "solve");
  const indexes = (role: Role, markers: number[]): number[] =>
    chosen[role] === undefined ? markers : [endpointIndex(grid, role, chosen[role])];
  const starts = indexes("start", marks.starts), goals = indexes("goal", marks.goals);
  if (starts.length > 0 && goals.length > 0) return { start: starts[0], goals };
  if (starts.length > 0) throw new MissingEndpointError(["goal"]);
  if (goals.length > 0) throw new MissingEndpointError(["start"]);
  const gaps = findGapPair(grid);
  if (!gaps) throw new MissingEndpointError(["start", "goal"]);
  return { start: gaps[0], goals: [gaps[1]] };
}

/** Replaces the old markers by the endpoints. A start that is also a goal shows as `START`. */
export function placeEndpoints({ cells }: Grid, old: Marks, { start, goals }: Endpoints): void {
  for (const index of old.starts) cells[index] = EMPTY;
  for (const index of old.goals) cells[index] = EMPTY;
  for (const index of goals) cells[index] = GOAL;
  cells[start] = START;
}
