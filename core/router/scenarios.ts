/** Moving AI's benchmark scenarios: answering each. @module */
import { indexAt } from "../grid/coordinates.ts";
import { GOAL, type Grid, START, WALL } from "../grid/grid.ts";
import type { PointLike } from "../grid/point.ts";
import { costOf } from "../grid/route.ts";
import { alreadyThere, type Solver } from "../solve/solver.ts";
import { Planner } from "./planner.ts";

/** One row of a scenario file. Its points count from the top left. */
export interface Scenario {
  line: number;
  start: PointLike;
  goal: PointLike;
  /** With diagonal steps, right to 0.01. Between different cells, 0 means that there is no way. */
  length: number;
}

/** A scenario with what was found for it. */
export interface Answer extends Scenario {
  found: number | "no way" | "an endpoint on a wall";
  differs: boolean;
  /** The cells that a solver reached, and took from its frontier. The Router does not count them. */
  visited?: number;
  expanded?: number;
  ms: number;
}

/** Lengths are published to two decimals. The rest allows for binary fractions. */
const TOLERANCE = 0.01 + 1e-9;

/** Preparing takes about as long as so many plain searches. */
const WORTH_PREPARING = 100;

/** Answers each scenario, with diagonal steps: by a fresh search of `solver`, or else as the Router does. */
export function* runScenarios(
  map: Grid,
  scenarios: Scenario[],
  solver?: Solver,
): Generator<Answer> {
  const planner = new Planner(map, { diagonal: true });
  const grid = planner.grid.clone();
  if (!solver && scenarios.length >= WORTH_PREPARING) { while (!planner.preparation.advance()); }
  for (const scenario of scenarios) {
    const [start, goal] = [scenario.start, scenario.goal].map((end) =>
      indexAt(map, end, "top-left")
    );
    if (map.cells[start] === WALL || map.cells[goal] === WALL) {
      yield { ...scenario, found: "an endpoint on a wall", differs: true, ms: 0 };
      continue;
    }
    if (solver) grid.cells.set(planner.grid.cells);
    grid.cells[goal] = GOAL;
    grid.cells[start] = START;
    const began = performance.now();
    const outcome = solver &&
      (start === goal
        ? alreadyThere(goal)
        : solver({ grid, start, goals: [goal], diagonal: true }));
    const found = outcome ? outcome.route && costOf(outcome.route) : planner.distance(start, goal);
    const ms = performance.now() - began;
    const differs = Math.abs((found ?? 0) - scenario.length) > TOLERANCE;
    const { visited, expanded = visited } = outcome ?? {};
    yield { ...scenario, found: found ?? "no way", differs, visited, expanded, ms };
  }
}
