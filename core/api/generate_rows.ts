import { generateBetween, type GridOptions } from "../generate/grid_maze.ts";
import { drawSeed } from "../util/random.ts";
import { requireGridOptions } from "./_grid_options.ts";

/**
 * The maze of `generate` as its rows, from the top: `#` is a wall, `S` the start and `G` the goal.
 * `Router.from` takes them. Their `seed` is the one that makes them again.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { generateRows } from "mazekit/generate";
 *
 * const rows = generateRows({ width: 21, height: 11, halls: 2, seed: 7 });
 * assertEquals([rows.length, rows[9][1], rows.seed], [11, "S", 7]);
 * ```
 */
export function generateRows(options: GridOptions): string[] & { readonly seed: number } {
  requireGridOptions(options);
  const { seed = drawSeed() } = options;
  const made = generateBetween({ ...options, seed });
  const decoder = new TextDecoder();
  const rows = Array.from({ length: made.height }, (_, row) => decoder.decode(made.row(row)));
  // Not enumerable, so that the rows are a plain list to whatever compares or walks them.
  return Object.defineProperty(rows, "seed", { value: seed }) as string[] & { seed: number };
}
