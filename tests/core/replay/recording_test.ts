import { assert, assertEquals } from "@std/assert";
import { generate, solve } from "mazekit";
import { VISITED } from "../../../core/grid/grid.ts";
import { gridOf, mazeOf } from "../../../core/maze.ts";
import { recordSearch } from "../../../core/replay/recording.ts";
import { SOLVERS } from "../../../core/solvers/table.ts";
import { namesOf } from "../../../core/util/names.ts";

const maze = generate({ width: 31, height: 21, seed: 2, braid: 0.2 });

for (const algorithm of namesOf(SOLVERS)) {
  Deno.test(`recordSearch of ${algorithm} replays to what solve gives`, () => {
    const { grid, changes } = recordSearch(gridOf(maze), { algorithm });
    assertEquals(mazeOf(grid).toString(), maze.toString());
    for (const { index, cell } of changes) grid.cells[index] = cell;
    assertEquals(mazeOf(grid).toString(), solve(maze, { algorithm }).maze.toString());
  });
}

Deno.test("recordSearch shows recursion and iteration advance and backtrack alike", () => {
  const { changes } = recordSearch(gridOf(maze), { algorithm: "recursive" });
  assert(changes.some(({ cell }) => cell === VISITED));
  const perfect = generate({ width: 31, height: 21, seed: 2 });
  assertEquals(
    recordSearch(gridOf(perfect), { algorithm: "iterative" }).changes,
    recordSearch(gridOf(perfect), { algorithm: "recursive" }).changes,
  );
});
