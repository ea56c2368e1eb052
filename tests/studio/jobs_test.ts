/** The worker's jobs, without a browser: what they give, and that the shown commands give it too. */
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { generate, MazeFormatError, tracePicture } from "mazekit";
import { photographed, sketch } from "../../bench/pictures/photos.ts";
import { CourseWalk } from "../../core/game/course_walk.ts";
import { encodePixels } from "../../core/image/codecs/png_encode.ts";
import { defaultFont } from "../../core/platform/libraries.ts";
import type { Kept } from "../../studio/state/kept.ts";
import { packed } from "../../studio/state/rows.ts";
import { initialOf, type Settings } from "../../studio/state/settings.ts";
import type { Context } from "../../studio/worker/context.ts";
import { JOBS } from "../../studio/worker/jobs.ts";
import { bytesOf, type Commands, type Product, product } from "../../studio/worker/products.ts";
import { textOf } from "../support/mazes.ts";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { realTest } from "../support/process.ts";
import { pageSizesOf, textsOfPdf } from "../support/viewers.ts";

const POINTS = { "a4": [595, 842], "letter": [612, 792], "a5": [420, 595], "6x9in": [432, 648] };
const PAPERS = ["a4", "letter", "a5", "6x9in"] as const;

async function context(onProgress: Context["onProgress"] = () => {}): Promise<Context> {
  return { font: await defaultFont(), onProgress };
}

function kept(name: string, contents: string | Uint8Array, type = "text/plain"): Kept {
  return { id: crypto.randomUUID(), ...product(name, [contents]), type };
}

const making = (settings: Partial<Settings["make"]>) => ({
  settings: { ...initialOf("make"), rooms: 40, seed: 7, page: "a5" as const, ...settings },
});

const printing = (settings: Partial<Settings["print"]>, names = "") => ({
  settings: { ...initialOf("print"), level: "4", count: 3, seed: 7, ...settings },
  names,
});

const solving = (file: Kept, settings: Partial<Settings["solve"]> = {}) => ({
  settings: { ...initialOf("solve"), ...settings },
  file,
});

/** The words that a shell makes of a line, without the command's own name. */
function wordsOf(line: string) {
  const words = line.match(/(?:'[^']*'|\\.|[^\s'\\])+/g)!.slice(1);
  return words.map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
}

function hostWith(inputs: Product[]) {
  const files: Record<string, Uint8Array> = {};
  for (const input of inputs) files[input.name] = bytesOf(input);
  return new MemoryHost({ files });
}

/** Runs the commands beside the files that they read, and gives the files that are then there. */
async function filesAfter({ lines, inputs }: Commands) {
  const host = hostWith(inputs);
  for (const line of lines) {
    const { status, err } = await maze(wordsOf(line), host);
    assertEquals(status, 0, `${line}\n${err}`);
  }
  return host.disk;
}

async function assertSameBytes(commands: Commands, products: Product[]) {
  const files = await filesAfter(commands);
  for (const product of products) {
    const isSame = String(files.get(product.name)) === String(bytesOf(product));
    assert(isSame, `${product.name} is not what this gives:\n${commands.lines.join("\n")}`);
  }
}

const PAINTING = packed(Array.from({ length: 12 }, (_, y) => "#".repeat(y + 1).padEnd(12, ".")));

const MADE: Record<string, Partial<Settings["make"]>> = {
  "a shape with icons": { title: "Bo's $5 maze", caption: "-Go" },
  "an answer": { shape: "star", answer: true, markers: "dots" },
  "a word": { shape: "word", word: "HI", grid: "square", startIcon: "", goalIcon: "" },
  "a painting": { shape: "painted", painting: PAINTING, grid: "triangle" },
  "a box with loops": { shape: "box", across: 6, loops: 50, algorithm: "prim", start: "left" },
};

for (const [what, settings] of Object.entries(MADE)) {
  realTest(
    `puzzleFile saves ${what} as the shown commands do, and as puzzle shows it`,
    async () => {
      const input = making(settings);
      const { svg, commands } = await JOBS.puzzle(input, await context());
      const products = [];
      for (const format of ["svg", "pdf", "png"] as const) {
        products.push(await JOBS.puzzleFile({ ...input, format }, await context()));
      }
      assertEquals(new TextDecoder().decode(products[0].buffer), svg);
      await assertSameBytes(commands, products);
    },
  );
}

