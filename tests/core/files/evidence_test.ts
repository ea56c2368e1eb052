/** Reading by evidence. `deno test THIS_FILE -- 50000` makes a long run. */
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import * as fc from "fast-check";
import { generate, MazeFormatError, type ReadOptions } from "mazekit";
import { read, testRefusals } from "../../support/files.ts";
import { linesOf, mapCells, seeded } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";

const RUNS = Number(Deno.args[0] ?? 1500);
const lines = (file: string) => file.replaceAll("/", "\n");

/** As a user would: with no options, and then with those that a refusal suggests. */
async function readOrTry(file: string) {
  const first = await read(file).catch((error) => error);
  if (!(first instanceof MazeFormatError) || !first.suggestion) return first;
  return { ...await read(file, first.suggestion as ReadOptions), isHinted: true };
}

const MOVES: [file: string, moves: number][] = [
  ["nWWWW/SnnnW/WWWnW/WnnnF/WWWWW", 6],
  ["8 8 8 8 8/8 3 8 2 8/8 1 8 1 8/8 1 1 1 8/8 8 8 8 8", 6],
  ["1/3 5/#####/#o.*#/#####", 2],
  ['{"maze":[[0,1],[0,0]],"start":[0,0],"goal":[1,1]}', 2],
  ["1 1 1 1/1 0 0 1/1 1 1 1/1,1/1,2", 1],
  ["1 1 1 1 1 1/1 3 0 0 4 1/1 1 1 1 1 1", 3],
  ["111111/1S0001/10000F/111111", 5],
  ["######/#S..#/#.#.#/#..G#/######", 4],
  ["5 5/#####/#S..#/#.#.#/#..G#/######", 4],
  ["3 4 1 1 1 2/1 1 1 1/1 0 0 1/1 1 1 1", 1],
  ["2 3/1 1/2 3/0 1 0/0 0 0", 3],
  ["3 5/#####/#S.G#/#####/0 0", 2],
  ["n=5/#####/#S.G#/#####", 2],
  ["5x3* o12/*****/*1 2*/*****", 2],
  ["5 3/start: 1 1/goal: 3 1/#####/#...#/#####", 2],
  ["S 1 1/E 3 1/#####/#...#/#####", 2],
  ['"#",",","#","#"/"S",",",",","G"/"#",",","#","#"', 3],
  ["wall,wall,wall/start,open,end/wall,wall,wall", 2],
  ["       #####/start->    #/       ### #/       #     <-end/       #####", 6],
];

for (const [file, moves] of MOVES) {
  Deno.test(`solve finds ${moves} moves, with no flag, in ${file}`, async () => {
    const { out, err } = await maze("solve - --shortest --json", { stdin: lines(file) });
    assertEquals(out && JSON.parse(out).moves, moves, err);
  });
}

Deno.test("a reading that is taken is noted, as options that give it", async () => {
  const file = lines("mmmmm/m2v3m/mmmvm/mvvvm/mmmmm");
  const { rows, notes } = await read(file);
  const legend = /\{ legend: "(.*)" \}/.exec(notes)![1];
  assertEquals([rows[1], legend], ["#S G#", "wall=m,open=v,start=2,goal=3"]);
  assertEquals(await read(file, { legend }), { rows, format: "plain", notes: "" });
});

Deno.test("a close call shows both readings, and suggests the better", async () => {
  const file = lines("1 1 3 1/1 0 1 0/1 0 1 0/1 1 1 4");
  const { message, suggestion } = await assertRejects(() => read(file), MazeFormatError);
  assertEquals(message.split("\n").slice(1), [
    "  Suggested:    Or:",
    "    S           ## #",
    "   # #          # #",
    "   # #          # #",
    "     G          ###G",
    'For the one at the right, give { legend: "wall=1" }',
  ]);
  assertEquals((await read(file, suggestion)).rows, ["  S ", " # #", " # #", "   G"]);
});

const SUGGESTIONS: [file: string, suggestion: object | undefined][] = [
  ["#######/#S * G#/#  *  #/#  *  #/#######", { legend: "open=*" }],
  ["# ###/# > #/### #", { legend: "open=>" }],
  ["######/#S E #/#  G #/######", { legend: "open=E" }],
  ["1 1 1/1 0 1/1 4 1/1 1 1", { legend: "goal=4" }],
  ["1937/2584/6719", { costs: "digits" }],
  ["#######/#q k j#/#######", undefined],
  ["Just words/and more words", undefined],
];

Deno.test("a symbol with no part is refused, with options where one reading is the better", async () => {
  for (const [file, wanted] of SUGGESTIONS) {
    const { suggestion } = await assertRejects(
      () => read(lines(file)),
      MazeFormatError,
      "not known",
    );
    assertEquals(suggestion, wanted, file);
    if (suggestion) await read(lines(file), suggestion);
  }
});

