import { assert, assertEquals } from "@std/assert";
import { generate, solve } from "mazekit";
import { VISITED } from "../../core/grid.ts";
import { mazeOf } from "../../core/maze.ts";
import { recordSearch } from "../../core/search_recording.ts";
import { SOLVERS } from "../../core/solvers/table.ts";
import { namesOf } from "../../core/words.ts";

const maze = generate({ width: 31, height: 21, seed: 2, braid: 0.2 });

for (const algorithm of namesOf(SOLVERS)) {
  Deno.test(`recordSearch of ${algorithm} replays to what solve gives`, () => {
    const { grid, changes } = recordSearch(maze, { algorithm });
    assertEquals(mazeOf(grid).toString(), maze.toString());
    for (const { index, cell } of changes) grid.cells[index] = cell;
    assertEquals(mazeOf(grid).toString(), solve(maze, { algorithm }).maze.toString());
  });
}

Deno.test("recordSearch shows recursion and iteration advance and backtrack alike", () => {
  const { changes } = recordSearch(maze, { algorithm: "recursive" });
  assert(changes.some(({ cell }) => cell === VISITED));
  const perfect = generate({ width: 31, height: 21, seed: 2 });
  assertEquals(
    recordSearch(perfect, { algorithm: "iterative" }).changes,
    recordSearch(perfect, { algorithm: "recursive" }).changes,
  );
});
