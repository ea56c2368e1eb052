/** What docs/formats.md promises about meaning. No maze here is its own mirror image or transpose. */
import { assert, assertAlmostEquals, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { generate, MazeFormatError, solve } from "mazekit";
import { read, write } from "../support/files.ts";
import { linesOf, mapCells, mazeFrom, SMALL } from "../support/mazes.ts";
import { pngFile } from "../support/pictures.ts";
import { realTest } from "../support/process.ts";
import { colourAt, isNear, patchOf, type View, viewPng, viewSvg } from "../support/viewers.ts";

const BLUE = [0, 114, 178];
const GREEN = [0, 158, 115];

/** Square, so that its size cannot tell x from y. */
const ROWS = ["#######", "#     #", "# ### #", "#   # #", "##### #", "#     #", "#######"];
const MATRIX = ROWS.map((row) => [...row].map((cell) => cell === "#" ? 1 : 0));
const MARKED = ROWS.with(1, "#  S  #").with(5, "#G    #");
const CELLS = MATRIX.flatMap((row, y) => row.map((wall, x) => ({ x, y, wall: wall === 1 })));

const rowsOf = async (file: string) => (await read(file)).rows;
const rowsOfJson = (json: unknown) => rowsOf(JSON.stringify(json));

Deno.test("a record's x is its column and its y its row, in any order of records", async () => {
  assertEquals(await rowsOfJson({ cells: CELLS }), ROWS);
  assertEquals(await rowsOfJson({ cells: CELLS.toReversed() }), ROWS);
  const named = CELLS.map(({ x, y, wall }) => ({ row: y, col: x, wall }));
  assertEquals(await rowsOfJson({ cells: named }), ROWS);
});

Deno.test("a list of walls beside the size is read with x across and y down", async () => {
  const walls = CELLS.filter(({ wall }) => wall).map(({ x, y }) => ({ y, x }));
  assertEquals(await rowsOfJson({ width: 7, height: 7, walls }), ROWS);
});

Deno.test("the ends in JSON go by the names of their fields, where both orders would fit", async () => {
  const byAxes = { start: { x: 3, y: 1 }, goal: { x: 1, y: 5 } };
  const byRows = { start: { row: 1, col: 3 }, goal: { row: 5, col: 1 } };
  for (const ends of [byAxes, byRows]) {
    assertEquals(await rowsOfJson({ grid: MATRIX, ...ends }), MARKED);
  }
});

Deno.test("a flat list is cut into rows of its width", async () => {
  const rows = ROWS.slice(0, 4).concat("#######");
  const cells = [...rows.join("")].map((cell) => cell === "#" ? 1 : 0);
  assertEquals(await rowsOfJson({ width: 7, cells }), rows);
});

Deno.test("the maze in JSON is the largest rectangle, under any key", async () => {
  assertEquals(await rowsOfJson({ a: [[1, 0, 1], [0, 1, 0]], b: { c: MATRIX } }), ROWS);
});

Deno.test("a spreadsheet's labels are taken off, whether they count from 0, from 1 or from A", async () => {
  for (const columns of ["0123456", "1234567", "ABCDEFG"]) {
    for (const first of [0, 1]) {
      const body = MATRIX.map((row, at) => [first + at, ...row].join());
      const { rows, notes } = await read([["", ...columns].join(), ...body].join("\n"));
      assertEquals(rows, ROWS, `columns ${columns}, rows from ${first}`);
      assert(notes !== "");
    }
  }
});

Deno.test("labels from 1 are taken off where only the rows or only the columns have them", async () => {
  const numbered = MATRIX.map((row, at) => [at + 1, ...row]);
  const headed = [[1, 2, 3, 4, 5, 6, 7], ...MATRIX];
  for (const table of [numbered, headed]) assertEquals(await rowsOf(table.join("\n")), ROWS);
});

Deno.test("each of the other symbols means what the table says, in either letter case", async () => {
  const solved = linesOf(solve(mazeFrom(SMALL)).maze);
  const others = { "#": "█*Xx", " ": "\u00a0", S: "sAa", G: "gEeBbFf", P: "p+*" };
  for (const [written, symbols] of Object.entries(others)) {
    for (const symbol of symbols) {
      assertEquals(await rowsOf(solved.join("\n").replaceAll(written, symbol)), solved, symbol);
    }
  }
});

Deno.test("in a Moving AI map, G and S are ground and not ends", async () => {
  const map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
  assertEquals(await rowsOf(map), ["   #", "### "]);
  const cornered = map.replace("octile", "octile-corner");
  await assertRejects(() => read(cornered), MazeFormatError, "octile-corner");
});

/** Three rooms by two, whose only walls inside are under the top left and top middle rooms. */
const HAIRPIN = ["#######", "#     #", "##### #", "#     #", "#######"];
const wallsOf = (rows: string[]) => rows.map((row) => row.replace(/[SG]/g, " "));

Deno.test("num has X Y N E S W for each cell, with Y counted from the bottom", async () => {
  const { text } = await write(mazeFrom(HAIRPIN), { format: "num" });
  const lines = ["0 0 1 0 1 1", "0 1 1 0 1 1", "1 0 1 0 1 0", "1 1 1 0 1 0", "2 0 0 1 1 0"];
  assertEquals(text.trim().split("\n").sort(), [...lines, "2 1 1 1 0 0"]);
  assertEquals(wallsOf(await rowsOf(text)), HAIRPIN);
});

Deno.test("in num, a wall that only one of its two cells has is kept, with a note", async () => {
  const { text } = await write(mazeFrom(HAIRPIN), { format: "num" });
  for (const cell of ["2 0 0 1 1 0", "2 1 1 1 0 0"]) {
    const { rows, notes } = await read(text.replace(cell, `${cell.slice(0, 4)}1 1 1 0`));
    assertEquals(wallsOf(rows), HAIRPIN.with(2, "#######"));
    assert(/one side|only one/.test(notes), notes);
  }
});

Deno.test("in pyamaze 1 is open, and the way runs from the bottom right to the top left", async () => {
  const file = [
    "  cell  ,E,W,N,S",
    '"(1, 1)",1,0,0,0',
    '"(2, 1)",1,0,0,0',
    '"(1, 2)",1,1,0,0',
    '"(2, 2)",1,1,0,0',
    '"(1, 3)",0,1,0,1',
    '"(2, 3)",0,1,1,0',
  ];
  assertEquals(await rowsOf(file.join("\n")), HAIRPIN.with(1, "#G    #").with(3, "#    S#"));
});

Deno.test("hex has the wall bits of maz, and its ends are x,y from the top left", async () => {
  const { rows } = await read("D53\nD56\n\n1,0\n0,1\nESWW\n");
  assertEquals(rows, HAIRPIN.with(1, "#  S  #").with(3, "#G    #"));
});

Deno.test("a PNG is about 1,000 pixels across, at 1 to 32 a cell", async () => {
  for (const [cells, scale] of [[5, 32], [99, 10], [499, 2], [2001, 1]]) {
    const { bytes } = await write(generate({ width: cells, height: 3, seed: 1 }), {
      format: "png",
    });
    assertEquals(viewPng(bytes).width, cells * scale);
  }
});

Deno.test("an answer key has Okabe and Ito's blue start and green goal, and an orange route", async () => {
  const { bytes } = await write(mazeFrom(["SPPG"]), { format: "png", scale: 20 });
  const view = viewPng(bytes);
  assertEquals(colourAt(view, 10, 10), BLUE);
  assertEquals(colourAt(view, 70, 10), GREEN);
  const [red, green, blue] = colourAt(view, 40, 10);
  assert(red > 200 && green > 80 && green < 170 && blue < 40, String([red, green, blue]));
});

Deno.test("invert and cellSize apply to a PNG that mazekit wrote, too", async () => {
  const { bytes } = await write(mazeFrom(ROWS), { format: "png", scale: 4 });
  const swapped = mapCells(ROWS, (cell) => cell === "#" ? " " : "#");
  assertEquals((await read(bytes, { invert: true, keepMargin: true })).rows, swapped);
  assertEquals((await read(bytes, { cellSize: 2 })).rows.length, 2 * ROWS.length);
});

Deno.test("a picture's margin is peeled, unless keepMargin", async () => {
  const framed = ["       ", ...ROWS, "       "].map((row) => ` ${row} `);
  const file = pngFile(framed, { type: 0, depth: 8, colours: { "#": [0], " ": [255] } });
  assertEquals((await read(file)).rows, ROWS);
  assertEquals((await read(file, { keepMargin: true })).rows, framed);
});

Deno.test("a legend's value may list several characters, whose letter case counts", async () => {
  const { rows } = await read("xyxyx\nxsXex\nxyxyx", { legend: "wall=xy,open=X,start=s,goal=e" });
  assertEquals(rows, ["#####", "#S G#", "#####"]);
});

Deno.test("in micromouse, E is a goal too", async () => {
  assertEquals(await rowsOf("o---o---o\n| E   S |\no---o---o\n"), ["#####", "#G S#", "#####"]);
});

Deno.test("art is written in box drawing", async () => {
  const { text } = await write(mazeFrom(HAIRPIN), { format: "art" });
  assertMatch(text, /^┌─+┐\n│ +│\n├─+╴? +│\n│ +│\n└─+┘\n$/);
});

/** The share of its bounding square that the patch of this colour fills. */
function fullnessOf(view: View, ink: number[]) {
  const columns = new Set<number>();
  const { count } = patchOf(view, (colour, x) => {
    if (isNear(colour, ink, 30)) columns.add(x);
    return isNear(colour, ink, 30);
  });
  return count / columns.size ** 2;
}

realTest("the start is a disc and the goal a diamond, in a PNG and in an SVG", async () => {
  const key = mazeFrom(["S  G"]);
  const png = viewPng((await write(key, { format: "png", scale: 100 })).bytes);
  const svg = await viewSvg((await write(key, { format: "svg" })).bytes, 400);
  for (const view of [png, svg]) {
    assertAlmostEquals(fullnessOf(view, BLUE), Math.PI / 4, 0.06);
    assertAlmostEquals(fullnessOf(view, GREEN), 1 / 2, 0.06);
  }
});
