/** Where a search starts and ends. @module */
import { findGapPair } from "./border_gaps.ts";
import { indexAt, type Origin, placeOf } from "./coordinates.ts";
import { EMPTY, GOAL, type Grid, isOpen, START, WALL } from "./grid.ts";
import type { Marks, Places } from "./marks.ts";
import { Point, type PointLike } from "./point.ts";

export type Role = "start" | "goal";

/** Points that replace a maze's own markers. */
export type ChosenEndpoints = Partial<Record<Role, PointLike>> & {
  origin?: Origin;
  /** Lets the goal be a wall, since the search may end near it. */
  nearest?: boolean;
};

/** Grid indexes. There is at least one goal, and the start may be among them. */
export interface Endpoints {
  start: number;
  goals: Places;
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

/** The index of an endpoint, which must be an open cell. */
export function endpointIndex(grid: Grid, role: Role, point: PointLike, origin?: Origin): number {
  const index = indexAt(grid, point, origin);
  if (isOpen(grid.cells[index])) return index;
  throw new RangeError(
    `Cannot solve: the ${role} ${new Point(point.x, point.y)} is on a wall, expected an open cell`,
  );
}

/** Throws a `RangeError` if the maze has a second start. */
export function requireOneStart(grid: Grid, { starts }: Marks, action: string): void {
  if (starts.length < 2) return;
  const [first, second] = starts;
  throw new RangeError(
    `Cannot ${action}: the maze has a start at ${placeOf(grid, first)} ` +
      `and a second start at ${placeOf(grid, second)}`,
  );
}

/** The chosen points, else the markers, else (when both are missing) the gaps in the border. */
export function findEndpoints(grid: Grid, marks: Marks, chosen: ChosenEndpoints = {}): Endpoints {
  if (chosen.start === undefined) requireOneStart(grid, marks, "solve");
  const indexes = (role: Role, markers: Places): Places =>
    chosen[role] === undefined
      ? markers
      : role === "goal" && chosen.nearest
      ? [indexAt(grid, chosen[role], chosen.origin)]
      : [endpointIndex(grid, role, chosen[role], chosen.origin)];
  const [start] = indexes("start", marks.starts);
  const goals = indexes("goal", marks.goals);
  if (start !== undefined && goals.length > 0) return { start, goals };
  if (start !== undefined) throw new MissingEndpointError(["goal"]);
  if (goals.length > 0) throw new MissingEndpointError(["start"]);
  const gaps = findGapPair(grid);
  if (!gaps) throw new MissingEndpointError(["start", "goal"]);
  return { start: gaps[0], goals: [gaps[1]] };
}

/**
 * Replaces the old markers by the endpoints. Returns whether the start is also a goal, which then
 * shows as `START`.
 */
export function placeEndpoints({ cells }: Grid, old: Marks, { start, goals }: Endpoints): boolean {
  for (const index of old.starts) cells[index] = EMPTY;
  if (goals !== old.goals) {
    for (const index of old.goals) cells[index] = EMPTY;
    for (const index of goals) if (cells[index] !== WALL) cells[index] = GOAL;
  }
  const atGoal = cells[start] === GOAL;
  cells[start] = START;
  return atGoal;
}
