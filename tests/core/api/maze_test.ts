import { assert, assertEquals, assertThrows } from "@std/assert";
import { Maze, MazeFormatError, Point, PointOutOfBoundsException, Router, TextMaze } from "mazekit";
import { mazeFrom, serpentine, SMALL, textOf } from "../../support/mazes.ts";
import { namesIn, realTest } from "../../support/process.ts";

Deno.test("TextMaze has the six constants", () => {
  assertEquals({ ...TextMaze }, {
    WALL: "#",
    EMPTY: " ",
    START: "S",
    GOAL: "G",
    PATH: "P",
    VISITED: ".",
  });
});

Deno.test("Point is immutable, prints as (x, y), and lists east, north, west, south", () => {
  const point = new Point(3, 0);
  assertThrows(() => Object.assign(point, { x: 4 }), TypeError);
  assertEquals(String(point), "(3, 0)");
  assertEquals(point.getAdjacentPoints().map(String), ["(4, 0)", "(3, 1)", "(2, 0)", "(3, -1)"]);
});

Deno.test("new Maze has the size asked for and is all EMPTY", () => {
  const maze: TextMaze = new Maze(3, 2);
  assertEquals([maze.width(), maze.height(), String(maze)], [3, 2, "   \n   "]);
});

Deno.test("new Maze refuses impossible sizes", () => {
  for (const side of [0, -1, 1.5, NaN]) assertThrows(() => new Maze(side, 2), RangeError, "whole");
  assertThrows(() => new Maze(50000, 50000), RangeError, "2,000,000,000");
  assertThrows(() => new Maze(1, 2e9), RangeError, "frame");
});

Deno.test("Maze has (0, 0) at the bottom left and (width - 1, height - 1) at the top right", () => {
  const maze = new Maze(3, 2);
  maze.set(new Point(0, 0), TextMaze.START);
  maze.set({ x: 2, y: 1 }, TextMaze.WALL);
  assertEquals(maze.toString(), "  #\nS  ");
  assertEquals([maze.get({ x: 0, y: 0 }), maze.get(new Point(2, 1))], ["S", "#"]);
});

Deno.test("a point between two cells is told that it needs whole numbers", () => {
  assertThrows(() => new Maze(3, 2).get({ x: 1.5, y: 1 }), RangeError, "to 1, in whole numbers");
});

Deno.test("Maze.get and set throw for each point that inBounds denies", () => {
  const maze = new Maze(3, 2);
  assert(maze.inBounds({ x: 0, y: 0 }) && maze.inBounds({ x: 2, y: 1 }));
  for (const [x, y] of [[-1, 0], [0, -1], [3, 0], [0, 2], [0.5, 0], [NaN, 0]]) {
    const message = `(${x}, ${y}) is outside the 3x2 maze`;
    assert(!maze.inBounds({ x, y }));
    assertThrows(() => maze.get({ x, y }), PointOutOfBoundsException, message);
    assertThrows(() => maze.set({ x, y }, "#"), RangeError, message);
  }
  assertEquals(maze.toString(), "   \n   ");
});

Deno.test("PointOutOfBoundsException can be made from a point's text, as in the brief", () => {
  const { name, message } = new PointOutOfBoundsException(new Point(1, 9).toString());
  assertEquals([name, message], ["PointOutOfBoundsException", "Point (1, 9) is outside the maze"]);
});

Deno.test("Maze.set takes the TextMaze constants and nothing else", () => {
  const maze = new Maze(1, 1);
  const point = new Point(0, 0);
  for (const character of Object.values(TextMaze)) {
    maze.set(point, character);
    assertEquals(maze.get(point), character);
  }
  for (const character of ["x", "", "##", "\n"]) {
    assertThrows(() => maze.set(point, character), RangeError, "expected one of");
  }
});

Deno.test("Maze.clone shares nothing", () => {
  const maze = mazeFrom(SMALL);
  maze.clone().set({ x: 0, y: 0 }, " ");
  assertEquals(maze.toString(), SMALL.join("\n"));
});

Deno.test("Maze.parse reads rows with or without a header, and places a fault", () => {
  assertEquals(Maze.parse(textOf(SMALL)).toString(), SMALL.join("\n"));
  assertEquals(Maze.parse(SMALL.join("\n")).toString(), SMALL.join("\n"));
  const { line, column } = assertThrows(() => Maze.parse("2 2\n##\n#?"), MazeFormatError, '"?"');
  assertEquals([line, column], [3, 2]);
});

realTest("Maze.saveMaze writes the text format, and loadMaze reads it", (folder) => {
  const path = `${folder}/maze.txt`;
  const large = serpentine(901);
  Maze.saveMaze(path, mazeFrom(SMALL));
  assertEquals(Deno.readTextFileSync(path), textOf(SMALL));
  Maze.saveMaze(path, large);
  assert(Maze.loadMaze(path).toString() === large.toString());
  assertEquals(namesIn(folder), ["maze.txt"]);
  assertThrows(() => Maze.loadMaze(`${folder}/nowhere.txt`), Error, "nowhere.txt");
});

realTest("Maze.saveMaze refuses a maze that could not be loaded again", (folder) => {
  assertThrows(
    () => Maze.saveMaze(`${folder}/a.txt`, mazeFrom(["S S"])),
    RangeError,
    "second start",
  );
  assertEquals(namesIn(folder), []);
});

realTest("Maze.saveMaze keeps a link a link, and a file's mode", (folder) => {
  Deno.writeTextFileSync(`${folder}/real.txt`, "old", { mode: 0o600 });
  Deno.symlinkSync("real.txt", `${folder}/link.txt`);
  Maze.saveMaze(`${folder}/link.txt`, mazeFrom(SMALL));
  assert(Deno.lstatSync(`${folder}/link.txt`).isSymlink);
  assertEquals(Deno.readTextFileSync(`${folder}/real.txt`), textOf(SMALL));
  assertEquals(Deno.statSync(`${folder}/real.txt`).mode! & 0o777, 0o600);
}, { unix: true });

Deno.test("Maze.from takes strings, arrays and typed arrays, top row first", () => {
  for (
    const rows of [["#.", "  "], [[1, 0], [0, "."]], [[true, false], [false, 0]], [
      Uint8Array.of(1, 0),
      Uint8Array.of(0, 0),
    ]]
  ) {
    assertEquals(String(Maze.from<unknown>(rows)), "# \n  ");
  }
  assertEquals(String(Maze.from(["S🌲G"], (cell) => cell === "🌲")), "S#G");
  assertThrows(() => Maze.from(["##", "#"]), RangeError, "row 2 has 1 cell");
  assertThrows(() => Maze.from([]), RangeError, "from 1 up");
  assertThrows(() => Maze.from("##"), TypeError, "an array");
});

Deno.test("without isWall, a cell that may be a wall is refused by its place", () => {
  const values = [5, -1, 0.5, NaN, 1n, null, undefined, [1], { wall: true }, "", "#.", "wall"];
  const arrays = values.map((value) => [[0, 0, 0], [0, 0, value]]);
  const strings = [..."012X█*W|-🌲"].map((symbol) => ["...", `..${symbol}`]);
  for (const rows of [...arrays, ...strings]) {
    assertThrows(() => Maze.from<unknown>(rows), RangeError, "rows[1][2] is ");
    assertThrows(() => Router.from<unknown>(rows), RangeError, "give isWall");
    assertEquals(String(Maze.from<unknown>(rows, () => false)), "   \n   ");
  }
  assertThrows(() => Maze.from([[5]]), RangeError, "is 5,");
  assertEquals(String(Maze.from(["SP.# G"])), "S  # G");
});
