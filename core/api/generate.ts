import { type GenerateOptions, gridKind } from "../generate/grid_kind.ts";
import { firstFit } from "../generate/sieve.ts";
import { drawSeed } from "../util/random.ts";
import { requireGridOptions } from "./_grid_options.ts";
import { withSeed } from "./_with_seed.ts";
import { type Maze, mazeOf } from "./maze.ts";

/**
 * Makes a maze with `START` at the bottom left and `GOAL` at the top right. The same options and
 * seed give the same maze on every machine and in every release. Its `seed` is the one that was
 * given or drawn, or the first after it that meets `moves` or `unsolvable`. Throws a `RangeError`
 * for an option that is out of range, or that hardly any seed meets.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { generate, solve } from "mazekit";
 *
 * const maze = generate({ width: 21, height: 11, seed: 7 });
 * assertEquals(maze.get({ x: 1, y: 1 }), "S");
 * assert(solve(maze).solved);
 * ```
 */
export function generate(options: GenerateOptions): Maze & { readonly seed: number } {
  requireGridOptions(options, { unsolvable: "boolean", moves: ["number", "object"] });
  const { made, seed } = firstFit(gridKind(options), options.seed ?? drawSeed());
  return withSeed(mazeOf(made), seed);
}