const scattered = Array.from(
  { length: 14 },
  (_, y) => Array.from({ length: 14 }, (_, x) => (x + 2 * y) % 5 > 0 ? 1 : 0).join(" "),
);

const SWAPPED: [file: string, firstRow: string][] = [
  ["S 1 1 1/0 0 0 1/1 1 1 1/1 0 0 0/1 1 1 G", "S   "],
  ["1 1 1 0 1/0 0 1 0 1/1 1 1 1 1/1 0 0 0 0/1 1 1 1 1/0,0/4,4", "S  # "],
  ["0000000/0S11110/0000010/0G11110/0000000", "#######"],
  ["......./.S####./.....#./.G####./.......", "#######"],
  [scattered.join("/"), "#    #    #   "],
];

Deno.test("a matrix that is the better maze when swapped is asked about, and never swapped", async () => {
  for (const [rows, firstRow] of SWAPPED) {
    const stdin = lines(rows);
    const { suggestion } = await assertRejects(() => read(stdin), MazeFormatError, "swapped");
    assertEquals(suggestion, { invert: true }, rows);
    assertEquals((await read(stdin, { invert: true })).rows[0], firstRow);
    for (const command of ["solve -", "inspect -"]) {
      assertMatch((await maze(command, { stdin })).err, /\nTry: --invert\n$/);
    }
  }
});

Deno.test("convert opens such a matrix as written, and so does a legend", async () => {
  const stdin = lines("S,1,1,1/0,0,0,1/1,1,1,1/1,0,0,0/1,1,1,G");
  assertEquals((await maze("convert - - --format matrix", { stdin })).out, `${stdin}\n`);
  const { status, err } = await maze("solve - --legend wall=1", { stdin });
  assertEquals([status, err], [1, ""]);
});

Deno.test("given ends tell the floor of a matrix, unless they stand on its frame", async () => {
  const solve = (rows: string, ends: string) =>
    maze(`solve - --shortest --json --origin top-left ${ends}`, { stdin: lines(rows) });
  const ring = await solve(
    "0 0 0 0 0/0 1 1 1 0/0 0 0 1 0/0 1 1 1 0/0 0 0 0 0",
    "--start 0,0 --goal 4,4",
  );
  assertEquals([ring.json().moves, ring.err], [8, ""]);
  const snake = await solve("1,1,1,1/0,0,0,1/1,1,1,1/1,0,0,0/1,1,1,1", "--start 0,0 --goal 3,4");
  assertMatch(snake.err, /Try: --invert/);
  const framed = await solve(
    "1 1 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0 0 0 1/1 1 1 1 1",
    "--start 0,0 --goal 4,4",
  );
  assertMatch(framed.err, /^Cannot solve .* is on a wall, expected an open cell\n$/);
});

Deno.test("invert undoes the reading that would be taken without it", async () => {
  const grey = lines("0,0,0,0,0/0,255,255,255,0/0,0,0,255,0/0,255,255,255,0/0,0,0,0,0");
  assertEquals((await read(grey)).rows[1], "#   #");
  assertEquals((await read(grey, { invert: true })).rows[1], " ### ");
  assertEquals((await read(lines("S***/..../***G"), { invert: true })).rows, [
    "S   ",
    "####",
    "   G",
  ]);
});

Deno.test("stars are a path only where they lead from the start to the goal", async () => {
  assertEquals((await read(lines("######/#S** #/#  *G#/######"))).rows[1], "#SPP #");
  assertEquals((await read(lines("#*####/#*** #/#  * #/###*##"))).rows[1], "#PPP #");
  await assertRejects(() => read(lines("#######/#S*   #/# *  G#/#######")), MazeFormatError, '"*"');
});

Deno.test("points that fit two ways, or none, leave a doubt that solve refuses", async () => {
  const doubts = {
    "2 2/0 1/1 0/../..": "could be x y or row column",
    "2 2/0 0/1 1/#./.#": "no start and goal",
  };
  for (const [file, doubt] of Object.entries(doubts)) {
    assertStringIncludes((await read(lines(file))).notes, doubt);
    const { status, err } = await maze("solve -", { stdin: lines(file) });
    assertEquals([status, err.includes(doubt)], [2, true]);
  }
});

Deno.test("--keep-margin keeps every column, and is the advice for an end in a margin", async () => {
  const stdin = lines("  ### #/  #   #/  # ###");
  const line = "solve - --json --start 3,0 --goal 5,2";
  assertMatch((await maze(line, { stdin })).err, /\nTry: --keep-margin\n$/);
  const { width, moves } = (await maze(`${line} --keep-margin`, { stdin })).json();
  assertEquals([width, moves], [7, 4]);
  assertEquals((await read(lines("# # #/S   G/# # #"), { keepMargin: true })).rows[1], "S   G");
});

