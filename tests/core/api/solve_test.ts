import { assert, assertEquals, assertThrows } from "@std/assert";
import { generate, Maze, solve } from "mazekit";
import { linesOf, mazeFrom, SMALL } from "../../support/mazes.ts";

Deno.test("solve leaves the maze as it was", () => {
  const maze = mazeFrom(SMALL);
  assertEquals(linesOf(solve(maze).maze), ["#######", "#SPPPP#", "# ###P#", "#   #G#", "#######"]);
  assertEquals(linesOf(maze), SMALL);
});

Deno.test("solve keeps a path that later edits cannot spoil", () => {
  const result = solve(mazeFrom(["S  G"]));
  assert(result.solved);
  result.maze.set({ x: 1, y: 0 }, "#");
  solve(result.maze, { inPlace: true });
  for (const _ of [1, 2]) assertEquals([...result.path()].map(({ x }) => x), [0, 1, 2, 3]);
});

Deno.test("solve gives the same maze by recursion and by iteration, past many unwindings", () => {
  for (const braid of [0, 0.2]) {
    const maze = generate({ width: 501, height: 401, seed: 3, braid });
    const [a, b] = [
      solve(maze, { algorithm: "recursive" }),
      solve(maze, { algorithm: "iterative" }),
    ];
    assert(a.solved && a.moves > 4000);
    assert(a.maze.toString() === b.maze.toString());
    assertEquals(a.visited, b.visited);
  }
});

Deno.test("solve replaces only the markers of the endpoint that is given", () => {
  assertEquals(solve(mazeFrom(["G S G"]), { goal: { x: 1, y: 0 } }).maze.toString(), " GS..");
  assertEquals(solve(mazeFrom(["S  SG"]), { start: { x: 2, y: 0 } }).maze.toString(), "  SPG");
});

const GAPS: [string, string[], string][] = [
  ["the top and bottom rows before the sides", ["# ###", "    #", "### #"], "(1, 2) (3, 0)"],
  ["the only two, in reading order", ["####", "#   ", "   #", "####"], "(3, 2) (0, 1)"],
  ["the middle of a wide gap", ["#   ##", "#    #", "#    #", "##  ##"], "(2, 3) (2, 0)"],
  ["a gap around a corner", ["  ##", "   #", "#   ", "####"], "(0, 3) (3, 1)"],
  ["a single row", [" # "], "(0, 0) (2, 0)"],
];

for (const [which, rows, ends] of GAPS) {
  Deno.test(`solve takes border gaps for endpoints: ${which}`, () => {
    const { start, goal } = solve(mazeFrom(rows));
    assertEquals(`${start} ${goal}`, ends);
  });
}

Deno.test("solve says what is missing, doubled or unknown", () => {
  assertThrows(() => solve(mazeFrom(["###", "# #", "###"])), RangeError, "no start and no goal");
  assertThrows(() => solve(mazeFrom(["# #", "#S#", "# #"])), RangeError, "no goal");
  assertThrows(() => solve(mazeFrom(["SSG"])), RangeError, "second start at (1, 0)");
  const maze = mazeFrom(SMALL);
  assertThrows(
    () => solve(maze, { algorithm: "recursiv" as never }),
    RangeError,
    'mean "recursive"',
  );
  assertThrows(
    () => solve(maze, { algorithm: "recursive", diagonal: true }),
    RangeError,
    "diagonally",
  );
  assertThrows(() => solve("S G" as never), TypeError, "Expected a Maze");
});

Deno.test("solve takes an edge that is open from end to end for one gap, never for two", () => {
  const { start, goal } = solve(mazeFrom(["# ## ", "#    ", "# ## ", "#### "]));
  assertEquals(`${start} ${goal}`, "(1, 3) (4, 2)");
  for (const rows of [["   ", " # ", "   "], [" ###", " # #", " ###"], ["    ", "#   ", "####"]]) {
    assertThrows(() => solve(mazeFrom(rows)), RangeError, "no start and no goal");
  }
});

Deno.test("solve counts every point from the origin", () => {
  const result = solve(mazeFrom(["S ", "# "]), { origin: "top-left", goal: { x: 1, y: 1 } });
  assert(result.solved);
  assertEquals(`${result.start} ${[...result.path()].join("")}`, "(0, 0) (0, 0)(1, 0)(1, 1)");
});

Deno.test("solve takes more goals than are listed", () => {
  const rows = ["S #G", ...Array(20_000).fill("GGGG")];
  for (const algorithm of ["iterative", "astar"] as const) {
    const { solved, maze } = solve(Maze.parse(rows.join("\n")), {
      algorithm,
      start: { x: 1, y: 20_000 },
    });
    assertEquals([solved, maze.toString().split("G").length - 1], [true, 80_001]);
  }
});
