/** Where a search starts and ends. @module */
import { findGapPair } from "./border_gaps.ts";
import { indexAt, type Origin, placeOf } from "./coordinates.ts";
import { EMPTY, GOAL, type Grid, START, WALL } from "./grid.ts";
import type { GridView } from "./grid_view.ts";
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

/** The index of an endpoint, which must be an open cell. */
export function endpointIndex(
  grid: GridView,
  role: Role,
  point: PointLike,
  origin?: Origin,
): number {
  const index = indexAt(grid, point, origin);
  if (grid.isOpenAt(index)) return index;
  throw new RangeError(
    `Cannot solve: the ${role} ${new Point(point.x, point.y)} is on a wall, expected an open cell`,
  );
}

/** Throws a `RangeError` if the maze has a second start. */
export function requireOneStart(grid: GridView, { starts }: Marks, action: string): void {
  if (starts.length < 2) return;
  const [first, second] = starts;
  throw new RangeError(
    `Cannot ${action}: the maze has a start at ${placeOf(grid, first)} ` +
      `and a second start at ${placeOf(grid, second)}`,
  );
}

/** The ends that neither the caller nor the maze gives. Two gaps in the border stand for both. */
export function missingEnds(
  grid: GridView,
  { starts, goals }: Marks,
  chosen: ChosenEndpoints,
): Role[] {
  const missing: Role[] = [];
  if (chosen.start === undefined && starts.length === 0) missing.push("start");
  if (chosen.goal === undefined && goals.length === 0) missing.push("goal");
  return missing.length === 2 && findGapPair(grid) ? [] : missing;
}

/** The chosen points, else the markers, else the gaps in the border. Throws a `RangeError` without. */
export function findEndpoints(
  grid: GridView,
  marks: Marks,
  chosen: ChosenEndpoints = {},
): Endpoints {
  const { origin } = chosen;
  if (chosen.start === undefined) requireOneStart(grid, marks, "solve");
  const [start] = chosen.start
    ? [endpointIndex(grid, "start", chosen.start, origin)]
    : marks.starts;
  let { goals } = marks;
  if (chosen.goal && chosen.nearest) goals = [indexAt(grid, chosen.goal, origin)];
  else if (chosen.goal) goals = [endpointIndex(grid, "goal", chosen.goal, origin)];
  if (start !== undefined && goals.length > 0) return { start, goals };

  const missing = missingEnds(grid, marks, chosen);
  if (missing.length > 0) {
    const error = new RangeError(
      `Cannot solve: the maze has no ${missing.join(" and no ")}. ` +
        `Mark ${missing.length > 1 ? "them" : "it"}, or pass { ${missing.join(", ")} }`,
    );
    throw Object.assign(error, { missing });
  }
  const [first, second] = findGapPair(grid)!;
  return { start: first, goals: [second] };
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
