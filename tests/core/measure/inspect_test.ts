import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { inspect, solve } from "mazekit";
import { grids, mazeFrom, puzzles, seeded, SMALL, withEndpoints } from "../../support/mazes.ts";
import { cellsOf, pointsOf } from "../../support/reference.ts";

Deno.test("inspect counts cells, dead ends, junctions, regions and loops", () => {
  assertEquals(inspect(mazeFrom(["S  # ", " # ##", "    G"])), {
    width: 5,
    height: 3,
    open: 11,
    deadEnds: 1,
    junctions: 1,
    regions: 2,
    loops: 1,
    perfect: false,
    shortest: 6,
    turns: 2,
    decisions: 2,
    difficulty: 1.3,
  });
  assert(inspect(mazeFrom(SMALL)).perfect);
  assertEquals([inspect(mazeFrom(["S#G"])).shortest, inspect(mazeFrom(["#"])).shortest], [
    null,
    null,
  ]);
});

Deno.test("inspect accepts every solver's path, however it touches itself", async () => {
  const choices = [{}, { algorithm: "bfs" }, { algorithm: "astar" }, { diagonal: true }] as const;
  const property = fc.property(puzzles, fc.constantFrom(...choices), (rows, options) => {
    const against = mazeFrom(rows);
    const result = solve(against, options);
    fc.pre(result.solved);
    const { marked } = inspect(result.maze, { against, diagonal: "diagonal" in options });
    assertEquals(marked, { valid: true, moves: result.moves, reason: null });
  });
  await fc.assert(property, seeded());
});

Deno.test("inspect agrees with trying every walk", async () => {
  const property = fc.property(withEndpoints(grids("PPPP #", 4)), (rows) => {
    const cells = cellsOf(rows);
    const [start] = pointsOf(rows, "S");
    const count = pointsOf(rows, "P").length;
    const walks = (x: number, y: number, left: number): boolean =>
      [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].some(([x, y]) => {
        if (cells[y]?.[x] !== "P") return left === 0 && cells[y]?.[x] === "G";
        cells[y][x] = " ";
        const found = walks(x, y, left - 1);
        cells[y][x] = "P";
        return found;
      });
    fc.pre(count > 0);
    assertEquals(inspect(mazeFrom(rows)).marked?.valid, walks(start.x, start.y, count));
  });
  await fc.assert(property, seeded(1000));
});

const FAULTS: [string[], string[] | undefined, string][] = [
  [["SPP PG"], undefined, "breaks off at (2, 0) [row 1, column 3]"],
  [["SPG P"], undefined, "mark at (4, 0) [row 1, column 5] is not joined"],
  [["SPG", "#P#"], undefined, "dead end at (1, 0)"],
  [["SPP", "P#P", "PPG"], undefined, "forks or loops near"],
  [["SPP"], undefined, "no goal"],
  [["S G"], ["S G"], "no path is marked"],
  [["SPG"], ["S#G"], "original's wall at (1, 0) [row 1, column 2] is missing"],
  [["SPG#"], ["S G "], "wall at (3, 0) [row 1, column 4] is not in the original"],
  [[" SPG"], ["S  G"], "start at (1, 0) [row 1, column 2] is not the one that was set"],
  [["SPGG"], ["S  G"], "goal at (2, 0)"],
  [["SPG"], ["S  G"], "3x1, but the original is 4x1"],
];

for (const [rows, original, reason] of FAULTS) {
  Deno.test(`inspect says where a path is wrong: ${reason}`, () => {
    const { marked } = inspect(mazeFrom(rows), { against: original && mazeFrom(original) });
    assertEquals(marked?.valid, false);
    assertStringIncludes(marked!.reason!, reason);
  });
}

Deno.test("inspect refuses a flooded room by the colours of a chessboard", () => {
  const rows = Array.from({ length: 12 }, () => "P".repeat(12));
  rows[0] = "S".padEnd(12, "P");
  rows[11] = "G".padStart(12, "P");
  const { valid, reason } = inspect(mazeFrom(rows)).marked!;
  assertEquals([valid, reason?.includes("chessboard")], [false, true]);
});

Deno.test("inspect's counts are those of looking at each cell's neighbours", async () => {
  const property = fc.property(grids("  #", 24), (rows) => {
    const isOpen = (x: number, y: number) => rows[y]?.[x] === " ";
    const exits = rows.flatMap((row, y) =>
      [...row].flatMap((_, x) =>
        isOpen(x, y)
          ? +isOpen(x - 1, y) + +isOpen(x + 1, y) + +isOpen(x, y - 1) + +isOpen(x, y + 1)
          : []
      )
    );
    const having = (...counts: number[]) => exits.filter((count) => counts.includes(count)).length;
    const { open, deadEnds, junctions } = inspect(mazeFrom(rows));
    assertEquals([open, deadEnds, junctions], [exits.length, having(1), having(3, 4)]);
  });
  await fc.assert(property, seeded());
});
