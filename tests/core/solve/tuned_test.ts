/** Each tuned loop gives what a plain one does. */
import { assertAlmostEquals, assertEquals } from "@std/assert";
import { readMaze, solve } from "mazekit";
import { backtracker } from "../../../core/generate/_backtracker.ts";
import { Lattice } from "../../../core/generate/lattice.ts";
import { flood } from "../../../core/grid/flood.ts";
import { EMPTY, START, VISITED } from "../../../core/grid/grid.ts";
import { Rings } from "../../../core/grid/rings.ts";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { gridSurvey } from "../../../core/measure/_grid_survey.ts";
import { measure } from "../../../core/measure/_measures.ts";
import { networkOf } from "../../../core/measure/_network.ts";
import { surveyOf } from "../../../core/measure/survey.ts";
import { cheapestFirst } from "../../../core/solve/_cheapest_first.ts";
import { setUp } from "../../../core/solve/set_up.ts";
import { solveGrid } from "../../../core/solve/all_solvers.ts";
import { countBytes, replaceBytes, sameBytes } from "../../../core/platform/simd/byte_counts.ts";
import { firstOfferWins } from "../../../core/solve/_first_offer.ts";
import { settleMarks } from "../../../core/grid/sweeps.ts";
import { MinHeap } from "../../../core/util/min_heap.ts";
import { Random } from "../../../core/util/random.ts";
import { costOf } from "../../../core/grid/route.ts";
import { largePuzzles, mapCells, mazeFrom, puzzles, seeded } from "../../support/mazes.ts";
import * as fc from "fast-check";

async function forAllMazes(check: (rows: string[]) => void) {
  await fc.assert(fc.property(puzzles, check), seeded(200));
  largePuzzles().forEach(check);
}

Deno.test("queues of steps find the cost that a heap does, for few prices and for many", async () => {
  await forAllMazes((rows) => {
    const maze = mazeFrom(rows);
    for (const kinds of [0, 9, 32, 33]) {
      const cost = ({ x, y }: { x: number; y: number }) =>
        0.5 + (7 * x * x + y + x * y) % kinds / 3;
      const rules = kinds ? { cost } : { diagonal: true };
      const { route } = cheapestFirst(setUp(gridOf(maze), rules), new MinHeap());
      for (const algorithm of ["dijkstra", "astar"] as const) {
        const result = solve(maze, { ...rules, algorithm });
        assertAlmostEquals(result.solved ? result.cost : -1, route ? costOf(route) : -1, 1e-7);
      }
    }
  });
});

Deno.test("a grid's survey measures what the plain one does", async () => {
  await forAllMazes((rows) => {
    const grid = gridOf(mazeFrom(rows));
    const { way, places } = solveGrid(grid, { algorithm: "bfs" });
    const shortest = way && { moves: way.moves, places: places! };
    assertEquals(
      measure(gridSurvey(grid.clone()), shortest),
      measure(surveyOf(networkOf(grid)), shortest),
    );
  });
});

Deno.test("rings end on the cell that the plain flood does", async () => {
  await forAllMazes((rows) => {
    const [tuned, plain] = [0, 1].map(() => gridOf(mazeFrom(rows)));
    const start = plain.cells.indexOf(START);
    plain.cells[start] = VISITED;
    const last = flood(
      plain,
      start,
      (at) => plain.cells[at] === EMPTY && !!plain.cells.fill(VISITED, at, at + 1),
    );
    assertEquals(new Rings(tuned).spread(start).last, last);
    assertEquals(String(tuned), String(plain));
  });
});

Deno.test("the backtracker carves a lattice as it carves any rooms, with as many draws", () => {
  for (const [width, height] of [[5, 3], [30, 8], [129, 131], [301, 200]]) {
    const [tuned, plain] = [false, true].map((isHidden) => {
      const lattice = new Lattice(width, height);
      const random = new Random(width);
      const hidden = new Proxy({} as Lattice, {
        get: (_, key: "pick") => lattice[key].bind?.(lattice) ?? lattice[key],
      });
      backtracker(isHidden ? hidden : lattice, random);
      return [String(lattice.grid), random.fraction()];
    });
    assertEquals(tuned, plain);
  }
});

Deno.test("bytes are counted, placed and replaced alike, however many values are strewn among two", async () => {
  const byte = fc.nat(255);
  const strays = fc.array(fc.tuple(fc.nat(), byte), { maxLength: 30 });
  const property = fc.property(
    byte,
    byte,
    fc.nat(150_000),
    strays,
    (one, other, length, strays) => {
      const random = new Random(length);
      const bytes = new Uint8Array(length).map(() => random.below(9) ? other : one);
      for (const [at, value] of strays) bytes[at % length] = value;
      const { counts, firsts, lasts } = countBytes(bytes);
      assertEquals(counts.reduce((sum, count) => sum + count), length);
      for (const value of new Set(bytes)) {
        assertEquals([counts[value], firsts[value], lasts[value]], [
          bytes.filter((each) => each === value).length,
          bytes.indexOf(value),
          bytes.lastIndexOf(value),
        ]);
      }
      const table = sameBytes();
      for (const [to, from] of [[length, one], ...strays]) table[from] = to;
      const expected = bytes.map((byte) => table[byte]);
      replaceBytes(bytes, table);
      assertEquals(bytes, expected);
    },
  );
  await fc.assert(property, seeded(40));
});

Deno.test("a file's prices are the same whether they are looked up or asked for", async () => {
  const rows = mapCells(
    largePuzzles()[3],
    (cell, x, y) => cell === " " ? `${1 + x * y % 9}` : cell,
  );
  const { maze, cost } = await readMaze(new TextEncoder().encode(rows.join("\n")), {
    costs: "digits",
  });
  const [looked, asked] = [cost!, (point: { x: number; y: number }) => cost!(point)].map((cost) => {
    const result = solve(maze, { cost });
    return result.solved && result.cost;
  });
  assertEquals([looked, cost!({ x: 5, y: 198 })], [asked || "a way", 6]);
});

Deno.test("a search in bands is exact wherever its ends lie, and puts every cell back", () => {
  const random = new Random(9);
  for (let height = 2; height < 70; height++) {
    const width = 1 + random.below(20);
    const rows = Array.from(
      { length: height },
      () => Array.from({ length: width }, (): string => random.below(5) ? " " : "#"),
    );
    const row = random.below(height);
    rows[row][random.below(width)] = "S";
    for (const below of [1, 1 + random.below(height - 1)]) {
      rows[(row + below) % height][random.below(width)] = "G";
    }
    const maze = mazeFrom(rows.map((row) => row.join("")));
    const cost = ({ x, y }: { x: number; y: number }) => 1 + (x * y + x) % 7;
    const { route } = cheapestFirst(setUp(gridOf(maze), { cost }), new MinHeap());
    const [plain, banded] = [1, 16].map((bandRows) => {
      const search = setUp(gridOf(maze), { cost });
      assertEquals(firstOfferWins(search, search.prices!, bandRows).route?.price, route?.price);
      settleMarks(search.grid);
      return search.grid.toString();
    });
    assertEquals([banded, banded.replace(/[P.]/g, " ")], [plain, maze.toString()]);
  }
});