realTest("puzzle takes every setting: each one changes the drawing", async () => {
  const changes: Partial<Settings["make"]>[] = [
    {},
    { shape: "star" },
    { grid: "square" },
    { rooms: 200 },
    { across: 25 },
    { seed: 8 },
    { start: "left" },
    { goal: "right" },
    { startIcon: "cat" },
    { goalIcon: "cat" },
    { startIcon: "", goalIcon: "" },
    { startIcon: "", goalIcon: "", markers: "dots" },
    { title: "Up" },
    { caption: "Up" },
    { algorithm: "prim" },
    { loops: 100 },
    { answer: true },
  ];
  const drawings = new Set<string>();
  for (const change of changes) {
    const { svg } = await JOBS.puzzle(making(change), await context());
    assert(!drawings.has(svg), `${JSON.stringify(change)} changed nothing`);
    drawings.add(svg);
  }
});

realTest("puzzle counts the rooms and the moves that inspect does", async () => {
  const { rooms, moves, commands } = await JOBS.puzzle(making({}), await context());
  const stdin = (await filesAfter(commands)).get("maze.png");
  const inspected = (await maze("inspect - --json", { stdin })).json();
  assertEquals([rooms, moves], [inspected.rooms, inspected.shortest]);
});

realTest(
  "puzzleFile puts a PDF on the chosen paper, which for a word lies on its side",
  async () => {
    const sizesOf = async (settings: Partial<Settings["make"]>) => {
      const file = await JOBS.puzzleFile({ ...making(settings), format: "pdf" }, await context());
      return pageSizesOf(bytesOf(file));
    };
    for (const page of PAPERS) {
      assertEquals(await sizesOf({ page }), [POINTS[page]]);
      assertEquals(await sizesOf({ page, shape: "word", word: "I" }), [POINTS[page].toReversed()]);
    }
  },
);

const pdfOf = async (input: ReturnType<typeof printing>, part: number) =>
  await JOBS.pdf({ ...input, part }, await context());

const pageOf = async (input: ReturnType<typeof printing>, part: number, number: number) =>
  await JOBS.page({ ...input, part, number }, await context());

const PRINTED = {
  "worksheets": printing({ title: "For {name}", theme: "space" }, "Ada\nBo O'Hara\n"),
  "like worksheets": printing({ same: true, level: "kids", grids: "hex", shapes: "star" }),
  "names as mazes": printing({ spelled: true }, "Al\nBo"),
  "a book": printing({
    kind: "book",
    upTo: "5",
    author: "Bo",
    perPage: "2",
    paper: "cream",
  }),
};

for (const [what, input] of Object.entries(PRINTED)) {
  realTest(`pdf saves ${what} as the shown command does`, async () => {
    const { commands } = await pageOf(input, 0, 1);
    await assertSameBytes(commands, [await pdfOf(input, 0), await pdfOf(input, 1)]);
  });
}

realTest("pdf puts sheets, keys and a book on the chosen paper", async () => {
  for (const page of PAPERS) {
    for (const [kind, part] of [["worksheets", 0], ["worksheets", 1], ["book", 0]] as const) {
      const pdf = await pdfOf(printing({ kind, page, count: 1 }), part);
      assertEquals(pageSizesOf(bytesOf(pdf))[0], POINTS[page]);
    }
  }
});

realTest("page takes every setting: each one reaches the command as its flag", async () => {
  const book = printing({
    kind: "book",
    level: "8",
    upTo: "9",
    theme: "food",
    grids: "hex,square",
    shapes: "star",
    title: "T",
    author: "A",
    copyright: "C",
    perPage: "2",
    keysPerPage: "9",
    paper: "cream",
    page: "a4",
  });
  const flagsOf = async (input: typeof book) =>
    (await pageOf(input, 0, 1)).commands.lines[0].split(" --").slice(1).sort().join("; ");
  assertEquals(
    await flagsOf(book),
    "age 8..9; author A; copyright C; count 3; cover cover.pdf; grid hex,square; " +
      "keys-per-page 9; output book.pdf; page a4; paper cream; per-page 2; seed 7; " +
      "shape star; theme food; title T",
  );
  assertEquals(
    await flagsOf(printing({ same: true, level: "kids", page: "a4" })),
    "count 3; difficulty kids; keys answers.pdf; output worksheets.pdf; page a4; same; seed 7; " +
      "theme animals",
  );
});

