/** What every solver in the table must do. */
import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { generate, Maze, PointOutOfBoundsException, solve } from "mazekit";
import { OFFSETS, REACHED } from "../../../core/grid/grid.ts";
import { canEnter } from "../../../core/solve/solver.ts";
import { LOAD_SOLVER } from "../../../core/solve/load_search.ts";
import { ALL_SOLVERS } from "../../../core/solve/all_solvers.ts";
import { SOLVERS } from "../../../core/solve/table.ts";
import { namesOf } from "../../../core/messages/names.ts";
import {
  largePuzzles,
  linesOf,
  mapCells,
  mazeFrom,
  puzzles,
  seeded,
  serpentine,
  SMALL,
} from "../../support/mazes.ts";
import {
  cellsOf,
  dijkstra,
  pathCost,
  pointsOf,
  stepCost,
  textbookSolve,
  textbookSpread,
  type XY,
} from "../../support/reference.ts";
import * as fc from "fast-check";

for (const algorithm of namesOf(SOLVERS)) {
  const { shortest, depthFirst } = SOLVERS[algorithm];

  Deno.test(`${algorithm} is the same solver when it is loaded on demand`, async () => {
    assert(await LOAD_SOLVER[algorithm]() === ALL_SOLVERS[algorithm]);
  });

  for (const diagonal of SOLVERS[algorithm].diagonal ? [false, true] : [false]) {
    Deno.test(`${algorithm}${diagonal ? " with diagonals" : ""} agrees with Dijkstra`, async () => {
      const agrees = (rows: string[]) => {
        const [start] = pointsOf(rows, "S");
        const costs = dijkstra(rows, start, diagonal);
        const best = Math.min(...pointsOf(rows, "G").map(({ x, y }) => costs[y][x]));
        const result = solve(mazeFrom(rows), { algorithm, diagonal });
        const marked = linesOf(result.maze);
        if (result.solved || !result.gaveUp) assertEquals(result.solved, best < Infinity);
        assertEquals(marked.map((row) => row.replace(/[P.]/g, " ")), rows);
        assertEquals(result.visited, pointsOf(marked, "SP.").length + +result.solved);
        if (!result.solved && !result.gaveUp && !["jps", "dead-end-filling"].includes(algorithm)) {
          assertEquals(result.visited, costs.flat().filter(isFinite).length);
        }
        if (!result.solved) return assertEquals(pointsOf(marked, "P"), []);

        const path = [...result.path()];
        assertEquals([{ ...path[0] }, path.at(-1)], [start, result.goal]);
        assertEquals(
          path.map((p) => result.maze.get(p)).join(""),
          `S${"P".repeat(result.moves - 1)}G`,
        );
        assertEquals(pointsOf(marked, "P").length, result.moves - 1);
        assertAlmostEquals(pathCost(rows, path, diagonal), result.cost, 1e-9);
        if (shortest) assertAlmostEquals(result.cost, best, 1e-9);
      };
      await fc.assert(fc.property(puzzles, agrees), seeded(500));
      largePuzzles().forEach(agrees);
    });
  }

  if (SOLVERS[algorithm].prices) {
    Deno.test(`${algorithm} finds the cheapest way where cells have prices`, async () => {
      const cheapest = (rows: string[], diagonal: boolean, prices: readonly number[]) => {
        const cost = ({ x, y }: XY) => prices[(x * x + 3 * y + x * y) % prices.length];
        const costs = dijkstra(rows, pointsOf(rows, "S")[0], diagonal, cost);
        const best = Math.min(...pointsOf(rows, "G").map(({ x, y }) => costs[y][x]));
        const result = solve(mazeFrom(rows), { algorithm, diagonal, cost });
        assertEquals(result.solved, best < Infinity);
        if (!result.solved) return;
        const path = [...result.path()];
        const cells = cellsOf(rows);
        assertAlmostEquals(result.cost, best, 1e-6);
        assertAlmostEquals(
          path.slice(1).reduce(
            (sum, to, at) => sum + stepCost(cells, path[at], to, diagonal) * cost(to),
            0,
          ),
          best,
          1e-6,
        );
      };
      const prices = fc.constantFrom([1, 0.25, 7, 2.5], [1, 2, 3], [0.3, 0.7, 0.31], [
        0.001,
        1,
        5000,
      ]);
      await fc.assert(fc.property(puzzles, fc.boolean(), prices, cheapest), seeded(500));
      for (const rows of largePuzzles().slice(2, 4)) cheapest(rows, false, [1, 0.25, 7, 2.5]);
    });
  }

  if (depthFirst) {
    Deno.test(`${algorithm} marks exactly what the textbook's recursion marks`, async () => {
      const property = fc.property(puzzles, (rows) => {
        const { solved, maze } = solve(mazeFrom(rows), { algorithm });
        assertEquals({ solved, rows: linesOf(maze) }, textbookSolve(rows));
      });
      await fc.assert(property, seeded(1000));
    });
  }

  Deno.test(`${algorithm} follows, and backs out of, a path far deeper than the call stack`, () => {
    for (const shift of [0, 1]) {
      const maze = serpentine(601, shift);
      const result = solve(maze, { algorithm });
      assertEquals(result.solved && result.moves, 301 * 601 + 300 - 1 - shift);
      maze.set({ x: 599, y: 0 }, "#");
      const blocked = solve(maze, { algorithm });
      assert(!blocked.solved);
      if (!["jps", "dead-end-filling"].includes(algorithm)) {
        assertEquals(blocked.visited, 301 * 601 + 300 - 2);
      }
    }
  });

  Deno.test(`${algorithm} gives the same answer to a second search of the same maze`, () => {
    const maze = mazeFrom(SMALL);
    const first = solve(maze, { algorithm, inPlace: true });
    const marked = maze.toString();
    const second = solve(maze, { algorithm, inPlace: true });
    assert(first.solved && second.solved && second.maze === maze);
    assertEquals([second.moves, maze.toString()], [first.moves, marked]);
  });

  Deno.test(`${algorithm} refuses an endpoint out of range or on a wall, and changes nothing`, () => {
    const maze = mazeFrom(["SP#G"]);
    const options = { algorithm, inPlace: true };
    const outside = { x: 4, y: 0 };
    const wall = { x: 2, y: 0 };
    assertThrows(
      () => solve(maze, { ...options, goal: outside }),
      PointOutOfBoundsException,
      "(4, 0)",
    );
    assertThrows(
      () => solve(maze, { ...options, start: wall }),
      RangeError,
      "start (2, 0) is on a wall",
    );
    assertThrows(
      () => solve(maze, { ...options, goal: wall }),
      RangeError,
      "goal (2, 0) is on a wall",
    );
    assertEquals(maze.toString(), "SP#G");
  });

  Deno.test(`${algorithm} solves a hand-drawn maze that is off the lattice`, () => {
    const result = solve(mazeFrom(["######", "#S ###", "##  ##", "### G#", "######"]), {
      algorithm,
    });
    assertEquals(result.solved && result.moves, 5);
  });

  Deno.test(`${algorithm} takes 0 moves when the start is the goal`, () => {
    const result = solve(mazeFrom(SMALL), { algorithm, goal: { x: 1, y: 3 } });
    assert(result.solved);
    assertEquals([result.moves, result.cost, [...result.path()].join()], [0, 0, "(1, 3)"]);
  });
}

