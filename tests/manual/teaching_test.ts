/** What docs/teaching.md promises about meaning. */
import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { generatePuzzle } from "mazekit";
import { partsOf } from "../../core/api/puzzle.ts";
import { MILLIMETRE } from "../../core/draw/page.ts";
import { puzzleSubject } from "../../core/draw/puzzle_subject.ts";
import { textOf } from "../support/mazes.ts";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { realTest } from "../support/process.ts";
import { colourAt, isNear, patchOf, textsOfPdf, viewPdf } from "../support/viewers.ts";

const PUPILS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
const files = { "class.txt": PUPILS.join("\n") };
const SHEETS = "worksheets -o sheets.pdf --names class.txt --age 4 --seed 1";

realTest("every key bears its own sheet's number and pupil, on the later pages too", async () => {
  const { host, out } = await maze(`${SHEETS} --keys keys.pdf --json`, { files });
  const sheets = await textsOfPdf(host.disk.get("sheets.pdf")!);
  const keys = await textsOfPdf(host.disk.get("keys.pdf")!);
  const headings = keys.flatMap((text, at) =>
    [...text.matchAll(/Answer (\d+)\s+(\w+)/g)].map(([, number, name]) => ({
      number: Number(number),
      name,
      keyPage: at + 1,
    }))
  );
  assertEquals(headings.map(({ number, name }) => `${number} ${name}`), [
    ...PUPILS.map((name, at) => `${at + 1} ${name}`),
  ]);
  const listed = out.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals(listed.map(({ number, name, keyPage }) => ({ number, name, keyPage })), headings);
  for (const { number, name } of headings) {
    const words = sheets[number - 1].split(/\s+/);
    assert(words.includes(name) && words.includes(String(number)), words.join(" "));
  }
});

realTest("{name} and {n} are each sheet's own, in its title and its caption", async () => {
  const { host } = await maze(`${SHEETS} --title {name}/{n} --caption {n}+{name}`, { files });
  const sheets = await textsOfPdf(host.disk.get("sheets.pdf")!);
  assertEquals(sheets.length, PUPILS.length);
  for (const [at, name] of PUPILS.entries()) {
    assertStringIncludes(sheets[at], `${name}/${at + 1}`);
    assertStringIncludes(sheets[at], `${at + 1}+${name}`);
  }
  assertEquals([...host.disk.keys()], ["class.txt", "sheets.pdf"]);
});

realTest(
  "--text {name} spells each pupil's own name, on a sheet that lies on its side",
  async () => {
    const { file, out } = await maze(`${SHEETS} --text {name} --page letter --json`, {
      files: { "class.txt": "Ada\nBo\n" },
    });
    const words = out.trim().split("\n").map((line) => JSON.parse(line).text.toUpperCase());
    assertEquals(words, ["ADA", "BO"]);
    assertStringIncludes(file("sheets.pdf"), "/MediaBox [ 0 0 792 612 ]");
  },
);

Deno.test("the number in an answer's name may have leading zeros, and other numbers beside it", async () => {
  const mazes = { "maze3.txt": "S  G", "maze07.txt": "S G", "maze2026.txt": "S   G" };
  for (const name of ["3b-ada-7.txt", "2026-3-007.txt", "class3/ada7.txt", "ada-7.mp3"]) {
    const files = { ...mazes, [name]: "SPG" };
    const { out } = await maze(`inspect ${name} --against maze{n}.txt --csv`, { files });
    assertEquals(out.split("\n")[1], `${name},true,2,2,`);
  }
});

async function marked(original: string[], answer: string[], flags = "") {
  const files = { "maze.txt": textOf(original), "answer.txt": textOf(answer) };
  const { status, json } = await maze(`inspect answer.txt --against maze.txt --json${flags}`, {
    files,
  });
  return { status, shortest: json().shortest, ...json().marked };
}

const ORIGINAL = ["S G ", " #  ", "    "];

Deno.test("a valid path need not be the shortest, and visited marks are ignored", async () => {
  assertEquals(await marked(ORIGINAL, ["S.G.", "P#P.", "PPP "]), {
    status: 0,
    shortest: 2,
    valid: true,
    moves: 6,
    reason: null,
  });
});

Deno.test("an answer must keep the original's size, walls and markers, and have no stray P", async () => {
  const wrong = {
    "a wall is gone": ["SPG ", "    ", "    "],
    "a wall is added": ["SPG ", " #  ", "   #"],
    "the goal has moved": ["SG  ", " #  ", "    "],
    "the start has moved": [" SG ", " #  ", "    "],
    "a row is missing": ["SPG ", " #  "],
    "a P is off the walk": ["SPG ", " #  ", "   P"],
  };
  for (const [fault, answer] of Object.entries(wrong)) {
    const { status, valid } = await marked(ORIGINAL, answer);
    assertEquals([status, valid], [1, false], fault);
  }
});

Deno.test("--start and --goal bind an answer whose original has no markers", async () => {
  const flags = " --start 0,0 --goal 3,0";
  assertEquals((await marked(["    "], ["SPPG"], flags)).valid, true);
  assert((await marked(["    "], ["SPG "], flags)).valid !== true);
});

