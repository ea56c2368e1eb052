import type { Scenario } from "./formats/scenarios.ts";
import type { Maze } from "./maze.ts";
import type { PointLike } from "./point.ts";
import type { Progress } from "./progress.ts";
import { Router } from "./router.ts";
import { TextMaze } from "./text_maze.ts";

/** A scenario whose length is not the one found. */
export interface Mismatch extends Scenario {
  found: number | "no way" | "an endpoint on a wall";
}

/** Lengths are published to two decimals. The rest allows for binary fractions. */
const TOLERANCE = 0.01 + 1e-9;

/** Answers every scenario, with diagonal steps, and returns those that differ. */
export function runScenarios(
  maze: Maze,
  scenarios: readonly Scenario[],
  onProgress?: Progress,
): Mismatch[] {
  const router = new Router(maze, { diagonal: true }), mismatches: Mismatch[] = [];
  const flipped = ({ x, y }: PointLike): PointLike => ({ x, y: maze.height() - 1 - y });
  scenarios.forEach((scenario, done) => {
    const start = flipped(scenario.start), goal = flipped(scenario.goal);
    const onWall = maze.get(start) === TextMaze.WALL || maze.get(goal) === TextMaze.WALL;
    const distance = router.distance(start, goal);
    if (onWall) mismatches.push({ ...scenario, found: "an endpoint on a wall" });
    else if (Math.abs((distance ?? 0) - scenario.length) > TOLERANCE) {
      mismatches.push({ ...scenario, found: distance ?? "no way" });
    }
    onProgress?.(done + 1);
  });
  return mismatches;
}
