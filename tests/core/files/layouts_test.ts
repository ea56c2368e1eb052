/** Text as people paste and type it. `deno test THIS_FILE -- 50000` makes a long run. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { generate, MazeFormatError } from "mazekit";
import { read, testRefusals } from "../../support/files.ts";
import { linesOf, mapCells, seeded } from "../../support/mazes.ts";
import { execute, mazeCommand, realTest } from "../../support/process.ts";

const RUNS = Number(Deno.args[0] ?? 1500);

type Change = (rows: string[]) => string[];
const each = (change: (row: string, at: number) => string): Change => (rows) => rows.map(change);
const between =
  (open: string, close: string, change: (row: string) => string): Change => (rows) => [
    open,
    ...rows.map(change),
    close,
  ];
const cellsIn = (row: string, separator: string, quote = "") =>
  [...row].map((cell) => quote + cell + quote).join(separator);

/** A wall and a floor. Some can be read only with a legend. */
const SYMBOLS = [
  "# ",
  "#.",
  "#-",
  "█ ",
  "* ",
  "*0",
  "X ",
  "XO",
  "X.",
  "+ ",
  "10",
  "1 ",
  "1.",
  "@ ",
  "@_",
  "⬛⬜",
  "W=",
  "B ",
  "#*",
  "%.",
  "O ",
  "0 ",
  "$~",
  "01",
];

const SPLITS: Change[] = [
  (rows) => rows,
  (rows) => rows,
  ...[" ", "  ", ",", ";", "\t", ", "].map((separator) => each((row) => cellsIn(row, separator))),
  each((row) => `${cellsIn(row, ",", '"')},`),
  between("maze = [", "]", (row) => `    "${row}",`),
  between("const char *m[] = {", "};", (row) => `\t"${row}", // a row`),
  between('MAZE = """', '"""', (row) => row),
  between("grid = np.array([", "], dtype=int)", (row) => `  [${cellsIn(row, ", ", "'")}],`),
  between("int[][] maze = new int[][] {", "};", (row) => `  {${cellsIn(row, ",", "'")}},`),
  between("[", "]", (row) => `[${cellsIn(row, " ", "'")}]`),
  each((row) => `'${row}\\n' +`),
];

const WRAPPINGS: Change[] = [
  each((row) => `   ${row}`),
  each((row) => `\t${row}`),
  each((row) => `${row}  `),
  (rows) => ["My first maze", ...rows],
  (rows) => ["# The way out", "// is hard to find", "", ...rows],
  (rows) => [...rows, "", "Solve it by Friday."],
  (rows) => [...rows, "Made by class five"],
  (rows) => ["", "```text", ...rows, "```", "Good luck!"],
  each((row) => `> ${row}`),
  each((row) => `${row}\r`),
];

