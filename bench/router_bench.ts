/** One query: a prepared Router beside a search from scratch, on the same pairs in turn. @module */
import { indexAt } from "../core/grid/coordinates.ts";
import { placeEndpoints } from "../core/grid/endpoints.ts";
import { findMarks } from "../core/grid/marks.ts";
import { gridOf } from "../core/maze.ts";
import { SOLVERS } from "../core/solvers/table.ts";
import { generate, type Maze, Router, type SolverName } from "../mod.ts";
import { openGround, randomPairs } from "./queries.ts";

const SIDE = 513, PAIRS = 500;

function benchQueries(group: string, name: SolverName, maze: Maze, diagonal = false): void {
  const router = new Router(maze, { diagonal });
  // The Router knows at once where there is no way, which would flatter it.
  const pairs = randomPairs(maze, PAIRS).filter((pair) => router.distance(...pair));
  const original = gridOf(maze), marks = findMarks(original), grid = original.clone();
  let turn = 0;

  Deno.bench(`Router, ${group}`, { group, baseline: true, n: PAIRS }, () => {
    const [from, to] = pairs[turn++ % pairs.length];
    router.distance(from, to);
  });
  Deno.bench(`${name}, ${group}`, { group, n: PAIRS }, (timer) => {
    const [start, goal] = pairs[turn++ % pairs.length].map((point) => indexAt(grid, point));
    grid.cells.set(original.cells);
    placeEndpoints(grid, marks, { start, goals: [goal] });
    timer.start();
    SOLVERS[name].run({ grid, start, goals: [goal], diagonal });
    timer.end();
  });
}

const size = { width: SIDE, height: SIDE, seed: 1 };
benchQueries("a perfect maze", "bfs", generate(size));
benchQueries("a braided maze", "bfs", generate({ ...size, braid: 0.5 }));
benchQueries("open ground", "astar", openGround(SIDE, 0.1));
benchQueries("open ground with diagonals", "astar", openGround(SIDE, 0.1), true);
