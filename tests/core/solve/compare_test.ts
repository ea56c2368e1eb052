import { assertEquals } from "@std/assert";
import { compareSolvers } from "../../../core/solve/compare.ts";
import { fileOf } from "../../../core/files/input.ts";
import type { GridContents } from "../../../core/files/contents.ts";
import { readContents } from "../../../core/files/read.ts";

Deno.test("a solver that takes no prices is still charged them", async () => {
  const file = fileOf(new TextEncoder().encode("3 2\nS~G\n   \n"));
  const contents = await readContents(file, { costs: "~=9" }) as GridContents;
  const attempts = compareSolvers(contents, ["bfs", "dijkstra", "tremaux"], false);
  assertEquals(attempts.slice(0, 2).map(({ path, cost }) => [path.length - 1, cost]), [[2, 10], [
    4,
    4,
  ]]);
  assertEquals(attempts.map(({ tookPrices }) => tookPrices), [false, true, false]);
});