const side = fc.integer({ min: 2, max: 9 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.record({
  width: side,
  height: side,
  seed: fc.nat(),
  braid: fc.constantFrom(0, 1),
  entrances: fc.boolean(),
});
const pick = (list: unknown[]) => fc.noBias(fc.nat(list.length - 1));

Deno.test("a maze in any layout is read as itself or refused, and a suggestion never misleads", async () => {
  let runs = 0;
  let refused = 0;
  const layouts = fc.tuple(
    pick(SYMBOLS),
    pick(SPLITS),
    fc.nat(5),
    fc.subarray([...WRAPPINGS.keys()], { maxLength: 3 }),
  );
  const property = fc.asyncProperty(
    mazes,
    layouts,
    async (options, [symbols, split, header, wrappings]) => {
      const rows = linesOf(generate(options));
      const [wall, floor] = SYMBOLS[symbols];
      // In a small maze, swapped walls leave too little evidence.
      fc.pre(wall !== "0" || floor !== "1" || options.width * options.height > 40);
      const drawn = SPLITS[split](
        mapCells(rows, (cell) => cell === "#" ? wall : cell === " " ? floor : cell),
      );
      const size = split < 9 &&
        [[options.width, options.height], [options.height, options.width]][header];
      const file = wrappings.reduce(
        (lines, at) => WRAPPINGS[at](lines),
        size ? [size.join(" "), ...drawn] : drawn,
      ).join("\n");
      let result = await read(file).catch((error) => error);
      if (result instanceof MazeFormatError && result.suggestion) {
        result = await read(file, result.suggestion).catch((error) => error);
      }
      runs++;
      if (result instanceof MazeFormatError) return void refused++;
      if (result instanceof Error) throw result;
      assertEquals(
        result.rows.map((row: string) => row.replaceAll(".", " ")),
        rows,
        `${file}\nis read as\n${result.rows.join("\n")}`,
      );
    },
  );
  await fc.assert(property, seeded(RUNS));
  assert(refused < 0.1 * runs, `${refused} of ${runs} were refused`);
});

realTest("large files are converted or refused within 900 MB", async (folder) => {
  if (Deno.build.os !== "linux") return;
  const files: [text: string, status: number][] = [
    [`[[${"1,0,".repeat(12e6)}1]]`, 0],
    ["1,0\n".repeat(4e6), 0],
    [`1,0\n${"\n".repeat(3e7)}0,1\n`, 0],
    [`S${"G".repeat(9999)}\n${`${"G".repeat(1e4)}\n`.repeat(9999)}`, 0],
    [`S${" ".repeat(5e7)}G`, 0],
    [`type octile\nheight 2\nwidth 1\nmap\n.${"\n".repeat(3e7)}`, 2],
  ];
  const command = mazeCommand().map((word) => `'${word}'`).join(" ");
  for (const [text, expected] of files) {
    Deno.writeTextFileSync(`${folder}/a`, text);
    const { status, err } = await execute([
      "sh",
      "-c",
      `ulimit -d 921600; ${command} convert a b.txt`,
    ], folder);
    assertEquals(status, expected, `${text.slice(0, 9)}: ${err}`);
  }
});

const RING = ["#####", "#S  #", "### #", "#G  #", "#####"];
const GAPS = ["# ###", "#   #", "### #", "#   #", "# ###"];

const READINGS: [what: string, file: string, rows: string[], note?: string][] = [
  ["an open last column", "S  \n## \nG  ", ["S  ", "## ", "G  "], "no wall runs along"],
  ["an open last row", "S#G\n # \n   \n", ["S#G", " # ", "   "]],
  ["a row of blanks inside", "S##\n   \n##G", ["S##", "   ", "##G"]],
  ["an indent beside a floor that shows", "  S..\n  .#.\n  ..G", ["S  ", " # ", "  G"], "indent"],
  ["a blank line below every row", RING.join("\n\n"), RING, "blank line"],
  ["a comment between rows", RING.toSpliced(2, 0, "// halfway there").join("\n"), RING, "comments"],
  ["a short comment", `# by me\n${RING.join("\n")}`, RING, "title"],
  ["endpoints in a title", "Start: 0 0\nGoal: 2 1\n..#\n#..", ["S #", "# G"], "words beside it"],
  ["letters above the columns", "a,b,c,d\n1,0,0,1\n1,1,0,1", ["#  #", "## #"], "labels"],
  ["art with a start and one gap", "+--+--+\n|S     \n+--+--+", ["#####", "#S   ", "#####"]],
  ["walls of % round an exit", "%%%%%\n%S.E%\n%%%%%", ["#####", "#S G#", "#####"]],
  ["a header of one number", `5\n${RING.join("\n")}`, RING],
  ["a header of one number a line", "2\n3\nS #\n# G", ["S #", "# G"], "height and width"],
  ["a header with points as x y", "3 2\n0 0\n2 1\n0 0 1\n1 0 0", ["S #", "# G"], "as x y"],
  [
    "a header with points as row column",
    "3 2\n0 0\n1 2\n  #\n#  ",
    ["S #", "# G"],
    "as row column",
  ],
  ["X and * alone", "**X\nX**\nXX*", ["S #", "#  ", "##G"], "top left"],
  ["@ and - alone", "--@\n@--", ["S #", "# G"], "top left"],
  ["so_long", "11111\n1P0C1\n1N1E1\n11111", ["#####", "#S  #", "# #G#", "#####"], "so_long"],
  ["A and B in a matrix", "A,0,1\n1,0,B", ["S #", "# G"]],
  ["a sheet with empty corridors", "#,#,#\n#,,\n#,#,#", ["###", "#  ", "###"]],
  ["a table from pandas", ",0,1,2,3\n0,1,0,1,1\n1,1,0,0,1\n2,1,1,0,1\n3,1,1,0,1", [
    "# ##",
    "#  #",
    "## #",
    "## #",
  ], "labels of the rows"],
  ["a maze below a list of directions", "dirs = [[0,1],[1,0]]\nm = [[0,1,0],[0,0,0]]", [
    " # ",
    "   ",
  ]],
  ["a printed array", "[[1 0 1]\n [1 0 0]]", ["# #", "#  "]],
  ["printed floats", "array([[1., 0.],\n       [0., 0.]])", ["# ", "  "]],
  ["lists of booleans", "m = ((True, False), (False, False))", ["# ", "  "]],
  ["printed lists", "['S', ' ']\n['#', 'G']", ["S ", "#G"]],
  [
    "strings made into lists",
    'm = [list("S #"), list("# G")]\nprint(m)',
    ["S #", "# G"],
    "code after",
  ],
  ["art under a size in rooms", "2 2\n+ +-+\n|   |\n+-+ +\n|   |\n+ +-+", GAPS, "in rooms"],
  ["box drawing", "╷  ╶──┐\n│     │\n├──╴  │\n│     │\n╵  ╶──┘", GAPS],
  ["box drawing with no line for the rooms", "╷ ╶─┐\n├─╴ │\n╵ ╶─┘", GAPS],
  ["underscores", "   _\n|_  |\n|  _|", GAPS],
  ["tall rooms in underscores", "    ___\n|     |\n|__   |\n|     |\n|   __|", GAPS],
  ["art with a marker in a gap", "+S+-+\n|   G\n+-+-+", ["#S###", "#   G", "#####"]],
  ["uneven art", "+-+--+\n|S  G|\n+----+", ["######", "#S  G#", "######"], "uneven"],
  ["a caption below a micromouse maze", "o---o---o\n| S   G |\no---o---o\nA small one", [
    "#####",
    "#S G#",
    "#####",
  ], "footer"],
  [
    "pyamaze",
    '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0',
    ["#####", "#G  #", "### #", "#  S#", "#####"],
    "pyamaze",
  ],
  ["hex", "D3\nD6\n\n0,0\n0,1\nESW\n", RING, "route"],
];

for (const [what, file, rows, note = ""] of READINGS) {
  Deno.test(`readMaze reads ${what}`, async () => {
    const result = await read(file);
    assertEquals(result.rows, rows);
    assertStringIncludes(result.notes, note);
  });
}

Deno.test("plain, asked for by name, takes every column as a cell", async () => {
  for (const rows of [[" ##", " SG", " ##"], ["# # #", "S   G", "# # #"]]) {
    assertEquals((await read(rows.join("\n"), { inputFormat: "plain" })).rows, rows);
  }
});

testRefusals("layout", [
  [`${RING.join("\n")}\n\n${GAPS.join("\n")}`, "second maze", 7],
  ["1,1,1\n1,0,1\n1,1,1\n\n1,1,1\n1,0,1\n1,1,1", "second maze", 5],
  ["```\n#####\n#S G#\n```\nOr:\n```\n#####\n#####\n```", "second maze", 7],
  ["a = [[1,0],[0,1]]\nb = [\n[1,1],\n[0,0]]", "second maze", 3],
  ["m.append([0,1,0])\nm.append([0,0,0])", "one more row", 2],
  ["S...\n.##\n...G", "has 3 cells, but the longest row has 4", 2],
  ["###START###\n#    S   G#\n###########", '"T" (twice', 1, 4],
  ["D3\nD6\n\n0,0\n5,1", "outside the 2x2 rooms", 5],
  ['cell,E,W,N,S\n"(2, 1)",1,0,0,0', "no line gives the cell (1, 1)"],
  [`${"#".repeat(9000)}\n${"#\n".repeat(9000)}`, "hardly any"],
]);

Deno.test("a file too large to be judged whole reads the same in any layout", async () => {
  const rows = linesOf(generate({ width: 701, height: 501, seed: 1 }));
  const open = rows.map((row) => `${row.slice(0, -2)}  `).with(1, `${rows[1].slice(0, -3)}G  `);
  const changes = [
    ...WRAPPINGS,
    SPLITS[2],
    SPLITS[4],
    SPLITS[9],
    each((row) => row.replaceAll("#", "@")),
  ];
  for (const [at, change] of changes.entries()) {
    assert(String((await read(change(rows).join("\n"))).rows) === String(rows), `change ${at}`);
  }
  const sparse = open.map((row, at) => at % 9 === 0 ? row : `${row.slice(0, -3)}   `);
  assert(String((await read(sparse.join("\n"), { keepMargin: true })).rows) === String(sparse));
});

Deno.test("a row of water is no code fence", async () => {
  const rows = ["~~~~~", "S # G", "~~~  ", "#####"].join("\n");
  for (const text of [`${rows}\n`, `5 4\n${rows}\n`, `\`\`\`\n${rows}\n\`\`\`\n`]) {
    assertEquals(
      (await read(text, { costs: "~=5" })).rows,
      ["     ", "S # G", "     ", "#####"],
      text,
    );
  }
});
