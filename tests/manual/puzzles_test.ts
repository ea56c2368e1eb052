/** What docs/puzzles.md promises about meaning. */
import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { generatePuzzle, inspect, type PuzzleJson, type PuzzleOptions } from "mazekit";
import { asCode } from "../../core/messages/spelling.ts";
import { planBook } from "../../core/print/plan_book.ts";
import { mazeFrom } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";
import { realTest } from "../support/process.ts";
import { pageSizesOf, textsOfPdf, viewPng } from "../support/viewers.ts";

const jsonOf = async (options: PuzzleOptions): Promise<PuzzleJson> =>
  (await generatePuzzle({ seed: 1, ...options })).toJSON();

Deno.test("difficulty is (moves + 2 × decisions + 2 × Σ √depth) / 10", () => {
  // Two wrong turns leave the same place, 1 and 4 deep, and one of depth 1 leaves another.
  const rows = ["# ### ", "S     ", "# ###G", "# ####", "# ####", "# ####"];
  const { shortest, turns, decisions, difficulty } = inspect(mazeFrom(rows));
  assertEquals([shortest, turns, decisions], [6, 1, 2]);
  assertEquals(difficulty, (6 + 2 * 2 + 2 * (1 + 2 + 1)) / 10);
});

Deno.test("a puzzle's size counts rooms across, then down, and its rooms lie about 1 apart", async () => {
  const { size, rooms, passages } = await jsonOf({ grid: "square", width: 5, height: 3 });
  assertEquals([size, rooms.length, rooms[0], rooms.at(-1)], [[5, 3], 15, [0.5, 0.5], [4.5, 2.5]]);
  for (const [one, other] of passages) {
    assertEquals(Math.hypot(rooms[one][0] - rooms[other][0], rooms[one][1] - rooms[other][1]), 1);
  }
});

Deno.test("an end's place is named, or given in percent, from the top left", async () => {
  const places = {
    "top": [2.5, 0.5],
    "bottom": [2.5, 4.5],
    "left": [0.5, 2.5],
    "right": [4.5, 2.5],
    "top-right": [4.5, 0.5],
    "bottom-left": [0.5, 4.5],
    "centre": [2.5, 2.5],
    "70%,30%": [3.5, 1.5],
  };
  for (const [goal, centre] of Object.entries(places)) {
    const puzzle = await jsonOf({ width: 5, height: 5, start: "top-left", goal });
    assertEquals([puzzle.rooms[puzzle.start], puzzle.rooms[puzzle.goal]], [[0.5, 0.5], centre]);
  }
});

Deno.test("a whole polar maze runs from its rim to its centre", async () => {
  const { rooms, start, goal } = await jsonOf({ grid: "polar", width: 5 });
  const radii = rooms.map(([x, y]) => Math.hypot(x - rooms[goal][0], y - rooms[goal][1]));
  const rim = radii.filter((radius) => Math.abs(radius - radii[start]) < 0.05);
  assertAlmostEquals(Math.max(...radii), radii[start], 0.05);
  assert(rim.length > 12, "the goal is as far from all the rooms of the rim");
});

Deno.test("a text mask has rooms wherever it has no blank, dot, dash, underscore or 0", async () => {
  for (const blank of " .-_0") {
    const mask = ["#x1#", "#x1#", "##  ", "##  "].join("\n").replaceAll(" ", blank);
    const { rooms } = await jsonOf({ width: 4, height: 4, mask });
    assertEquals([rooms.length, rooms.some(([x, y]) => x > 2 && y > 2)], [12, false], blank);
  }
});

realTest("--page gives a PDF the size that it names, and letter by default", async () => {
  const points = {
    "": [612, 792],
    " --page a4": [595, 842],
    " --page a5": [420, 595],
    " --page 6x9in": [432, 648],
    " --page 210x148mm": [595, 420],
  };
  for (const [flag, size] of Object.entries(points)) {
    const { host } = await maze(`generate 4 --grid hex --seed 1 -o a.pdf${flag}`);
    assertEquals(pageSizesOf(host.disk.get("a.pdf")!), [size]);
  }
});

Deno.test("a PNG of a page has 200 pixels to an inch", async () => {
  const { host } = await maze("generate 4 --grid hex --seed 1 --page 4x5in -o a.png");
  const { width, height } = viewPng(host.disk.get("a.png")!);
  assertEquals([width, height], [800, 1000]);
});

