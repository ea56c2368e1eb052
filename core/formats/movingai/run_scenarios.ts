import { indexAt, pointAt } from "../../grid/coordinates.ts";
import { type Grid, WALL } from "../../grid/grid.ts";
import type { Point } from "../../grid/point.ts";
import type { Progress } from "../../util/progress.ts";
import type { Scenario } from "./scenarios.ts";

/** A scenario whose length is not the one found. */
export interface Mismatch extends Scenario {
  found: number | "no way" | "an endpoint on a wall";
}

/** Lengths are published to two decimals. The rest allows for binary fractions. */
const TOLERANCE = 0.01 + 1e-9;

/** Answers every scenario by `distance`, and returns those that differ. */
export function runScenarios(
  grid: Grid,
  scenarios: readonly Scenario[],
  distance: (start: Point, goal: Point) => number | undefined,
  onProgress?: Progress,
): Mismatch[] {
  const mismatches: Mismatch[] = [];
  scenarios.forEach((scenario, done) => {
    const [start, goal] = [scenario.start, scenario.goal].map((end) =>
      indexAt(grid, end, "top-left")
    );
    const found = distance(pointAt(grid, start), pointAt(grid, goal));
    if (grid.cells[start] === WALL || grid.cells[goal] === WALL) {
      mismatches.push({ ...scenario, found: "an endpoint on a wall" });
    } else if (Math.abs((found ?? 0) - scenario.length) > TOLERANCE) {
      mismatches.push({ ...scenario, found: found ?? "no way" });
    }
    onProgress?.(done + 1);
  });
  return mismatches;
}
