/** Mazes as people save them come back whole, or are refused. `deno test THIS_FILE -- 50000` makes a long run. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { generate, MazeFormatError } from "mazekit";
import { Random } from "../../../core/util/random.ts";
import { read } from "../../support/files.ts";
import { linesOf, seeded } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";
import { bmpFile } from "../../support/pictures.ts";
import * as fc from "fast-check";

const RUNS = Number(Deno.args[0] ?? 3000);
const lines = (file: string) => file.replaceAll("/", "\n");

const unframed = (rows: string[]) => rows.slice(1, -1).map((row) => row.slice(1, -1));

/** Scattered walls round a staircase from the start at the top left to the goal. */
function field(width: number, height: number, seed: number) {
  const random = new Random(seed);
  const cells: string[][] = Array.from(
    { length: height },
    () => Array.from({ length: width }, () => random.fraction() < 0.3 ? "#" : " "),
  );
  for (let [x, y] = [0, 0]; x < width && y < height;) {
    cells[y][x] = " ";
    if (y === height - 1 || x < width - 1 && random.fraction() < 0.5) x++;
    else y++;
  }
  cells[0][0] = "S";
  cells[height - 1][width - 1] = "G";
  return cells.map((row) => row.join(""));
}

const side = fc.integer({ min: 3, max: 9 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.tuple(side, side, fc.nat(), fc.noBias(fc.nat(4))).map(
  ([width, height, seed, kind]) => {
    if (kind === 4) return field(width, height, seed);
    const rows = linesOf(generate({ width, height, seed, braid: kind % 2, entrances: kind === 1 }));
    return kind < 2 ? rows : unframed(rows);
  },
);

/** A wall, a floor, a start and a goal. */
const SPELLINGS = [
  ["#", " ", "S", "G"],
  ["#", "", "S", "G"],
  ["#", ".", "S", "E"],
  ["X", "", "S", "E"],
  ["X", "O", "A", "B"],
  ["1", "0", "S", "G"],
  ["1", "", "S", "G"],
  ["0", "1", "S", "G"],
  ["1", "0", "2", "3"],
  ["1.0", "0.0", "S", "G"],
  ["TRUE", "FALSE", "S", "G"],
  ["wall", "open", "start", "goal"],
  ["Wall", "Path", "Start", "End"],
  ["wall", "", "start", "end"],
  ["WALL", "FLOOR", "START", "EXIT"],
];

type Table = string[][];
const blanks = (table: Table) => table[0].map(() => "");
const heading = (text: string) => (table: Table) => [blanks(table).with(0, text), ...table];

/** What comes to stand round the cells. */
const SURROUNDINGS: ((table: Table) => Table)[] = [
  (table) => table.map((row) => ["", ...row]),
  (table) => table.map((row) => ["", "", ...row]),
  (table) => table.map((row) => [...row, ""]),
  (table) => [blanks(table), ...table],
  (table) => [...table, blanks(table)],
  (table) => [...table, blanks(table), blanks(table)],
  heading("Level 3"),
  heading("My maze"),
  (table) => [...table, blanks(table).with(0, "Made by class five")],
];

const pick = <Item>(list: Item[]) => fc.noBias(fc.constantFrom(...list));
const savings = fc.record({
  spelling: pick(SPELLINGS),
  separator: pick(["", ",", ",", ";", "\t", ", "]),
  surroundings: fc.subarray(SURROUNDINGS, { maxLength: 3 }),
  lineEnd: pick(["\n", "\r\n"]),
});

Deno.test("a maze that is saved in any usual way comes back whole or is refused, never as another", async () => {
  const tally = { whole: 0, refused: 0, bare: 0, bareRefused: 0 };
  const property = fc.asyncProperty(mazes, savings, async (rows, saving) => {
    const { spelling, separator, surroundings, lineEnd } = saving;
    fc.pre(separator !== "" || spelling.every((symbol) => symbol.length <= 1));
    const cells = rows.map((row) => [...row].map((cell) => spelling["# SG".indexOf(cell)]));
    const table = surroundings.reduce((table, surround) => surround(table), cells);
    const file = table.map((row) =>
      row.map((cell) => cell || (separator ? "" : " ")).join(separator)
    )
      .join(lineEnd) + lineEnd;
    const result = await read(file).catch((error) => error);
    const isRefused = result instanceof MazeFormatError;
    const isBare = surroundings.length === 0 && spelling[0] !== "0";
    tally[isRefused ? "refused" : "whole"]++;
    if (isBare) tally[isRefused ? "bareRefused" : "bare"]++;
    if (!isRefused) {
      assertEquals(
        result.rows,
        rows,
        `${file}\nis read as\n${result.rows?.join("\n") ?? result}`,
      );
    }
  });
  await fc.assert(property, seeded(RUNS));
  assert(
    tally.whole > 3 * tally.refused && tally.bare > 30 * tally.bareRefused,
    JSON.stringify(tally),
  );
});

const ASKED: [what: string, file: string, message: RegExp][] = [
  [
    "a blank column that joins two doors",
    "##### /#S    /##### /##### /##### /#G    /##### ",
    /at its right/,
  ],
  ["the same in a sheet", "#,#,#,/#,S,,/#,#,#,/#,#,#,/#,#,#,/#,G,,/#,#,#,", /at its right/],
  [
    "the same with tabs",
    "\t#\t#\t#/\t\tS\t#/\t#\t#\t#/\t#\t#\t#/\t#\t#\t#/\t\tG\t#/\t#\t#\t#",
    /at its left/,
  ],
  ["an indent beside a maze with no frame", "    S #/      #/    # G", /at its left/],
  ["an empty row under a title", "Level 3,,,,/,,,,/S,,#,,/,,#,,/#,,#,,G", /empty row above/],
  [
    "a row cut short inside a frame",
    "#######/#S#   #/#/##### #/#   #G#/#######",
    /line 3 has 1 cell/,
  ],
];

for (const [what, rows, message] of ASKED) {
  Deno.test(`${what} is refused, and read with --keep-margin`, async () => {
    const stdin = lines(rows);
    const { status, err } = await maze("solve -", { stdin });
    assertEquals([status, err.endsWith("\nTry: --keep-margin\n")], [2, true], err);
    assertMatch(err, message);
    assertEquals((await maze("solve - --keep-margin", { stdin })).status, 0);
  });
}

Deno.test("a row whose blanks were stripped is padded, where it is the way out", async () => {
  assertEquals((await read(lines("#######/#S#   #/#/#######"))).rows[2], "#      ");
});

Deno.test("a row of a sheet's own values is no header, and prices that count up are no labels", async () => {
  assertEquals((await read(lines("1,,,,/S,,1,,/1,,1,,G"))).rows, ["#    ", "S #  ", "# # G"]);
  assertEquals((await read(lines("1,2,3,4/4,4,2,1"), { costs: "digits" })).rows.length, 2);
});

Deno.test("records with no field for a wall are no open field", async () => {
  const nodes = (more: object) => [0, 1, 2, 3].map((at) => ({ x: at % 2, y: at >> 1, ...more }));
  const file = (more: object) => JSON.stringify({ nodes: nodes(more) });
  await assertRejects(() => read(file({ neighbours: [[0, 1]] })), MazeFormatError, '"neighbours"');
  assertEquals((await read(file({ wall: false }))).rows, ["  ", "  "]);
});

Deno.test("an empty side of a room is no wall only where the table has no other way to say so", async () => {
  const table = "x,y,top,right,bottom,left/0,0,1,,,1/1,0,1,1,,/0,1,,,1,1/1,1,,1,1,";
  assertEquals((await read(lines(table))).rows, ["#####", "#   #", "# # #", "#   #", "#####"]);
  await assertRejects(
    () => read(lines(table.replace("/0,1,,,", "/0,1,0,0,"))),
    MazeFormatError,
    "line 2",
  );
});

Deno.test("line art with a gap gets no contest's ends", async () => {
  const { status, err } = await maze("solve -", { stdin: lines("+--+--+/|     |/+--+  +") });
  assertEquals([status, err.includes("no start and no goal")], [2, true]);
});

Deno.test("rooms that disagree about most of their walls are refused", async () => {
  const room = (x: number, y: number) => ({
    x,
    y,
    top: 1,
    left: 1,
    right: x === 2 ? 1 : 0,
    bottom: y === 2 ? 1 : 0,
  });
  const rooms = Array.from({ length: 9 }, (_, at) => room(at % 3, Math.floor(at / 3)));
  await assertRejects(() => read(JSON.stringify(rooms)), MazeFormatError, "neighbour has none");
});

Deno.test("a picture with no frame is not searched without its margin, unless that is asked for", async () => {
  const stdin = bmpFile(["       ", "  # #  ", "   #   ", "  # #  ", "       "], {
    depth: 1,
    colours: { "#": 0, " ": 1 },
    table: [0, 0xffffff],
  });
  const line = "solve - --json --shortest --start 0,1 --goal 1,0";
  assertMatch((await maze(line, { stdin })).err, /may be floor\n.*\nTry: --keep-margin\n$/);
  assertEquals((await maze(`${line} --keep-margin`, { stdin })).json().width, 7);
});

Deno.test("an edge row with an odd word is no title, and rows under named columns are no cells", async () => {
  await assertRejects(
    () => read(lines("S,,X,,/X,,X,,X/,,X,,X/<b>End</b>,,,,X")),
    MazeFormatError,
    "End",
  );
  await assertRejects(
    () => read(lines("x,y,top,right/0,0,1,0/1,0,1,1")),
    MazeFormatError,
    "heading",
  );
  assertEquals((await read(lines("Col1,Col2,Col3/1,0,1/1,0,1/1,0,1"))).rows, ["# #", "# #", "# #"]);
});
