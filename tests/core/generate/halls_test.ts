import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { generate, inspect, Maze, Router } from "mazekit";
import { generateRows } from "mazekit/generate";
import { seeded } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";

/** The groups of open posts, each of which is a hall. */
function hallsIn(rows: string[]) {
  const first = 1 - rows.length % 2;
  const posts = rows.slice(first).filter((_, y) => y % 2 === 0).map((row) =>
    [...row].filter((_, x) => x % 2 === 0).map((cell) => cell === " " ? 0 : 1)
  );
  const { regions, open, loops } = inspect(Maze.from(posts));
  const corners = posts.flatMap((row, y) =>
    row.filter((post, x) => post === 0 && row[x - 1] === 1 && posts[y - 1][x] === 1)
  );
  return { regions, corners: corners.length, open, loops };
}

Deno.test("a maze gets just so many halls, each a rectangle, and stays in one piece", async () => {
  const side = fc.integer({ min: 13, max: 60 });
  const options = fc.record({
    width: side,
    height: side,
    seed: fc.nat(),
    halls: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.property(options, (options) => {
      const rows = generateRows(options);
      const { regions, corners } = hallsIn(rows);
      assertEquals([regions, corners], [options.halls, options.halls]);
      assertEquals(inspect(generate(options)).regions, 1);
    }),
    seeded(),
  );
});

Deno.test("as many halls as fit are made, and more are refused", async () => {
  assertEquals(hallsIn(generateRows({ width: 23, height: 17, halls: 12, seed: 1 })).regions, 12);
  assertThrows(
    () => generate({ width: 23, height: 17, halls: 13 }),
    RangeError,
    "room for 12 halls",
  );
  assertThrows(() => generate({ width: 23, height: 17, halls: 1.5 }), RangeError, "whole number");
  for (const flags of ["--unsolvable", "--grid hex"]) {
    assertEquals((await maze(`generate 21x21 --halls 2 ${flags}`)).status, 2);
  }
});

Deno.test("generateRows gives the maze of generate and of the command, which the Router takes", async () => {
  const options = { width: 21, height: 15, algorithm: "prim", braid: 0.3, halls: 2 } as const;
  const rows = generateRows(options);
  const { seed } = rows;
  assertEquals(rows, generate({ ...options, seed }).toString().split("\n"));
  const { out } = await maze(`generate 21x15 -a prim --braid 0.3 --halls 2 --seed ${seed}`);
  assertEquals(out.trim().split("\n").slice(1), rows);
  assert(Router.from(rows).path({ x: 1, y: 13 }, { x: 19, y: 1 }));
  assertThrows(() => generateRows({ ...options, ...{ moves: 40 } }), TypeError, "moves");
});
