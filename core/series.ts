/** Many mazes from consecutive seeds, and their lines in a `.jsonl` file. @module */
import { jsonHead } from "./formats/json/json.ts";
import type { Origin } from "./grid/coordinates.ts";
import { gridOf, type Maze } from "./maze.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import { solve } from "./solve.ts";
import { drawSeed } from "./util/random.ts";

export interface Series {
  /** The first seed. */
  seed: number;
  count: number;
}

const LAST_SEED = 2 ** 32 - 1;
const MOST_MAZES = 10_000_000;

/** Throws a `RangeError` unless there are so many seeds from `first`, which is random by default. */
export function seriesOf(count = 1, first?: number): Series {
  if (!Number.isInteger(count) || count < 1 || count > MOST_MAZES) {
    throw new RangeError(`The count is ${count}, expected a whole number from 1 to 10,000,000`);
  }
  const seed = first ?? Math.min(drawSeed(), LAST_SEED + 1 - count);
  if (seed <= LAST_SEED && seed + count - 1 > LAST_SEED) {
    throw new RangeError(`${count} seeds from ${seed} run past ${LAST_SEED}`);
  }
  return { seed, count };
}

/** Their numbers count from 1. */
export function* membersOf({ seed, count }: Series): Generator<{ seed: number; number: number }> {
  for (let number = 1; number <= count; number++) yield { seed: seed + number - 1, number };
}

/** A maze's own JSON, with its seed and its shortest path. */
export function mazeLine(maze: Maze, seed: number, origin?: Origin): object {
  const result = solve(maze, { shortest: true, origin });
  const path = result.solved ? Array.from(result.path(), ({ x, y }) => [x, y]) : null;
  return { ...jsonHead(gridOf(maze)), rows: maze.toString().split("\n"), seed, path };
}

/** The same for a puzzle, whose path is one of rooms. */
export function puzzleLine(puzzle: Puzzle, seed: number): object {
  return { ...puzzle.toJSON(), seed, path: partsOf(puzzle).graph.shortestRoute() };
}
