/** What a caller without types gets for an argument of the wrong kind. */
import { assertEquals, assertRejects, assertThrows } from "@std/assert";
import {
  generate,
  generatePuzzle,
  inspect,
  Maze,
  MazeSolver,
  Point,
  readMaze,
  Router,
  solve,
  tracePicture,
  TrailMaze,
  writeBook,
  writeCover,
  writeMaze,
  writePuzzle,
  writeWorksheets,
} from "mazekit";
import { bytesOf, read, write } from "../../support/files.ts";
import { namesIn, realTest } from "../../support/process.ts";

const wrong = (value: unknown) => value as never;
const maze = () => Maze.parse("S G");
const point = { x: 0, y: 0 };

const CALLS = [
  () => new Maze(wrong("3"), wrong("2")),
  () => new Point(wrong("1"), 2),
  () => new Router(maze(), wrong(true)),
  () => new Router(maze()).distance(point, wrong([2, 0])),
  () => new TrailMaze({ prize: wrong({ x: 1, y: 1 }) }),
  () => new TrailMaze().forward(wrong("2")),
  () => Maze.parse(wrong(new Uint8Array(3))),
  () => Maze.loadMaze(wrong(3)),
  () => maze().get(wrong("0,0")),
  () => maze().set(point, wrong(35)),
  () => solve(maze(), wrong("bfs")),
  () => solve(maze(), { start: wrong([0, 0]) }),
  () => solve(maze(), { diagonal: wrong("false") }),
  () => generate(wrong(undefined)),
  () => generate({ width: wrong("9"), height: 9 }),
  () => generate({ width: 9, height: 9, seed: wrong("1") }),
  () => inspect(maze(), { against: wrong("S G") }),
  () => readMaze(wrong("S G")),
  () => readMaze(bytesOf("S G"), wrong("plain")),
  () => readMaze(wrong(ReadableStream.from(["S G"]))),
  () => writeMaze(maze(), new WritableStream(), wrong("png")),
];

Deno.test("an argument of the wrong kind is a TypeError that says what was expected", async () => {
  for (const call of CALLS) await assertRejects(async () => await call(), TypeError, "Expected ");
});

Deno.test("readMaze takes buffers and their views, whole or as chunks", async () => {
  const [first, second] = [bytesOf("S #\n").buffer, new DataView(bytesOf("# G").buffer)];
  assertEquals(String((await readMaze(wrong(first))).maze), "S #");
  assertEquals(
    String((await readMaze(wrong(ReadableStream.from([first, second])))).maze),
    "S #\n# G",
  );
});

Deno.test("the library's messages name options as a program writes them", async () => {
  await assertRejects(() => read("S G", { cellSize: 2 }), RangeError, "cellSize does not apply");
  await assertRejects(() => write(new Maze(5, 5), { format: "maz" }), Error, '{ format: "num" }');
});

realTest("saveMaze and loadMaze take a URL", (folder) => {
  const url = new URL(`file://${folder}/a%20b.txt`);
  Maze.saveMaze(url, maze());
  assertEquals([namesIn(folder), String(Maze.loadMaze(url))], [["a b.txt"], "S G"]);
});

Deno.test("an unknown option is a TypeError that names it, in every function", async () => {
  const odd = wrong({ owner: "me" });
  const router = new Router(maze());
  const puzzle = await generatePuzzle({ width: 3 });
  const calls = [
    () => solve(maze(), odd),
    () => inspect(maze(), odd),
    () => generate(odd),
    () => generatePuzzle(odd),
    () => new TrailMaze(odd),
    () => new Router(maze(), odd),
    () => Router.from([".."], odd),
    () => router.path(point, point, odd),
    () => router.field(point, odd),
    () => router.smooth([], odd),
    () => router.prepare(odd),
    () => readMaze(bytesOf("S G"), odd),
    () => tracePicture(new Uint8Array(8), odd),
    () => writeMaze(maze(), new WritableStream(), odd),
    () => writePuzzle(puzzle, new WritableStream(), odd),
    () => writeBook(new WritableStream(), odd),
    () => writeCover(new WritableStream(), odd),
    () => writeWorksheets(new WritableStream(), odd),
    // These take no options at all.
    () => Reflect.apply(router.distance, router, [point, point, odd]),
    () => Reflect.apply(router.canSee, router, [point, point, odd]),
    () => Reflect.apply(puzzle.solve, puzzle, [odd]),
    () => Reflect.apply(Maze.parse, Maze, ["S G", odd]),
    () => Reflect.apply(Maze.loadMaze, Maze, ["missing/a.txt", odd]),
    () => Reflect.apply(Maze.saveMaze, Maze, ["missing/a.txt", maze(), odd]),
    () => Reflect.apply(MazeSolver.solveMaze, MazeSolver, [maze(), point, point, odd]),
  ];
  for (const call of calls) {
    await assertRejects(async () => await call(), TypeError, 'Unknown option "owner"');
  }
  assertEquals(["S G"].map(Maze.parse).map(String), ["S G"]);
});

Deno.test("the error for an unknown option has the nearest name, and the list", () => {
  for (const name of ["diagonl", "Diagonal"]) {
    const call = () => solve(maze(), wrong({ [name]: true }));
    assertThrows(call, TypeError, `"${name}": did you mean "diagonal"?`);
  }
  for (const name of ["allowDiagonal", "constructor"]) {
    const call = () => inspect(maze(), wrong({ [name]: true }));
    assertThrows(call, TypeError, `"${name}"\nChoose from against, diagonal`);
  }
});
