/** The two promises. A change that breaks one of these tests breaks a promise: do not edit them. */
import { assertEquals } from "@std/assert";
import * as mazekit from "mazekit";
import { formatsThat } from "../core/format_options.ts";
import { maze } from "./support/memory_host.ts";
import { read } from "./support/files.ts";
import { realTest, ROOT } from "./support/process.ts";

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

Deno.test("mod.ts exports exactly the public surface", () => {
  const builtIn = ["length", "name", "prototype", "constructor"];
  const members = (value: object) =>
    [value, "prototype" in value ? value.prototype : {}].flatMap(Object.getOwnPropertyNames)
      .filter((name) => !builtIn.includes(name)).join(" ");
  const surface = Object.entries(mazekit).map(([name, value]) => [name, members(value)]);
  assertEquals(Object.fromEntries(surface), SURFACE);
});

const READING = "input-format legend invert cell-size", WRITING = "format scale style visited";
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
  "png.png": "",
  "png-lines.png": "",
  "matrix.csv": "P.",
  "micromouse.txt": "P.",
  "movingai.map": "SGP.",
  "maz.maz": "SGP.",
  "num.num": "SGP.",
};

realTest("a stored file of every written format opens whole", async () => {
  const folder = `${ROOT}/tests/stored`, formats = new Set();
  const original = Deno.readTextFileSync(`${folder}/text.txt`).split("\n").slice(1, -1).join("\n");
  for (const [name, lost] of Object.entries(STORED)) {
    const { rows, format } = await read(Deno.readFileSync(`${folder}/${name}`));
    const without = (text: string) => text.replace(new RegExp(`[${lost}]`, "g"), " ");
    assertEquals(without(rows.join("\n")), without(original), name);
    formats.add(format);
  }
  assertEquals(formatsThat("write").filter((format) => !formats.has(format)), ["svg"]);
});
