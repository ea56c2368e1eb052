/** One query: a prepared Router beside a search from scratch, on the same pairs in turn. @module */
import { indexAt } from "../../core/grid/coordinates.ts";
import { placeEndpoints } from "../../core/grid/endpoints.ts";
import { findMarks } from "../../core/grid/marks.ts";
import { gridOf } from "../../core/api/maze_grids.ts";
import { ALL_SOLVERS } from "../../core/solve/all_solvers.ts";
import { type Maze, Router, type SolverName } from "../../mod.ts";
import { MAPS } from "../maps.ts";
import { randomPairs } from "../queries.ts";
import { lazily } from "../search.ts";

const SIDE = 513;
const PAIRS = 1000;

function benchQueries(group: string, name: SolverName, maze: () => Maze, diagonal: boolean): void {
  const setting = lazily(() => {
    const router = new Router(maze(), { diagonal });
    const original = gridOf(maze());
    router.prepare();
    // It knows at once where there is no way, which would flatter it.
    const pairs = randomPairs(maze(), PAIRS).filter((pair) => router.distance(...pair));
    return { router, pairs, original, marks: findMarks(original), grid: original.clone() };
  });
  let turn = 0;

  Deno.bench(`Router, ${group}`, { group, baseline: true, n: PAIRS }, () => {
    const { router, pairs } = setting();
    const [from, to] = pairs[turn++ % pairs.length];
    router.distance(from, to);
  });
  Deno.bench(`${name}, ${group}`, { group, n: 200 }, (timer) => {
    const { pairs, original, marks, grid } = setting();
    const [start, goal] = pairs[turn++ % pairs.length].map((point) => indexAt(grid, point));
    grid.cells.set(original.cells);
    placeEndpoints(grid, marks, { start, goals: [goal] });
    timer.start();
    ALL_SOLVERS[name]({ grid, start, goals: [goal], diagonal });
    timer.end();
  });
}

for (const [kind, make] of Object.entries(MAPS)) {
  benchQueries(
    kind,
    kind === "perfect" || kind === "braided" ? "bfs" : "astar",
    lazily(() => make(SIDE)),
    false,
  );
}
benchQueries("city blocks with diagonals", "jps", lazily(() => MAPS["city blocks"](SIDE)), true);
