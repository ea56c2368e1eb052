/** The two promises: what the manual shows keeps working, and a file that was written keeps opening. */
import { assertEquals } from "@std/assert";
import { formatsThat } from "../core/files/_options.ts";
import { read, write } from "./support/files.ts";
import { mazeFrom } from "./support/mazes.ts";
import { maze } from "./support/memory_host.ts";
import { realTest, ROOT } from "./support/process.ts";
import * as mazekit from "mazekit";

/** Each export, with its static members and then its methods. */
const SURFACE = {
  IllegalMoveException: "",
  Maze: "parse loadMaze saveMaze get set width height inBounds clone toString",
  MazeFormatError: "",
  MazeSolver: "solveMaze findGoal",
  Point: "getAdjacentPoints toString",
  PointOutOfBoundsException: "",
  Router: "distance path",
  TextMaze: "WALL EMPTY START GOAL PATH VISITED",
  TrailMaze: "forward left right heading position isDeadEnd toString",
  WallException: "",
  generate: "",
  inspect: "",
  readMaze: "",
  solve: "",
  writeMaze: "",
};

const missing = (wanted: string, present: string[]) =>
  wanted.split(" ").filter((name) => name && !present.includes(name));

Deno.test("mod.ts keeps every export and its members", () => {
  for (const [name, members] of Object.entries(SURFACE)) {
    const value = mazekit[name as keyof typeof SURFACE];
    const owners = [value, "prototype" in value ? value.prototype : {}];
    assertEquals(missing(members, owners.flatMap(Object.getOwnPropertyNames)), [], name);
  }
});

Deno.test("the library keeps its arguments and the fields of its answers", async () => {
  const { generate, inspect, Maze, MazeFormatError, Router, solve, TrailMaze } = mazekit;
  const start = { x: 0, y: 0 };
  const goal = { x: 1, y: 1 };
  const room = new Maze(2, 2);
  const solved = solve(room, { start, goal, algorithm: "bfs", diagonal: true, inPlace: true });
  assertEquals(missing("solved start goal visited maze moves cost path", Object.keys(solved)), []);
  assertEquals(room.toString().replaceAll(".", " "), " G\nS ");
  assertEquals(new Router(room, { diagonal: true }).distance(start, goal), Math.SQRT2);
  assertEquals(inspect(room, { against: room, diagonal: true }).marked?.valid, true);

  const options = { width: 5, height: 3, seed: 1, braid: 1, entrances: true };
  assertEquals(String(generate({ ...options, algorithm: "prim" })), "### #\n#S G#\n# ###");
  assertEquals(new TrailMaze({ prize: { row: 0, column: 1 } }).forward(1), true);
  const { line, column, message } = new MazeFormatError("is odd", 2, 3);
  assertEquals([line, column, message], [2, 3, "line 2, column 3 is odd"]);

  const legend = { wall: "w", open: "o", start: "s", goal: "g", path: "p", visited: "v" };
  assertEquals((await read("wospvg", { inputFormat: "plain", legend })).rows, ["# SP.G"]);
  const drawing = { format: "png", scale: 4, style: "blocks", visited: true } as const;
  const { bytes } = await write(mazeFrom(["# ", " #"]), drawing);
  assertEquals((await read(bytes, { invert: true, cellSize: 4 })).rows, [" #", "# "]);
});

Deno.test("every name of an algorithm or a format is still taken", async () => {
  const names = {
    solve: "recursive iterative bfs astar",
    generate: "backtracker prim kruskal wilson aldous-broder eller hunt-and-kill growing-tree " +
      "binary-tree sidewinder division",
    convert: "text plain matrix json movingai micromouse maz num png bmp svg",
  };
  for (const [command, wanted] of Object.entries(names)) {
    const listed = (await maze(`${command} --help`)).out.match(/(?<=^ {2})[\w-]+/gm)!;
    assertEquals(missing(wanted, listed), []);
  }
});

/** Command lines, and the fields that their JSON has at the least. */
const PRINTED: Record<string, object> = {
  "solve a.txt -a bfs --json --path": {
    solved: true,
    algorithm: "bfs",
    width: 3,
    height: 1,
    start: [0, 0],
    goal: [2, 0],
    moves: 2,
    cost: 2,
    visited: 3,
    path: [[0, 0], [1, 0], [2, 0]],
    ms: { read: Number, solve: Number, write: Number },
  },
  "solve no.txt --json --path": { solved: false, moves: null, cost: null, path: null },
  "solve mouse.txt --json": { moves: 2, cellMoves: 1 },
  "solve a.txt --scenarios a.scen --json": { scenarios: 1, mismatches: 0, ms: Number },
  "inspect a.txt --json": {
    file: "a.txt",
    width: 3,
    height: 1,
    open: 3,
    deadEnds: 2,
    junctions: 0,
    regions: 1,
    loops: 0,
    perfect: true,
    shortest: 2,
    marked: { valid: true, moves: 2, reason: null },
  },
};

