/** Pairs of points for benchmarks of many queries. @module */
import { Random } from "../core/util/random.ts";
import { type Maze, type PointLike, TextMaze } from "../mod.ts";

export type Pair = [PointLike, PointLike];

/** Seeded pairs of open cells. */
export function randomPairs(maze: Maze, count: number): Pair[] {
  const random = new Random(2);
  const openPoint = (): PointLike => {
    for (;;) {
      const point = { x: random.below(maze.width()), y: random.below(maze.height()) };
      if (maze.get(point) !== TextMaze.WALL) return point;
    }
  };
  return Array.from({ length: count }, () => [openPoint(), openPoint()]);
}