realTest("page leafs through the pupils' sheets, and stops at the last", async () => {
  const input = printing({}, "Ada\nBo");
  const sheets = await textsOfPdf(bytesOf(await pdfOf(input, 0)));
  for (const [wanted, number, name] of [[1, 1, "Ada"], [2, 2, "Bo"], [9, 2, "Bo"]] as const) {
    const view = await pageOf(input, 0, wanted);
    assertEquals([view.number, view.pages, view.summary], [number, 2, "2 sheets"]);
    assertStringIncludes(view.svg, `>${name}<`);
    assertStringIncludes(sheets[number - 1], name);
  }
});

realTest("pdf reports progress that never falls", async () => {
  const shares: number[] = [];
  const input = { ...printing({ kind: "book", seed: 99 }), part: 0 };
  await JOBS.pdf(input, await context((share) => shares.push(share)));
  assertEquals(shares, shares.toSorted((one, other) => one - other));
  assert(shares[0] >= 0 && shares[0] < 0.5 && shares.at(-1)! > 0.5 && shares.at(-1)! <= 1);
});

realTest("a word or names that are missing are asked for", async () => {
  const wordless = making({ shape: "word", word: " " });
  await assertRejects(async () => JOBS.puzzle(wordless, await context()), Error, "no word");
  await assertRejects(() => pageOf(printing({ spelled: true }), 0, 1), Error, "no names");
});

Deno.test("classList gives a table's names, and names a file that is no text", async () => {
  const { text } = await JOBS.classList({ file: kept("a.csv", "Year,Name\n2,Ada\n2,Bo\n") });
  assertEquals(text, "Ada\nBo");
  const file = kept("a.xlsx", "PK\0\0");
  await assertRejects(() => JOBS.classList({ file }), Error, "Cannot read a.xlsx");
});

/** Depth-first search would take the long way, by the east. */
const LOOP = ["#######", "#S    #", "# ### #", "#  G  #", "#######"];

Deno.test("check takes a maze, and refuses what is none by its name", async () => {
  await JOBS.check(solving(kept("a.txt", textOf(LOOP))));
  const refused = () => JOBS.check(solving(kept("b.txt", "5 3\n#S G#\n#?  #\n#####\n")));
  await assertRejects(refused, MazeFormatError, "Cannot solve b.txt: line 3");
  const pdf = kept("c.pdf", "%PDF-1.4\n", "application/pdf");
  await assertRejects(() => JOBS.check(solving(pdf)), Error, "does not read PDFs");
});

Deno.test("solution finds a shortest way, and places its ends from the top left", async () => {
  const { verdict, detail, start, goal } = await JOBS.solution(solving(kept("a", textOf(LOOP))));
  assertEquals([verdict, detail], ["solved", "4 moves"]);
  assertEquals([start, goal], [{ x: 1.5, y: 1.5 }, { x: 3.5, y: 3.5 }]);
});

Deno.test("solution tells no way from not knowing the ends", async () => {
  const verdictOf = async (rows: string[]) =>
    (await JOBS.solution(solving(kept("a.txt", textOf(rows))))).verdict;
  assertEquals(await verdictOf(["#####", "#S#G#", "#####"]), "no way");
  assertEquals(await verdictOf(["#####", "#S  #", "#####"]), "unsure");
});

Deno.test("answerFile takes the ends, the legend and the prices, as the shown commands do", async () => {
  const cases: [string[], Partial<Settings["solve"]>, string][] = [
    [LOOP, {}, "4 moves"],
    [LOOP, { from: "5.5,1.5", to: "5.5,3.5" }, "2 moves"],
    [LOOP.map((row) => row.replaceAll("#", "?")), { legend: "wall=?" }, "4 moves"],
    [LOOP.with(2, "#~### #"), { costs: "~=9" }, "8 moves"],
  ];
  for (const [rows, settings, moves] of cases) {
    const input = solving(kept("-my maze.txt", textOf(rows)), settings);
    const { detail, commands } = await JOBS.solution(input);
    assertEquals(detail, moves);
    const inputs = commands.inputs.map((file) => ({ ...file, name: `./${file.name}` }));
    await assertSameBytes({ ...commands, inputs }, [
      await JOBS.answerFile({ ...input, format: "png" }),
      await JOBS.answerFile({ ...input, format: "text" }),
    ]);
  }
});

Deno.test("answerFile solves a puzzle, and traces a drawing, as the shown command does", async () => {
  const picture = photographed(sketch({ rooms: 6, pitch: 24, thickness: 3 }).picture, 0.1);
  const files = {
    puzzle: kept("a.json", (await maze("generate 5 --grid hex --seed 1")).out),
    picture: kept("a.png", await encodePixels(picture), "image/png"),
  };
  for (const [expected, file] of Object.entries(files)) {
    const { kind, verdict, commands } = await JOBS.solution(solving(file));
    assertEquals([kind, verdict], [expected, "solved"]);
    await assertSameBytes(commands, [await JOBS.answerFile({ ...solving(file), format: "png" })]);
  }
});