Deno.test("recursive and iterative mark alike where dead ends are deeper than the call stack", () => {
  const deep = [1, 2, 3].map((seed) => generate({ width: 801, height: 601, seed }));
  for (const maze of [...deep, ...largePuzzles().map(mazeFrom)]) {
    const [one, other] = (["recursive", "iterative"] as const).map((algorithm) => {
      const result = solve(maze, { algorithm });
      return [result.visited, result.maze.toString(), result.solved && [...result.path()].join()];
    });
    assert(one.every((value, at) => value === other[at]));
  }
});

Deno.test("bfs reaches every cell that is nearer than the goal", () => {
  for (const rows of largePuzzles()) {
    const costs = dijkstra(rows, pointsOf(rows, "S")[0], false);
    const { maze, goal } = solve(mazeFrom(rows), { algorithm: "bfs" });
    const missed = pointsOf(linesOf(maze), " ");
    assertEquals(missed.filter(({ x, y }) => costs[y][x] < costs[goal.y][goal.x] - 1), []);
  }
});

Deno.test("bfs marks what the textbook's queue marks, on a lattice or off it", async () => {
  const marksAlike = (rows: string[]) => {
    const { maze } = solve(mazeFrom(rows), { algorithm: "bfs" });
    assertEquals(linesOf(maze).map((row) => row.replaceAll("P", ".")), textbookSpread(rows));
  };
  await fc.assert(fc.property(puzzles, marksAlike), seeded(2000));
  for (const rows of largePuzzles()) {
    marksAlike(rows);
    marksAlike(mapCells(rows, (cell, x, row) => x === 121 && row === 101 ? "G" : cell));
  }
});

Deno.test("bfs loses no cell when its frontier outgrows its queue", () => {
  const maze = new Maze(7001, 7001);
  const ends = { start: { x: 3500, y: 3500 }, goal: { x: 0, y: 0 } };
  const result = solve(maze, { ...ends, algorithm: "bfs", inPlace: true });
  assertEquals(result.solved && result.moves, 7000);
  // Only corners are as far as the goal.
  assert(result.visited >= 7001 ** 2 - 3);
});

Deno.test("canEnter passes EMPTY and GOAL, and nothing else that a cell can hold", () => {
  const reached = OFFSETS.map((_, direction) => REACHED | direction);
  const cells = [...new TextEncoder().encode(" #.GPS\n"), ...reached];
  assertEquals(String.fromCharCode(...cells.filter(canEnter)), " G");
});

Deno.test("astar heads for the goal on open ground, in every direction", () => {
  const maze = new Maze(201, 201);
  const start = { x: 100, y: 100 };
  for (const diagonal of [false, true]) {
    for (const [x, y] of [[10, 100], [190, 100], [100, 10], [100, 190], [20, 20], [180, 180]]) {
      const result = solve(maze, { algorithm: "astar", diagonal, start, goal: { x, y } });
      assert(result.solved && result.visited <= 2 * result.moves, `${result.visited} visited`);
    }
  }
});
