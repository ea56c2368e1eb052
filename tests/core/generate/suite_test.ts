/** What every generator in the table must do. */
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { generate, type GeneratorName, inspect, type Maze } from "mazekit";
import { GENERATORS } from "../../../core/generate/table.ts";
import { namesOf } from "../../../core/messages/names.ts";
import { linesOf, seeded } from "../../support/mazes.ts";

/** The share of rooms that are dead ends, which tells the algorithms apart. */
const DEAD_ENDS: Record<GeneratorName, number> = {
  "backtracker": 0.1,
  "prim": 0.36,
  "kruskal": 0.305,
  "wilson": 0.294,
  "aldous-broder": 0.294,
  "eller": 0.29,
  "hunt-and-kill": 0.09,
  "growing-tree": 0.2,
  "binary-tree": 0.25,
  "sidewinder": 0.275,
  "division": 0.27,
};

/** A seed must give the same maze in every release, so these never change. */
const PINNED: Record<GeneratorName, string> = {
  "backtracker": "2fd805d063145494",
  "prim": "8e7942ccdde5675c",
  "kruskal": "bc9698f5fa88a55c",
  "wilson": "aa8ceab1510b42a7",
  "aldous-broder": "4d2f9fcd8daa0785",
  "eller": "219ad4db627c7ba8",
  "hunt-and-kill": "9109302121227640",
  "growing-tree": "f877cd7e9cbeca3c",
  "binary-tree": "cb6aa10509746a09",
  "sidewinder": "34eb8a4831ae14c5",
  "division": "c5e52aa30d4fc9cf",
};

/** The same at 301x301, which takes many slices of a hot loop. */
const PINNED_LARGE: Record<GeneratorName, string> = {
  "backtracker": "dd7482dbba81750e",
  "prim": "48054f63312d06e0",
  "kruskal": "4bb995128860cb48",
  "wilson": "35cc3d58285b4d7f",
  "aldous-broder": "3161cdadf5f88ed9",
  "eller": "c1ec80af16d07754",
  "hunt-and-kill": "fd2b26cd2a4b71fa",
  "growing-tree": "1887daeb7a4c1e9c",
  "binary-tree": "6368efa9bbbdc8e0",
  "sidewinder": "ada0dfdf802324e0",
  "division": "13cc4ff8ad1b8f27",
};

async function hashOf(...mazes: Maze[]) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(mazes.join("\n")));
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

for (const algorithm of namesOf(GENERATORS)) {
  Deno.test(`${algorithm} makes a spanning tree of exactly the size asked for`, async () => {
    const side = fc.integer({ min: 3, max: 24 });
    const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
      fc.pre(width > 4 || height > 4);
      const maze = generate({ width, height, algorithm, seed });
      const figures = inspect(maze);
      const columns = (width - 1) >> 1;
      const rows = (height - 1) >> 1;
      assertEquals([figures.width, figures.height, figures.perfect], [width, height, true]);
      assertEquals(figures.open, 2 * columns * rows - 1);
      assertEquals(
        maze.get({ x: 1, y: 1 }) + maze.get({ x: 2 * columns - 1, y: 2 * rows - 1 }),
        "SG",
      );
      assert(/^[# SG\n]+$/.test(maze.toString()));
    });
    await fc.assert(property, seeded(60));
  });

  Deno.test(`${algorithm} has its typical share of dead ends`, () => {
    const { deadEnds } = inspect(generate({ width: 201, height: 201, algorithm, seed: 1 }));
    assertAlmostEquals(deadEnds / 100 ** 2, DEAD_ENDS[algorithm], 0.012);
  });

  Deno.test(`${algorithm} gives the same bytes for a seed`, async () => {
    const even = { width: 30, height: 18, seed: 2 ** 32 - 1, braid: 0.5, entrances: true };
    const small = [{ width: 41, height: 31, seed: 7 }, even];
    const large = [{ width: 301, height: 301, seed: 7 }, {
      width: 301,
      height: 301,
      seed: 8,
      braid: 0.3,
    }];
    for (const [all, pins] of [[small, PINNED], [large, PINNED_LARGE]] as const) {
      const mazes = all.map((options) => generate({ ...options, algorithm }));
      assertEquals(await hashOf(...mazes), pins[algorithm]);
    }
  });

  // A random walk needs a time that grows with the square of a corridor's length.
  if (algorithm !== "aldous-broder" && algorithm !== "wilson") {
    Deno.test(`${algorithm} is not limited by the call stack`, () => {
      assertEquals(
        inspect(generate({ width: 3, height: 60001, algorithm, seed: 1 })).shortest,
        59998,
      );
    });
  }
}

/** How unevenly the 192 mazes of 3x3 rooms come up. With 191 degrees of freedom, 260 is rare. */
function chiSquared(algorithm: GeneratorName) {
  const counts = new Map<string, number>();
  const each = 40;
  for (let seed = 0; seed < 192 * each; seed++) {
    const maze = generate({ width: 7, height: 7, algorithm, seed }).toString();
    counts.set(maze, (counts.get(maze) ?? 0) + 1);
  }
  const unseen = (192 - counts.size) * each;
  return [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, unseen);
}

Deno.test("wilson and aldous-broder are uniform, by a test that prim fails", () => {
  assertEquals(
    (["wilson", "aldous-broder", "prim"] as const).map((name) => chiSquared(name) < 260),
    [true, true, false],
  );
});

Deno.test("braid opens its share of the dead ends", () => {
  for (const algorithm of ["backtracker", "prim"] as const) {
    const figures = (braid: number) =>
      inspect(generate({ width: 101, height: 101, algorithm, seed: 3, braid }));
    const { deadEnds } = figures(0);
    for (const share of [0.25, 0.5, 0.9]) {
      assertAlmostEquals(figures(share).deadEnds, deadEnds * (1 - share), 1.5);
    }
    assertEquals([figures(1).deadEnds, figures(1).regions], [0, 1]);
  }
});

Deno.test("entrances open the border at the start and the goal, through a double wall too", () => {
  const rows = linesOf(generate({ width: 6, height: 4, seed: 1, entrances: true }));
  assertEquals(rows, ["### ##", "### ##", "#S G##", "# ####"]);
});