Deno.test("a replay races recursive beside bfs, and with prices dijkstra beside astar", async () => {
  const files = { "a.txt": textOf(["S G"]), "b.txt": textOf(["S~G"]) };
  const pageOf = async (words: string) =>
    (await maze(`replay ${words} -o a.html`, { files })).file("a.html");
  assert(await pageOf("a.txt") === await pageOf("a.txt -a recursive,bfs"));
  assert(await pageOf("a.txt") !== await pageOf("a.txt -a bfs,recursive"));
  assert(await pageOf("b.txt --costs ~=2") === await pageOf("b.txt --costs ~=2 -a dijkstra,astar"));
});

Deno.test("a replay's page shows the code of findGoal only beside recursive", async () => {
  const files = { "a.txt": textOf(["S G"]) };
  const hasCode = async (solvers: string) =>
    (await maze(`replay a.txt -a ${solvers} -o a.html`, { files })).file("a.html")
      .includes("function findGoal");
  assertEquals([await hasCode("bfs,recursive"), await hasCode("bfs,iterative")], [true, false]);
});

Deno.test("the longest run of an animation takes ten seconds", async () => {
  const host = new MemoryHost({ files: { "a.txt": `S${" ".repeat(400)}G` }, terminal: true });
  host.stdin.read = () => new Promise(() => {});
  await maze("solve a.txt --animate", host);
  assertAlmostEquals(host.slept, 10_000, 1000);
});

realTest("there are at most 1,000 sheets", async () => {
  const { status, err } = await maze("worksheets -o a.pdf --count 1001");
  assertEquals([status, /1,?000/.test(err)], [2, true]);
});

async function spelled(list: string, flags: string) {
  const command = `worksheets -o sheets.pdf --names class.txt --seed 1 --json ${flags}`;
  const { out, err, host } = await maze(command, { files: { "class.txt": list } });
  const lines = out.trim().split("\n").filter(Boolean).map((line) => JSON.parse(line));
  return { lines, texts: lines.map(({ text }) => text), err, host };
}

realTest("{first} is the column of first names, or a name's first word", async () => {
  const lists = {
    "Lovelace, Ada Augusta\nLi, Bo": ["Ada", "Bo"],
    "Ada Lovelace\nBo King, Jr.": ["Ada", "Bo"],
    "Last name,First name\nLovelace,Mary Ann\nLi,Bo": ["Mary Ann", "Bo"],
  };
  for (const [list, firsts] of Object.entries(lists)) {
    const { host } = await spelled(list, "--age 4 --title <{first}>");
    const sheets = await textsOfPdf(host.disk.get("sheets.pdf")!);
    assertEquals(sheets.map((text) => /<(.*)>/.exec(text)?.[1]), firsts);
  }
});

realTest("an unknown word in braces is refused, and nothing is written", async () => {
  for (const flag of ["--text", "--title", "--caption"]) {
    const { err, host } = await spelled("Ada", `${flag} {frist}`);
    assertStringIncludes(err, `${flag} has the unknown "{frist}": did you mean "{first}"?`);
    assertEquals([...host.disk.keys()], ["class.txt"]);
  }
});

realTest("a name too long for 6 mm gives way to the first name, then to its initial", async () => {
  const list = "Maximilian\nAda Wolfeschlegelsteinhausen\nWolfeschlegelsteinhausen";
  const { texts, err } = await spelled(list, "--age 6 --text {name}");
  assertEquals(texts, ["MAXI\nMILIAN", "ADA", "W"]);
  assertEquals(err.match(/sheet \d has "\w+"/g), ['sheet 2 has "ADA"', 'sheet 3 has "W"']);
  assertStringIncludes(err, "under 6 mm");
});

realTest(
  "an older child's letters are heavier, and a class with one word gets different mazes",
  async () => {
    const roomsAt = async (age: number) =>
      (await spelled("Lily", `--age ${age} --text {name}`)).lines[0].rooms;
    assert(await roomsAt(6) > 2 * await roomsAt(4));
    const { lines } = await spelled(PUPILS.join("\n"), "--age 4 --text LILY");
    assert(new Set(lines.map(({ difficulty }) => difficulty)).size > PUPILS.length / 2);
  },
);

realTest("under 7, a name's corridors are 6 mm wide on paper", async () => {
  const { lines, host } = await spelled(
    "Lucas\nOlivia\nTheodore\nAlexander",
    "--age 6 --text {name}",
  );
  const pages = await viewPdf(host.disk.get("sheets.pdf")!);
  for (const [at, { text, size, grid }] of lines.entries()) {
    const [width, height] = size.split("x").map(Number);
    const { graph } = partsOf(await generatePuzzle({ text, grid, width, height }));
    // The letters are the only long runs of their grey, and tell how large a room is.
    const xs: number[] = [];
    const isLetter = (x: number, y: number) =>
      isNear(colourAt(pages[at], x, y), [228, 228, 228], 1);
    patchOf(
      pages[at],
      (_, x, y) =>
        [0, 2, 4].every((down) => isLetter(x, y + down) && isLetter(x + 1, y + down)) &&
        xs.push(x) > 0,
    );
    xs.sort((a, b) => a - b);
    const room = (xs.at(-1)! - xs[0] + 4) / width;
    const { corridor, wall } = puzzleSubject(graph);
    assert(text.length > 1 && room * (corridor! - wall) >= 5.9 * MILLIMETRE, `${text}: ${room}`);
  }
});
