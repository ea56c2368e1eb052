/** The formats that hold rows of values: matrix, json and movingai. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { read, testRefusals, write } from "../../support/files.ts";
import { mazeFrom } from "../../support/mazes.ts";

const ROWS = ["#S ", "# G"];
const MAP = "type octile\nheight 2\nwidth 4\nmap\n";

const FILES = {
  matrix: [
    "1,S,0\n1,0,G",
    "1;s;0;\r\n1;0;e;\r\n;;;\r\n",
    "1\tS\t0\n1\t0\tF\n",
    " 1  S 0\n1 0 G ",
    "1S0\n10G",
    '"1", "S", "0"\n"1", "0", "G"',
    "1.0 S 0.000e+00\n1.000e+00 -0.0 G",
    "1,0;S;0,0\n1,0;0,0;G",
    "My maze,,\n,,\n,1,S,0\n,1,0,G",
    "sep=;\n1;S;0\n1;0;G",
    "3 2\n1S0\n10G",
    "1,S,0\n\n1,0,G",
  ],
  json: [
    '[[1, "S", 0], [true, "0", "G"]]',
    '[\n "#S",\n "# G"\n]',
    '```json\n["1S0", "10G"]\n```',
    '[["#", "S", " "], ["#", " ", "G"]]',
    '{"rows": ["#S ", "# G"], "format": "mazekit", "version": 1, "width": 3, "height": 2, "more": 1}',
  ],
};

for (const [format, files] of Object.entries(FILES)) {
  for (const file of files) {
    Deno.test(`${format} reads ${JSON.stringify(file.slice(0, 40))}`, async () => {
      const result = await read(file);
      assertEquals([result.format, result.rows], [format, ROWS]);
    });
  }
}

Deno.test("matrix takes invert and a legend, and notes a skipped line", async () => {
  assertEquals((await read("0,S,1\n0,1,G", { invert: true })).rows, ROWS);
  assertEquals((await read("1,2,0\n1,0,3", { legend: "start=2,goal=3" })).rows, ROWS);
  assertEquals((await read("120\n103", { legend: "start=2,goal=3" })).rows, ROWS);
  assertEquals((await read("255,S,0\n255,0,G", { legend: "wall=255" })).rows, ROWS);
  assertStringIncludes((await read("1,1,\n0,0,")).notes, "empty columns");
  assertStringIncludes((await read("1,1\n\n0,0")).notes, "skipped blank lines in 1 place");
});

Deno.test("matrix takes empty values for open cells where the legend says so", async () => {
  const { rows } = await read(",,\nX,S,\n,,\nX,,G", { legend: "wall=X,open= " });
  assertEquals(rows, ["   ", "#S ", "   ", "# G"]);
});

Deno.test("matrix is not mistaken for a header or for num", async () => {
  assertEquals((await read("1 1\n0 1")).rows, ["##", " #"]);
  assertEquals((await read("0 0 1 1 0 1\n0 0 0 0 0 1")).format, "matrix");
  assertEquals((await read("0 0 1 1 0 1", { inputFormat: "matrix" })).rows, ["  ## #"]);
});

Deno.test("json writes the contract's object", async () => {
  const { text } = await write(mazeFrom(ROWS), { format: "json" });
  assertEquals(JSON.parse(text), {
    format: "mazekit",
    version: 1,
    width: 3,
    height: 2,
    rows: ROWS,
  });
});

Deno.test("movingai has open ground, walls and no markers", async () => {
  assertEquals(await read(`${MAP}.GS@\nOTW.\n`), {
    rows: ["   #", "### "],
    format: "movingai",
    notes: "",
  });
});

testRefusals("matrix", [
  ["1,1,1\n1,n/a,1", 'has "n/a"', 2, 2],
  ["1,NaN,1\n1,0,1", 'has "NaN"', 1, 2],
  ["NaN,NaN,1\n1,0,1\n1,0,1\n1,1,1", 'has "NaN"', 1, 1],
  [",1,1\n1,0,1", "no value", 1, 1],
  ["1,1,1\n1,0.5,1", 'has "0.5"', 2, 2],
  ["1,1,1\n1,0\n1,1,1", "has 2 values, but the first row has 3", 2],
  ["S,0\n1,S", "second start", 2, 2],
  ["4 4\n101\n101", "gives 4x4, but the rows are 3x2", 1],
]);

testRefusals("json", [
  ['{"rows": ["##', "cut short", 1, 14],
  ['{"rows": [\n"#"],\n "width" 1}', 'has "1"', 3, 10],
  ['{"format": "mazekit", "version":4}', "version 4, expected version 1, 2 or 3"],
  ['{"format": "mazekit", "version": 2}', "the puzzle's JSON is damaged"],
  ['{"maze": []}', "holds no rows"],
  [
    '{"format": "mazekit", "version": 1, "width": 1, "height": 2, "rows": ["#"]}',
    "1 row, but a height of 2",
  ],
  ['{"format": "mazekit", "version": 1, "width": 1e6, "height": 1e6, "rows": []}', "limit"],
  ["[[1, 0], [1]]", "has 1 value, but the first row has 2", 1, 10],
  ["[[1, 0], [1, null]]", 'has "null"', 1, 14],
  ['["S#", "#S"]', "second start", 1, 10],
  ["[[1, 0], 7]", "expected a row", 1, 10],
  ["[[[1, 0], [0, 1]],\n[[1, 1], [0, 0]]]", "second maze", 2],
  [
    '{"format": "mazekit", "version": 1, "width": 1e8, "height": 1, "rows": ["#"]}',
    "has 1 cell, expected",
  ],
  ["[]", "empty"],
]);

testRefusals("movingai", [
  [`${MAP}....\n..x.`, 'has "x"', 6, 3],
  [`${MAP}....\n...`, "has 3 cells", 6],
  [`${MAP}....`, "cut short", 4],
  [`${MAP}....\n....\n....`, "beyond the height", 7],
  ["type octile\nheight 99999\nwidth 99999\nmap\n.", "limit", 4],
  ["type octile-corner\nheight 1\nwidth 1\nmap\n.\n0", 'type "octile-corner"', 1],
  ["type octile\nwidth 2\nmap\n..", "before both", 3],
]);
