import { realTest } from "../../support/process.ts";
import { assert, assertEquals, assertThrows } from "@std/assert";
import { MazeSolver, Point, PointOutOfBoundsException } from "mazekit";
import { linesOf, mazeFrom } from "../../support/mazes.ts";

const FIND_GOAL: [string, string, number, boolean, string][] = [
  ["succeeds on a goal", "G ", 0, true, "G "],
  ["fails on a wall", "#G", 0, false, "#G"],
  ["fails on a path cell", "PG", 0, false, "PG"],
  ["fails on a visited cell", ".G", 0, false, ".G"],
  ["marks an empty first cell as path", "  G", 0, true, "PPG"],
  ["marks a failed first cell as visited", "  #G", 0, false, "..#G"],
  ["leaves a first START as it is", "S G", 0, true, "SPG"],
  ["does not pass a later START", " SG", 0, false, ".SG"],
  ["is blocked by old marks", "S.G", 0, false, "S.G"],
  ["tries east before west", "G S ", 2, true, "GPS."],
];

for (const [behaviour, before, x, found, after] of FIND_GOAL) {
  Deno.test(`MazeSolver.findGoal ${behaviour}`, () => {
    const maze = mazeFrom([before]);
    assertEquals([MazeSolver.findGoal(maze, new Point(x, 0)), maze.toString()], [found, after]);
  });
}

Deno.test("MazeSolver.findGoal tries east, north, west, south", () => {
  const maze = mazeFrom(["# #", " S ", "#G#"]);
  assert(MazeSolver.findGoal(maze, { x: 1, y: 1 }));
  assertEquals(linesOf(maze), ["#.#", ".S.", "#G#"]);
  const north = mazeFrom(["#G#", " S ", "# #"]);
  assert(MazeSolver.findGoal(north, { x: 1, y: 1 }));
  assertEquals(linesOf(north), ["#G#", " S.", "# #"]);
  assertThrows(() => MazeSolver.findGoal(maze, { x: 3, y: 0 }), PointOutOfBoundsException);
});

Deno.test("MazeSolver.solveMaze replaces old markers and marks, in place", () => {
  const maze = mazeFrom(["G.PS "]);
  assert(MazeSolver.solveMaze(maze, new Point(1, 0), new Point(4, 0)));
  assertEquals(maze.toString(), " SPPG");
});

Deno.test("MazeSolver.solveMaze returns false where there is no way", () => {
  const maze = mazeFrom(["  # "]);
  assert(!MazeSolver.solveMaze(maze, new Point(0, 0), new Point(3, 0)));
  assertEquals(maze.toString(), "S.#G");
});

realTest("MazeSolver.main loads, solves and saves FILE.solved", (folder) => {
  const file = `${folder}/lab.txt`;
  const solved = () => Deno.readTextFileSync(`${file}.solved`);
  Deno.writeTextFileSync(file, "3 2\n   \n# #\n");
  assert(MazeSolver.main([file, "0", "1", "1", "0"]));
  assertEquals([solved(), Deno.readTextFileSync(file)], ["3 2\nSP.\n#G#\n", "3 2\n   \n# #\n"]);
  assertThrows(() => MazeSolver.main([file, 0, 0, 1, 0]), RangeError, "on a wall");
  assertThrows(() => MazeSolver.main([file, "0", "1"]), RangeError, "3 arguments");
  assertThrows(() => MazeSolver.main([file, "0", "1", "one", "0"]), RangeError, '"one"');

  Deno.writeTextFileSync(file, "4 1\nS #G\n");
  assertEquals([MazeSolver.main([file]), solved()], [false, "4 1\nS.#G\n"]);
});