realTest("example gives a new drawing each time, which can be traced", async () => {
  const svg = await JOBS.example();
  assert(svg !== await JOBS.example());
  const { solved, endsBy } = await tracePicture(new TextEncoder().encode(svg));
  assertEquals([solved, endsBy], [true, "centre"], svg);
});

/** Straight through the water costs 11. Round it, over the sand, costs 6. */
const FIELD = ["S~~G", " ^  "];

Deno.test("compare charges each solver for its route, and says what it ignored", async () => {
  const solvers = ["bfs", "dijkstra"] as const;
  const { runs } = await JOBS.compare({ rows: FIELD, solvers: [...solvers], diagonal: false });
  assertEquals(runs.map(({ name, cost, ignored }) => [name, cost, ignored]), [
    ["bfs", 11, ["prices"]],
    ["dijkstra", 6, []],
  ]);
});

Deno.test("compare's commands find the same routes with the same work", async () => {
  const { runs, commands } = await JOBS.compare({
    rows: FIELD,
    solvers: ["recursive", "bfs", "astar"],
    diagonal: true,
  });
  assertEquals(runs.map(({ ignored }) => ignored), [["prices", "diagonals"], ["prices"], []]);
  for (const [at, run] of runs.entries()) {
    const words = wordsOf(`${commands.lines[at]} --json --path --origin top-left`);
    const { visited, path } = (await maze(words, hostWith(commands.inputs))).json();
    assertEquals([visited, path], [run.visited, run.path.map(({ x, y }) => [x, y])]);
  }
});

Deno.test("an end on water or sand keeps its price, in the table and in the command", async () => {
  const ends = { start: { x: 0, y: 0 }, goal: { x: 3, y: 0 } };
  const { runs, commands } = await JOBS.compare({
    rows: ["^  ~", "    "],
    ends,
    solvers: ["astar", "bfs"],
  });
  assertEquals(runs.map(({ cost }) => cost), [7, 7]);
  const answerOf = async (line: string) =>
    (await maze(wordsOf(`${line} --json`), hostWith(commands.inputs))).json();
  assertEquals((await answerOf(commands.lines[0])).cost, 7);
  assertEquals((await answerOf(commands.lines[1])).moves, 3);
});

Deno.test("race gives the page that its command writes", async () => {
  const races = [
    await JOBS.race({ rows: ["S  G"], solvers: ["tremaux", "bfs"] }),
    await JOBS.race({ rows: FIELD, solvers: ["dijkstra", "astar"], diagonal: true }),
    await JOBS.race({ rows: ["S  ~", "    "], ends: { goal: { x: 3, y: 0 } }, solvers: ["astar"] }),
    await JOBS.race({ size: 9, seed: 7, makers: ["prim", "wilson"] }),
  ];
  for (const { page, commands } of races) {
    await assertSameBytes(commands, [product("race.html", [page])]);
  }
});

realTest("course is the maze from Make, with nothing outside its walls", async () => {
  const bare = await JOBS.puzzle(making({}), await context());
  const made = making({ answer: true, title: "Up" });
  const { svg, course, commands } = await JOBS.course({ made }, await context());
  assertEquals([course.spots.length, new CourseWalk(course).fewest], [bare.rooms, bare.moves]);
  assert(svg.length < bare.svg.length && !svg.includes(">Up<"));
  await assertSameBytes(commands, [product("maze.svg", [bare.svg])]);
});

Deno.test("course walks a text maze of up to 301 cells a side that has a way through", async () => {
  const fontless = { font: new Uint8Array(), onProgress: () => {} };
  const gameOf = (text: string) => JOBS.course({ opened: solving(kept("a.txt", text)) }, fontless);
  const { spots, start, goals } = (await gameOf(textOf(LOOP))).course;
  assertEquals([spots.length, spots[start], spots[goals[0]]], [12, { x: 1, y: 1 }, { x: 3, y: 3 }]);

  const strip = (width: number) => String(generate({ width, height: 5, seed: 1 }));
  await gameOf(strip(301));
  await assertRejects(() => gameOf(strip(302)), Error, "at most 301 squares");
  await assertRejects(() => gameOf(textOf(["S#G"])), Error, "no way through");
});