testRefusals("evidence", [
  [lines("4 5/#####/#S G#/#####"), "promises 4 rows, but the file has 3", 1],
  [lines("2 5/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1"), "promises 2 rows, but the file has 3", 1],
  [lines("1 1 1 1/1 0 0 1/1 1"), "has 2 values, but the first row has 4", 3],
  [lines("#####/#o..#/#.#/#..x#/#####"), "has 3 cells", 3],
  [`{"a":${"[".repeat(99)}`, "limit of 64", 1],
  ["[".repeat(1e6), "limit of 64", 1, 65],
  ['{"a":["#S#","#G#"],"b":["# #","# #"]}', 'holds 2 mazes ("a", "b")'],
  ['{"maze":[[1,1,1],[1,0],[1,1,1]]}', 'row 2 of "maze" has 2 cells'],
  ['{"maze":[[1,1,1],[1,null,1],[1,0,1]]}', 'row 2, column 2 of "maze" has "null"'],
]);

/** A wall, a floor, a start and a goal. */
const SYMBOLS = [
  "# SG",
  "#.o*",
  "1023",
  "0134",
  "8132",
  "WnSF",
  "B*SF",
  "mvsb",
  ". ue",
  "* 12",
  "X-@$",
  "█·🐭🧀",
  "01SE",
  "x se",
]
  .map((symbols) => [...symbols]).concat([["-1", "0", "5", "9"], ["0", "255", "100", "200"]]);

type Point = { x: number; y: number };
type Subject = { cells: string[][]; width: number; height: number; start: Point; goal: Point };
const joined = (separator: string) => ({ cells }: Subject) =>
  cells.map((row) => row.join(separator)).join("\n");
const valued = (cell: string) => /^-?\d+$/.test(cell) ? Number(cell) : cell;
const json = (shape: (table: unknown[][], subject: Subject) => unknown) => (subject: Subject) =>
  JSON.stringify(
    shape(subject.cells.map((row) => row.map(valued)), subject),
    null,
    subject.width % 4 === 1 ? 1 : 0,
  );

/** Each has the markers in its cells. The first few are text, of which the first two need one character a cell. */
const SHAPES: ((subject: Subject) => string)[] = [
  joined(""),
  (subject) => `1\n${subject.height} ${subject.width}\n${joined("")(subject)}\n0 0`,
  joined(","),
  (subject) => `Level one\n${subject.width}x${subject.height}\n${joined(";")(subject)}`,
  json((maze) => ({ name: "one", maze })),
  json((rows, { width, height }) => ({
    level: { width, height, layers: [{ data: rows.flat() }] },
  })),
  json((rows) => ({ rows: rows.map((cells) => ({ cells })), moves: [[1, 1], [1, 2]] })),
  json((rows) => rows.flatMap((row, y) => row.map((type, x) => ({ x, y, type })))),
];

/** Each gives the ends in numbers. */
const STATED: ((subject: Subject) => string)[] = [
  (s) =>
    `${s.width} ${s.height}\n${s.start.x} ${s.start.y}\n${s.goal.x} ${s.goal.y}\n${joined(",")(s)}`,
  (s) =>
    `${s.height} ${s.width}\n${
      joined(",")(s)
    }\n(${s.start.y}, ${s.start.x})\n(${s.goal.y}, ${s.goal.x})`,
  json((grid, { start, goal }) => ({ grid, start, end: goal })),
  json((grid, { start, goal }) => ({
    grid,
    startRow: start.y,
    startCol: start.x,
    goalRow: goal.y,
    goalCol: goal.x,
  })),
];

const side = fc.integer({ min: 3, max: 10 }).map((rooms) => 2 * rooms + 1);
const sizes = fc.tuple(side, side).filter(([width, height]) => width !== height);
const mazes = fc.record({ size: sizes, seed: fc.nat(), braid: fc.constantFrom(0, 0, 0.3) })
  .map(({ size: [width, height], ...rest }) => linesOf(generate({ width, height, ...rest })));
const pick = (list: unknown[]) => fc.noBias(fc.nat(list.length - 1));

