import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { maze } from "../support/memory_host.ts";

const files = {
  "solved.txt": "4 1\n.SPG\n",
  "picture.png": "S,0,G\n",
  "swapped.csv": "S,1,G\n",
  "mouse.txt": "o---o---o\n| S   G |\no---o---o\n",
  "a.map": "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n",
};

Deno.test("convert reads by content, and writes by --format, else extension, else text", async () => {
  const written = async (words: string) =>
    (await maze(`convert picture.png ${words}`, { files })).file(words.split(" ")[0]);
  assertEquals(await written("a.CSV"), "S,0,G\n");
  assertEquals(await written("a.csv --format plain"), "S G\n");
  assertEquals(await written("a.other"), "3 1\nS G\n");
});

Deno.test("convert says what it drops, and --clear drops the marks", async () => {
  const { err } = await maze("convert solved.txt a.map", { files });
  assertStringIncludes(err, "the start, the goal, the path, the visited marks");
  const cleared = await maze("convert solved.txt - --clear --format matrix", { files });
  assertEquals([cleared.out, cleared.err], ["0,S,0,G\n", ""]);
});

for (
  const [words, message] of [
    ["a.maz", "micromouse"],
    ["a.bmp", "Cannot write the bmp format"],
    ["a.txt --format pgn", 'did you mean "png"'],
    ["a.txt --cell-size 2", "--cell-size does not apply to the text format"],
    ["a.txt --cell-size 2", "--cell-size does not apply"],
    ["a.txt --legend wal=x", 'did you mean "wall"'],
    ["a.txt --legend wall=x,open=x", "two meanings"],
    ["a.png --scale 0", "from 1 up"],
    ["a.png --scale 99999", "past the limit"],
    ["a.png --style lines --scale 2", "3 or more"],
    ["a.svg --style line", 'did you mean "lines"'],
    ["- --format png", "on a terminal"],
  ]
) {
  Deno.test(`convert to ${words} is refused, with no output file`, async () => {
    const { status, err, host } = await maze(`convert solved.txt ${words}`, {
      files,
      terminal: true,
    });
    assertEquals([status, [...host.disk.keys()]], [2, Object.keys(files)]);
    assertStringIncludes(err, message);
  });
}

Deno.test("solve suggests --invert for a matrix without a path, and takes it", async () => {
  assertStringIncludes((await maze("solve swapped.csv", { files })).err, "--invert");
  assertEquals((await maze("solve swapped.csv --invert", { files })).status, 0);
});

Deno.test("solve --json counts a micromouse's moves from cell to cell", async () => {
  const { moves, cellMoves } = (await maze("solve mouse.txt --shortest --json", { files })).json();
  assertEquals([moves, cellMoves], [2, 1]);
});

Deno.test("solve --scenarios counts the rows that differ, and shows them", async () => {
  const rows = ["0 0 1 1 1.41", "0 0 3 0 0", "1 1 1 1 0", "0 0 1 0 1.02", "2 0 0 0 0", "0 0 3 1 4"];
  const stdin = `version 1\r\n\r\n${
    rows.map((row) => `0\tmy maps/a.map\t4 2 ${row}\r\n`).join("")
  }`;
  const { status, json } = await maze("solve a.map --scenarios - --json", { files, stdin });
  assertEquals([status, json().scenarios, json().mismatches], [1, 6, 3]);
  const { out } = await maze("solve a.map --scenarios -", { files, stdin });
  assertMatch(
    out,
    /^line 6: \(0, 0\) to \(1, 0\) should be 1.02, found 1\n.*wall\n.*no way\n6 scenarios/,
  );
});

Deno.test("solve --scenarios refuses a bad row by its line", async () => {
  for (
    const [row, message] of [
      ["0 m 4 2 0 0 1", "line 2 has 7 fields"],
      ["0 m 4 2 0 x 1 1 1", 'line 2 has "x" for the start y'],
      ["0 m 8 8 0 0 1 1 1", "line 2 is for a map of 8x8"],
      ["0 m 4 2 0 0 4 1 1", "line 2 has the point (4, 1), outside"],
    ]
  ) {
    const { status, err } = await maze("solve a.map --scenarios -", {
      files,
      stdin: `version 1\n${row}`,
    });
    assertEquals(status, 2);
    assertStringIncludes(err, message);
  }
});

Deno.test("solve --scenarios takes the seven fields of version 0", async () => {
  const stdin = "0 a.map 0 0 1 1 1.41\n1 a.map 0 0 1 0 1\n";
  const { status, json } = await maze("solve a.map --scenarios - --json", { files, stdin });
  assertEquals([status, json().scenarios], [0, 2]);
  assertStringIncludes(
    (await maze("solve -", { stdin: `version 1\n${stdin}` })).err,
    "--scenarios FILE",
  );
});

Deno.test("solve --scenarios takes a solver, and prints its work as CSV", async () => {
  const stdin = "version 1\n0 a 4 2 0 0 1 1 1.41\n0 a 4 2 0 0 3 0 0\n";
  const { status, out } = await maze("solve a.map --scenarios - -a dijkstra --csv", {
    files,
    stdin,
  });
  assertEquals(status, 0);
  assertMatch(
    out,
    /^line,.*,length,visited,ms,expanded\n2,0,0,1,1,1.41,1.41421356,4,[\d.]+,4\n3,0,0,3,0,0,,4,[\d.]+,4\n$/,
  );
  assertStringIncludes(
    (await maze("solve a.map --scenarios - -a dfs", { files, stdin })).err,
    "diagonally",
  );
});

Deno.test("a table of rooms with a bad value is refused by that value's line", async () => {
  const refusalOf = async (...rows: string[]) =>
    (await maze("convert - -", { stdin: rows.join("\n") })).err;
  const top = ["row,col,top,right,bottom,left", "0,0,1,0,1,1", "0,1,1,1,0,0", "", "1,0,1,0,1,1"];
  assertStringIncludes(
    await refusalOf(...top, "1,?,0,1,1,0"),
    "line 6 does not give whole numbers",
  );
  assertStringIncludes(await refusalOf(...top, "1,1,0,7,1,0"), "line 6 does not give 0 or 1");
  assertStringIncludes(
    await refusalOf("id,top,right,bottom,left", "0,1,0,1,1", "1,1,1,1,0"),
    "line 1 names four sides, but no x and y",
  );
});