Deno.test("--mono draws an answer key in black and grey only", async () => {
  const stdin = (await maze("generate 4 --grid hex --seed 1")).out;
  const coloursWith = async (flag: string) => {
    const { file } = await maze(`solve - --markers dots -o a.svg${flag}`, { stdin });
    return file("a.svg").match(/#\w{6}/g)!.filter((colour) => !/#(..)\1\1/.test(colour));
  };
  assert((await coloursWith("")).length > 0);
  assertEquals(await coloursWith(" --mono"), []);
});

realTest("a caption is a smaller line below the title", async () => {
  const { file } = await maze("generate 4 --grid hex --seed 1 --title Up --caption Low -o a.svg");
  const lineOf = (text: string) => {
    const pattern = String.raw`(\S+)\) scale\(1\)">\n<text [^>]*scale\((\S+)\)"[^>]*>${text}<`;
    const [, y, size] = new RegExp(pattern).exec(file("a.svg"))!;
    return { y: Number(y), size: Number(size) };
  };
  assert(lineOf("Low").y > lineOf("Up").y);
  assert(lineOf("Low").size < lineOf("Up").size);
});

realTest("each level and each age has about the rooms that the tables give", async () => {
  const levels = { kids: 60, easy: 170, medium: 400, hard: 850, expert: 1600 };
  const byAge = [12, 22, 40, 65, 105, 170, 270, 400, 600, 850, 1200, 1600, 1600];
  const cases = [
    ...Object.entries(levels).map(([difficulty, rooms]) => ({ level: { difficulty }, rooms })),
    ...byAge.map((rooms, at) => ({ level: { age: 3 + at }, rooms })),
  ];
  for (const { level, rooms } of cases) {
    const options = { ...level, count: 5, grid: "square", seed: 1 } as const;
    const { puzzles } = await planBook(options, { spell: asCode });
    const middle = puzzles.map((puzzle) => puzzle.rooms).sort((a, b) => a - b)[2];
    // A shape of few rooms can only grow by a whole ring of them.
    assertAlmostEquals(middle, rooms, Math.max(12, 0.15 * rooms));
  }
});

realTest("a book's --json names the pages that hold each puzzle and its key", async () => {
  const { host, out } = await maze(
    "book -o a.pdf --count 9 --age 3 --per-page 2 --keys-per-page 6 --copyright Mine --seed 1 --json",
  );
  const pages = await textsOfPdf(host.disk.get("a.pdf")!);
  const puzzles = out.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals(puzzles.map(({ page }) => page), [3, 3, 4, 4, 5, 5, 6, 6, 7]);
  for (const { number, page, keyPage } of puzzles) {
    assertStringIncludes(pages[page - 1], `Maze ${number}`);
    assertStringIncludes(pages[keyPage - 1], `Answer ${number}`);
  }
  assertEquals(puzzles.filter(({ keyPage }) => keyPage === puzzles[0].keyPage).length, 6);
  assertStringIncludes(pages[1], "Fluent Emoji");
});

realTest("generate makes each of a book's puzzles again from its --json", async () => {
  const { out } = await maze("book -o a.pdf --count 6 --age 6..9 --seed 3 --json");
  for (const line of out.trim().split("\n")) {
    const puzzle = JSON.parse(line);
    const flags = ["grid", "shape", "seed", "algorithm", "start", "goal"]
      .filter((name) => puzzle[name] !== null && puzzle[name] !== undefined)
      .flatMap((name) => [`--${name}`, String(puzzle[name])]);
    const stdin = (await maze(["generate", puzzle.size, ...flags, "--format", "json"])).out;
    const { rooms, shortest, difficulty } = (await maze("inspect - --json", { stdin })).json();
    assertEquals([rooms, shortest, difficulty], [puzzle.rooms, puzzle.moves, puzzle.difficulty]);
  }
});

realTest("a cover's spine grows by its paper's thickness for each page", async () => {
  for (const [paper, inches] of Object.entries({ white: 0.002252, cream: 0.0025 })) {
    const options = { count: 30, age: 3, page: "6x9in", seed: 1, paper: paper as "white" };
    const { interior, cover } = await planBook(options, { spell: asCode });
    const points = Number(/width="([\d.]+)pt"/.exec(cover.svg(1))![1]);
    assertAlmostEquals(points, 72 * (2 * 6.125 + inches * interior.pages), 0.02);
  }
});

Deno.test("openings are the middles of the start's open side, then of the goal's", async () => {
  const { openings } = await jsonOf({ width: 5, height: 3, start: "left", goal: "bottom" });
  assertEquals(openings, [[0, 1.5], [2.5, 3]]);
});

realTest(
  "the markers are arrows for a puzzle and dots for a maze, unless others are asked for",
  async () => {
    for (const [subject, usual] of [["4 --grid hex", "arrows"], ["9x9", "dots"]]) {
      const drawn = async (flag: string) =>
        (await maze(`generate ${subject} --seed 1 --title A --format svg${flag}`)).out;
      const unasked = await drawn("");
      for (const markers of ["arrows", "labels", "dots", "none"]) {
        const asked = await drawn(` --markers ${markers}`);
        assertEquals([asked === unasked, />S(TART)?</.test(asked)], [
          markers === usual,
          markers === "labels",
        ]);
      }
    }
  },
);

Deno.test("--line-width is in points on a page, and else in pixels", async () => {
  for (const page of ["", " --page a5"]) {
    const { out } = await maze(`generate 4 --grid hex --seed 1 --line-width 3 --format svg${page}`);
    const [, scale, width] = /scale\((\S+)\)">[^]*?stroke-width="(\S+)"/.exec(out)!;
    assertAlmostEquals(Number(scale) * Number(width), 3, 0.1);
  }
});

Deno.test("a puzzle refuses the flags for ends, solvers and prices", async () => {
  const stdin = (await maze("generate 4 --grid hex --seed 1")).out;
  for (const flags of ["--start 1,1", "--goal 1,1", "-a bfs", "--diagonal", "--costs digits"]) {
    assertEquals((await maze(`solve - ${flags}`, { stdin })).status, 2, flags);
  }
});

Deno.test("with --invert or --cell-size, a puzzle's PNG is read as any other picture", async () => {
  const stdin = (await maze("generate 4 --grid square --seed 1 -o a.png")).host.disk.get("a.png");
  const isPuzzle = async (flag: string) =>
    "rooms" in (await maze(`inspect - --json${flag}`, { stdin })).json();
  assertEquals(await Promise.all(["", " --invert", " --cell-size 4"].map(isPuzzle)), [
    true,
    false,
    false,
  ]);
});

realTest("a book's puzzles have captions up to the age of 10, and not after", async () => {
  for (const age of [10, 11]) {
    const { interior, puzzles } = await planBook({ age, count: 1, seed: 1 }, { spell: asCode });
    assertEquals(
      />(Help|Get|Take|Guide|Find|Fly|Drive|Bring) /.test(interior.svg(puzzles[0].page)),
      age === 10,
    );
  }
});