Deno.test("a maze, framed or not, under any symbols and in any shape, is read as itself", async () => {
  const tally = { unaided: 0, hinted: 0 };
  const property = fc.asyncProperty(
    mazes,
    fc.boolean(),
    pick(SYMBOLS),
    pick([...SHAPES, ...STATED]),
    async (framed, hasFrame, symbols, shape) => {
      const rows = hasFrame ? framed : framed.slice(1, -1).map((row) => row.slice(1, -1));
      const isStated = shape >= SHAPES.length;
      const drawn = SYMBOLS[symbols];
      fc.pre(shape > 1 || drawn.every((symbol) => [...symbol].length === 1));
      // Dots and blanks alone are the product's own marks.
      fc.pre(!isStated || drawn[0] !== ".");
      const pointOf = (marker: string) => {
        const y = rows.findIndex((row) => row.includes(marker));
        return { x: rows[y].indexOf(marker), y };
      };
      const cells = rows.map((row) =>
        [...isStated ? row.replace(/[SG]/g, " ") : row].map((cell) => drawn["# SG".indexOf(cell)])
      );
      const subject = {
        cells,
        width: rows[0].length,
        height: rows.length,
        start: pointOf("S"),
        goal: pointOf("G"),
      };
      const file = [...SHAPES, ...STATED][shape](subject);
      const result = await readOrTry(file);
      if (result instanceof Error) throw new Error(`${file}\n${result.message}`);
      tally[result.isHinted ? "hinted" : "unaided"]++;
      // Nothing can tell which of two odd symbols is the start.
      const plain = (rows: string[]) =>
        mapCells(rows, (cell) => ({ S: "G", ".": " " })[cell] ?? cell);
      assertEquals(plain(result.rows), plain(rows), file);
    },
  );
  await fc.assert(property, seeded(RUNS));
  assert(tally.unaided > 0.7 * RUNS, JSON.stringify(tally));
});

/** Whether each room of a framed maze has a wall on its north, east, south and west. */
function wallsOf(rows: string[]) {
  const odd = (length: number) => Array.from({ length: length >> 1 }, (_, at) => 2 * at + 1);
  return odd(rows.length).map((y) =>
    odd(rows[0].length).map((x) =>
      [rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]].map((cell) => cell === "#")
    )
  );
}

Deno.test("walls that are given room by room are read in any spelling, order and sense", async () => {
  const spelling = fc.record({
    bits: fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 }),
    areWalls: fc.boolean(),
    names: fc.constantFrom(
      "top right bottom left",
      "N E S W",
      "northWall eastWall southWall westWall",
    ),
    kind: fc.noBias(fc.nat(10)),
  });
  const property = fc.asyncProperty(
    mazes,
    spelling,
    async (rows, { bits, areWalls, names, kind }) => {
      const walls = wallsOf(rows);
      fc.pre(walls.length > 3 && walls[0].length > 3);
      const flags = walls.map((row) =>
        row.map((sides) => sides.map((isWall) => isWall === areWalls))
      );
      const each = <Cell>(spell: (sides: boolean[], x: number, y: number) => Cell) =>
        flags.map((row, y) => row.map((sides, x) => spell(sides, x, y)));
      const numbers = each((sides) =>
        sides.reduce((sum, isSet, side) => sum + bits[side] * +isSet, 0)
      );
      const named = (sides: boolean[]) =>
        Object.fromEntries(names.split(" ").map((name, side) => [name, sides[side]]));
      const [right, below] = [1, 2].map((side) =>
        walls.map((row) => row.map((sides) => +sides[side]))
      );
      const file = [
        () => numbers.join("\n"),
        () => numbers.map((row) => row.map((bits) => bits.toString(16)).join("")).join("\n"),
        () => JSON.stringify({ cells: numbers }),
        () => JSON.stringify(each((sides) => ({ visited: true, walls: named(sides) }))),
        () =>
          JSON.stringify({
            cells: each((sides, col, row) => ({ row, col, ...named(sides) })).flat(),
          }),
        () => JSON.stringify(each((sides) => sides)),
        () =>
          JSON.stringify({
            grid: each((sides) => ({ open: names.split(" ").filter((_, side) => sides[side]) })),
          }),
        () =>
          [
            `x,y,${names.replaceAll(" ", ",")}`,
            ...each((sides, x, y) => [x, y, ...sides.map(Number)].join()).flat(),
          ].join("\n"),
        () =>
          [`${walls.length} ${walls[0].length}`, ...right, [], ...below].join("\n").replaceAll(
            ",",
            " ",
          ),
        () =>
          JSON.stringify({
            vertical: right.map((row) => [1, ...row]),
            horizontal: [below.at(-1), ...below],
          }),
        () =>
          [
            `xCoordinate;yCoordinate;${names.replaceAll(" ", ";")};thing`,
            ...each((sides, x, y) =>
              [x, y, ...sides.map((isSet) => isSet ? "yes" : "no"), "none"].join(";")
            ).flat(),
          ].join("\n"),
      ][kind]();
      assertEquals((await read(file)).rows, rows.map((row) => row.replace(/[SG]/g, " ")), file);
    },
  );
  await fc.assert(property, seeded(RUNS / 3));
});
