/** What a caller without types gets for an argument of the wrong kind. */
import { assertEquals, assertRejects } from "@std/assert";
import {
  generate,
  inspect,
  Maze,
  Point,
  readMaze,
  Router,
  solve,
  TrailMaze,
  writeMaze,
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

Deno.test("a misspelt option is named, and stops nothing", async () => {
  const note = (name: string, guess: string) =>
    `ignored the option "${name}": did you mean ${guess}?`;
  const { notes } = await readMaze(bytesOf("S G"), wrong({ cellsize: 2, owner: "me" }));
  assertEquals(notes, [note("cellsize", "cellSize")]);
  const written = await writeMaze(maze(), new WritableStream(), wrong({ fromat: "png" }));
  assertEquals(written.notes, [note("fromat", "format")]);

  const { warn } = console;
  const warnings: string[] = [];
  console.warn = (text) => warnings.push(text);
  try {
    for (const x of [1, 2]) assertEquals(solve(maze(), wrong({ diagonl: true, x })).solved, true);
    generate(wrong({ width: 5, height: 5, sead: 1, level: 3 }));
  } finally {
    console.warn = warn;
  }
  assertEquals(warnings, [
    `mazekit ${note("diagonl", "diagonal")}`,
    `mazekit ${note("sead", "seed")}`,
  ]);
});