function assertHas(actual: unknown, wanted: unknown, where: string) {
  if (wanted === Number) return assertEquals(typeof actual, "number", where);
  if (wanted?.constructor !== Object) return assertEquals(actual, wanted, where);
  for (const [field, value] of Object.entries(wanted)) {
    assertHas(Object(actual)[field], value, `${where}: ${field}`);
  }
}

Deno.test("every command keeps the fields of its JSON", async () => {
  const files = {
    "a.txt": "SPG",
    "no.txt": "S#G",
    "mouse.txt": "o---o---o\n| S   G |\no---o---o\n",
    "a.scen": "version 1\n0 a 3 1 0 0 2 0 2",
  };
  for (const [line, fields] of Object.entries(PRINTED)) {
    assertHas((await maze(line, { files })).json(), fields, line);
  }
});

const READING = "input-format legend invert cell-size";
const WRITING = "format scale style visited";
const FLAGS = {
  play: `prize seed keys start goal origin ${READING}`,
  solve:
    `start goal origin algorithm shortest diagonal animate scenarios output json path ${READING} ${WRITING}`,
  generate: `algorithm seed braid entrances output ${WRITING}`,
  convert: `clear ${READING} ${WRITING}`,
  inspect: `against diagonal json start goal ${READING}`,
};

Deno.test("every command keeps its flags", async () => {
  for (const [command, flags] of Object.entries(FLAGS)) {
    const listed: string[] =
      (await maze(`${command} --help`)).out.match(/(?<=^ {2}(-\w, )?--)[\w-]+/gm) ?? [];
    assertEquals(flags.split(" ").filter((flag) => !listed.includes(flag)), []);
  }
});

/** Files that a release wrote, each with the characters of text.txt that it does not carry. */
const STORED = {
  "text.txt": "",
  "plain.txt": "",
  "json.json": "",
  "tmx.tmx": "",
  "tmj.tmj": "",
  "png.png": "",
  "png-lines.png": "",
  "matrix.csv": "P.",
  "micromouse.txt": "P.",
  "art.txt": "P.",
  "movingai.map": "SGP.",
  "maz.maz": "SGP.",
  "num.num": "SGP.",
};

realTest("a stored file of every written format opens whole", async () => {
  const folder = `${ROOT}/tests/stored`;
  const formats = new Set();
  const original = Deno.readTextFileSync(`${folder}/text.txt`).split("\n").slice(1, -1).join("\n");
  for (const [name, lost] of Object.entries(STORED)) {
    const { rows, format } = await read(Deno.readFileSync(`${folder}/${name}`));
    const without = (text: string) => text.replace(new RegExp(`[${lost}]`, "g"), " ");
    assertEquals(without(rows.join("\n")), without(original), name);
    formats.add(format);
  }
  assertEquals(formatsThat("write").filter((format) => !formats.has(format)), [
    "svg",
    "pdf",
    "cut",
    "stl",
  ]);
});

realTest("a stored puzzle, and a stored drawing with a title, open whole", async () => {
  const names = ["puzzle.json", "puzzle.png", "png-titled.png", "text.txt"];
  const files = Object.fromEntries(
    names.map((name) => [name, Deno.readFileSync(`${ROOT}/tests/stored/${name}`)]),
  );
  const [json, png, titled, text] = await Promise.all(
    names.map(async (name) => (await maze(`convert ${name} -`, { files })).out),
  );
  const stored = JSON.parse(new TextDecoder().decode(files["puzzle.json"]));
  assertEquals([JSON.parse(json), JSON.parse(png), titled], [stored, stored, text]);
});

realTest("a stored puzzle that follows its outline opens whole", async () => {
  const [json, png] = ["json", "png"].map((type) =>
    Deno.readFileSync(`${ROOT}/tests/stored/outlined.${type}`)
  );
  for (const stdin of [json, png]) {
    const { out } = await maze("convert - -", { stdin });
    assertEquals(JSON.parse(out), JSON.parse(new TextDecoder().decode(json)));
  }
});

Deno.test("a micromouse file with one gap keeps the contest's endpoints, and one with no wall opens", async () => {
  assertEquals((await read("o---o---o\n|       |\no   o---o")).rows, ["#####", "#S G#", "# ###"]);
  assertEquals((await read("o   o\n  S |\no   o\n")).rows, ["# #", " S#", "# #"]);
});

Deno.test("plain with an open first column opens whole where its format is named", async () => {
  const rows = [" #####", " #S G#", " #####"];
  assertEquals((await read(`${rows.join("\n")}\n`, { inputFormat: "plain" })).rows, rows);
});

Deno.test("a maze with an open edge, or with goals all round, is solved", async () => {
  const moves = {
    "5 4\n# ## \n#    \n# ## \n#### \n": 4,
    "GGGGG\nG   G\nG S G\nG   G\nGGGGG\n": 2,
  };
  for (const [stdin, wanted] of Object.entries(moves)) {
    assertEquals((await maze("solve - --json", { stdin })).json().moves, wanted, stdin);
  }
});
