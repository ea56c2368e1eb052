/** Mazes whose shortest path has a wanted length. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { generate, type GenerateOptions, inspect } from "mazekit";
import { generateBetween, type MovedEnds } from "../../../core/generate/grid_maze.ts";
import { movedEnds } from "../../../core/generate/moved_ends.ts";
import { movesFault, shortestMoves } from "../../../core/generate/moves.ts";
import { mazeFrom, seeded } from "../../support/mazes.ts";

Deno.test("moves takes the first seed that fits, and returns it", () => {
  const size = { width: 21, height: 21 };
  const movesOf = (seed: number): number => inspect(generate({ ...size, seed })).shortest!;
  const maze = generate({ ...size, seed: 1, moves: { min: 100, max: 104 } });
  assert(maze.seed > 1 && [100, 104].includes(movesOf(maze.seed)));
  for (let seed = 1; seed < maze.seed; seed++) assert(![100, 104].includes(movesOf(seed)));
  assertEquals(String(maze), String(generate({ ...size, seed: maze.seed })));
  assertEquals(inspect(generate({ ...size, seed: 2 ** 32 - 1, moves: 72 })).shortest, 72);
});

Deno.test("moves counts as inspect does, and calls no length impossible that a maze has", async () => {
  const options = fc.record({
    width: fc.integer({ min: 5, max: 16 }),
    height: fc.integer({ min: 5, max: 16 }),
    braid: fc.constantFrom(0, 0.5, 1),
    seed: fc.nat(),
  });
  const ends = fc.constantFrom<MovedEnds>({}, { random: true }, { farthest: true });
  const property = fc.property(options, ends, (options, ends) => {
    const grid = generateBetween(options, movedEnds(ends));
    const moves = shortestMoves(grid);
    assertEquals(moves, inspect(mazeFrom(String(grid).split("\n"))).shortest);
    assertEquals(movesFault({ min: moves, max: moves }, options, ends), undefined);
  });
  await fc.assert(property, seeded());
});

Deno.test("moves refuses what is no range, an impossible one and a hopeless one", () => {
  const refusals: [unknown, ErrorConstructor, string][] = [
    ["40..60", TypeError, "the option moves"],
    [{ min: 40 }, TypeError, "the max of the moves"],
    [{ min: 40, most: 60 }, TypeError, "most"],
    [{ min: 60, max: 40 }, RangeError, "the lesser first"],
    [40.5, RangeError, "whole numbers"],
    [200, RangeError, "every room of 21x21 has 198"],
    [{ min: 0, max: 35 }, RangeError, "has 36, or more"],
    [{ min: 69, max: 71 }, RangeError, "such as 72"],
    [196, RangeError, "Those seeds gave from 36 to"],
  ];
  for (const [moves, kind, message] of refusals) {
    const options = { width: 21, height: 21, seed: 1, moves } as GenerateOptions;
    assertThrows(() => generate(options), kind, message);
  }
});
