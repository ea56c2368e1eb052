/** The three micromouse formats. */
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { generate, MazeFormatError } from "mazekit";
import { read, testRefusals, write } from "../../support/files.ts";
import { mazeFrom } from "../../support/mazes.ts";
import { pointsOf } from "../../support/reference.ts";

const DRAWN = "o---o---o---o\n|         G |\no   o---o   o\n| S |       |\no---o---o---o\n";
const ROWS = ["#######", "#    G#", "# ### #", "#S#   #", "#######"];
const NUM = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 0\n2 0 0 1 1 0\n2 1 1 1 0 0\n";

Deno.test("micromouse reads either post and any cell width, and writes the contest's", async () => {
  const narrow = "  +--+--+--+\n  |      G |\n  +  +--+  +\n  |S |     |\n  +--+--+--+";
  for (const file of [DRAWN, DRAWN.replaceAll("o", "+").replace("G", "E"), narrow]) {
    assertEquals(await read(file), { rows: ROWS, format: "micromouse", notes: "" });
  }
  assertEquals((await write(mazeFrom(ROWS), { format: "micromouse" })).text, DRAWN);
});

Deno.test("an unmarked mouse maze starts at the bottom left and ends at the centre", async () => {
  const { rows, format, notes } = await read(NUM);
  assertEquals([format, rows], ["num", ["#######", "#  G  #", "# ### #", "#S#G  #", "#######"]]);
  assertStringIncludes(notes, "as in a contest");
  assertEquals((await write(mazeFrom(ROWS), { format: "num" })).text, NUM);
});

Deno.test("gaps in the border come before the contest's endpoints", async () => {
  assertEquals((await read("+   +---+\n|       |\n+---+   +")).rows, ["# ###", "#   #", "### #"]);
});

Deno.test("maz keeps cell x, y at 16x + y, with bits N 1, E 2, S 4, W 8", async () => {
  const bytes = new Uint8Array(256);
  bytes[16 * 2 + 1] = 1 | 8;
  const { rows, format, notes } = await read(bytes);
  const walls = pointsOf(rows, "#").filter(({ x, y }) => (x + y) % 2 === 1);
  assertEquals([format, walls], ["maz", [{ x: 4, y: 3 }, { x: 5, y: 4 }]]);
  assertEquals(pointsOf(rows, "G").map(({ x, y }) => `${x},${y}`), [
    "15,15",
    "17,15",
    "15,17",
    "17,17",
  ]);
  assertStringIncludes(notes, "2 walls that only one of two cells has");
});

Deno.test("maz ignores flags in the upper bits", async () => {
  const { bytes } = await write(generate({ width: 33, height: 33, seed: 1 }), { format: "maz" });
  assertEquals(await read(bytes.map((byte) => byte | 0xf0)), await read(bytes));
});

Deno.test("the mouse formats refuse walls that they cannot hold", async () => {
  for (
    const [rows, format, message] of [
      [["####", "#  #", "####"], "num", "odd sides"],
      [[" ##", "# #", "###"], "micromouse", "expected a post"],
      [["###", "###", "###"], "micromouse", "expected a cell"],
      [ROWS, "maz", "16x16"],
    ] as const
  ) await assertRejects(() => write(mazeFrom([...rows]), { format }), MazeFormatError, message);
});

testRefusals("mouse", [
  [DRAWN.replace("G", "?"), 'has "?"', 2, 11],
  [DRAWN.replace("G", "S"), "second start", 4, 3],
  [DRAWN.replace("o   o---", "o   o-- "), "whole wall", 3, 6],
  [DRAWN.replace("G |", "G |   |"), "evenly spaced posts", 2, 17],
  [DRAWN.replace("| S", "|GS"), "evenly spaced posts", 4, 2],
  [DRAWN.slice(0, -14), "cut short", 4, 13],
  [NUM.replace("1 0 1 0 1 1\n", ""), "no line gives the cell (1, 0)"],
  [`${NUM}0 0 1 1 1 1`, "again", 7],
  [`${NUM}3 0 1 1 2 1`, "expected X Y N E S W", 7],
  [`${NUM}99999 99999 1 1 1 1`, "limit", 7],
  [new Uint8Array(200).fill(5), "a maz file has 256"],
]);

Deno.test("maz and num say where micromouse tools would refuse them", async () => {
  const maze = generate({ width: 33, height: 33, seed: 1, algorithm: "binary-tree" });
  const notes = async (format: "maz" | "num") => (await write(maze, { format })).notes;
  maze.set({ x: 2, y: 1 }, "#");
  maze.set({ x: 1, y: 2 }, " ");
  assert(!(await notes("maz") + await notes("num")).includes("refuse"));
  maze.set({ x: 2, y: 1 }, " ");
  assertStringIncludes(await notes("maz"), "does not open north only");
  maze.set({ x: 0, y: 5 }, " ");
  assertStringIncludes(await notes("num"), "border has gaps");
});
