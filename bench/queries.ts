/** Maps and pairs of points for benchmarks of many queries. @module */
import { Random } from "../core/util/random.ts";
import { Maze, type PointLike, TextMaze } from "../mod.ts";

export type Pair = [PointLike, PointLike];

/** A square of open ground with single walls strewn over a `share` of it. */
export function openGround(side: number, share: number): Maze {
  const maze = new Maze(side, side), random = new Random(1);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) if (random.fraction() < share) maze.set({ x, y }, TextMaze.WALL);
  }
  return maze;
}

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
