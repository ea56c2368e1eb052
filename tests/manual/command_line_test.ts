/** What docs/command-line.md promises about meaning, on mazes small enough to work out by hand. */
import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { SMALL, textOf } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";
import { realTest } from "../support/process.ts";

const jsonOf = async (line: string, rows: string[]) =>
  (await maze(`${line} --json`, { stdin: textOf(rows) })).json();

const generated = async (words: string) =>
  (await maze(`generate ${words}`)).out.split("\n").slice(1, -1);

Deno.test("--shortest chooses bfs, --diagonal astar, and --costs dijkstra", async () => {
  const chosen = { "--shortest": "bfs", "--diagonal": "astar", "--costs ~=2": "dijkstra" };
  for (const [flag, algorithm] of Object.entries(chosen)) {
    assertEquals((await jsonOf(`solve - ${flag}`, ["S G"])).algorithm, algorithm);
  }
});

Deno.test("the wall follower keeps its right hand on the wall", async () => {
  const ring = ["#######", "###S###", "### ###", "#     #", "# ### #", "#  G  #", "#######"];
  const { path } = await jsonOf("solve - -a wall-follower --path", ring);
  // It comes south to the ring, so its right hand is in the west.
  assertEquals(path.slice(2, 4), [[3, 3], [2, 3]]);
});

Deno.test("a wall follower that is back where it began gives up, and exits 1", async () => {
  const island = ["S    ", "     ", "  G  ", "     ", "     "];
  const { status, json } = await maze("solve - -a wall-follower --json", { stdin: textOf(island) });
  assertEquals([status, json().solved, json().gaveUp], [1, false, true]);
});

Deno.test("only the walkers and the filler report steps", async () => {
  const withSteps = ["wall-follower", "tremaux", "dead-end-filling"];
  for (const algorithm of [...withSteps, "iterative", "bfs", "astar", "jps"]) {
    const answer = await jsonOf(`solve - -a ${algorithm}`, SMALL);
    assertEquals("steps" in answer, withSteps.includes(algorithm), algorithm);
  }
});

Deno.test("with several goals, the goal that is reported is the first that was reached", async () => {
  const rows = ["G S   G"];
  assertEquals((await jsonOf("solve -", rows)).goal, [6, 0]);
  assertEquals((await jsonOf("solve - --shortest", rows)).goal, [0, 0]);
});

Deno.test("a diagonal step needs both cells beside it open", async () => {
  assertEquals((await jsonOf("solve - --diagonal", ["S ", " G"])).moves, 1);
  assertEquals((await jsonOf("solve - --diagonal", ["S#", " G"])).moves, 2);
  assertEquals((await jsonOf("solve - --diagonal", ["S ", "#G"])).moves, 2);
  assertEquals((await jsonOf("solve - --diagonal", ["S#", "#G"])).solved, false);
});

Deno.test("--costs digits goes from the top left to the bottom right, and pays on entering", async () => {
  const stdin = "919\n929\n939\n";
  const { start, goal, cost } = (await maze("solve - --costs digits --json", { stdin })).json();
  assertEquals([start, goal, cost], [[0, 2], [2, 0], 1 + 2 + 3 + 9]);
});

Deno.test("a diagonal step costs √2 times the price of the cell that it enters", async () => {
  const { json } = await maze("solve - --costs digits --diagonal --json", {
    stdin: "799\n929\n993\n",
  });
  assertAlmostEquals(json().cost, (2 + 3) * Math.SQRT2, 1e-6);
});

Deno.test("--nearest never squeezes between two walls", async () => {
  const rows = ["S #  ", "  #  ", "## # ", "   #G"];
  for (const flags of ["--nearest", "--nearest --diagonal"]) {
    assertEquals((await jsonOf(`solve - ${flags}`, rows)).nearest.at, [1, 2]);
  }
});

Deno.test("--nearest measures in a straight line, not along the rows and columns", async () => {
  // From the goal, (2, 2) is 2.83 away, or four cells; (3, 0) is 3 away either way.
  const rows = ["##  S", "### #", "G## #"];
  assertEquals((await jsonOf("solve - --nearest", rows)).nearest, { at: [2, 2], moves: 2 });
});

Deno.test("gaps in the top and bottom rows are the ends, at their middles, whatever the sides have", async () => {
  const rows = ["#####   #", "#       #", "         ", "#       #", "#   #####"];
  const { start, goal } = await jsonOf("solve -", rows);
  assertEquals([start, goal], [[6, 4], [2, 0]]);
});

Deno.test("of two gaps in the sides, the first in reading order is the start", async () => {
  const { start, goal } = await jsonOf("solve -", ["#####", "#    ", "# # #", "    #", "#####"]);
  assertEquals([start, goal], [[4, 3], [0, 1]]);
});

Deno.test("a scenario's points count from the top left, and its length must be right to 0.01", async () => {
  const files = { "a.map": "type octile\nheight 2\nwidth 3\nmap\n...\n.@@\n" };
  for (const [length, status] of [[3, 0], [3.009, 0], [2.991, 0], [3.02, 1], [2.98, 1]]) {
    const stdin = `version 1\n0 a.map 3 2 0 1 2 0 ${length}\n`;
    assertEquals((await maze("solve a.map --scenarios -", { files, stdin })).status, status);
  }
});

Deno.test("--scenarios lists the first ten rows that differ, on stderr beside --json", async () => {
  const files = { "a.map": "type octile\nheight 1\nwidth 3\nmap\n...\n" };
  const stdin = `version 1\n${"0 a.map 3 1 0 0 2 0 7\n".repeat(12)}`;
  const { err, json } = await maze("solve a.map --scenarios - --json", { files, stdin });
  assertEquals(json().mismatches, 12);
  assertEquals(err.match(/(?<=line )\d+/g)?.map(Number), [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

Deno.test("an even side gets its double wall at the top or the right", async () => {
  assertEquals(await generated("6x4 --seed 1"), ["######", "######", "#S G##", "######"]);
});

Deno.test("binary-tree is open along the top and the right, and sidewinder along the top", async () => {
  for (const seed of [1, 2, 3]) {
    const tree = await generated(`21x21 -a binary-tree --seed ${seed}`);
    const winder = await generated(`21x21 -a sidewinder --seed ${seed}`);
    const rightColumn = tree.map((row) => row.at(-2)).join("");
    for (const line of [tree[1], rightColumn, winder[1]]) assert(/^#[ G]+#$/.test(line), line);
  }
});

Deno.test("each line of a .jsonl has a shortest path, even where there are loops", async () => {
  const { file } = await maze("generate 15x15 --braid 1 --seed 1 --count 5 -o a.jsonl");
  for (const stdin of file("a.jsonl").trim().split("\n")) {
    const { shortest } = (await maze("inspect - --json", { stdin })).json();
    assertEquals(JSON.parse(stdin).path.length - 1, shortest);
  }
});

Deno.test("a line of a .jsonl that cannot be read is answered by its number and an error", async () => {
  const good = (await maze("generate 5x3 --count 1 --seed 1 -o a.jsonl")).file("a.jsonl");
  const { out } = await maze("solve a.jsonl --json", { files: { "a.jsonl": `${good}{\n${good}` } });
  const [first, second, third] = out.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals([first.moves, third.moves], [2, 2]);
  assertEquals([Object.keys(second), second.line], [["line", "error"], 2]);
});

Deno.test("a maze is perfect only with one region and no loop", async () => {
  const perfectOf = async (rows: string[]) => (await jsonOf("inspect -", rows)).perfect;
  assertEquals(await perfectOf(["S G"]), true);
  assertEquals(await perfectOf(["S G# "]), false);
  assertEquals(await perfectOf(["S ", " G"]), false);
});

Deno.test("inspect --diagonal lets the shortest and the marked path step diagonally", async () => {
  const rows = ["S  ", " P ", "  G"];
  const straight = await jsonOf("inspect -", rows);
  const slanting = await jsonOf("inspect - --diagonal", rows);
  assertEquals([straight.shortest, straight.marked.valid], [4, false]);
  assertEquals([slanting.shortest, slanting.marked], [2, { valid: true, moves: 2, reason: null }]);
});

Deno.test("inspect counts moves, not prices", async () => {
  assertEquals((await jsonOf("inspect - --costs ~=9", ["S~G", "   "])).shortest, 2);
});

Deno.test("a note goes to stderr, and never into the maze on stdout", async () => {
  const { out, err } = await maze("convert - - --format matrix", { stdin: textOf(["SPG"]) });
  assertEquals(out, "S,0,G\n");
  assertStringIncludes(err, "Note:");
});

realTest("-o - gives stdout the bytes that a file would get, and nothing else", async () => {
  const setup = { files: { "a.txt": textOf(SMALL) }, samples: { "studio.html": "<p>Studio" } };
  const commands = {
    "studio -o": "html",
    "solve a.txt --format png -o": "png",
    "convert a.txt --format json": "json",
    "generate 9x9 --seed 1 -o": "txt",
    "book --count 1 --age 3 --seed 1 -o": "pdf",
    "worksheets --count 1 --age 3 --seed 1 -o": "pdf",
  };
  for (const [command, ending] of Object.entries(commands)) {
    const saved = await maze(`${command} b.${ending}`, setup);
    const piped = await maze(`${command} -`, setup);
    assert(piped.host.stdout.text === saved.file(`b.${ending}`), command);
    assertEquals([piped.status, piped.host.disk.size], [0, 1]);
  }
});

Deno.test("in a pipe, a maze of up to 120x70 is printed whole", async () => {
  const isReduced = async (size: string) => {
    const stdin = (await maze(`generate ${size} --seed 1`)).out;
    return (await maze("solve -", { stdin })).out.includes("Overview");
  };
  assertEquals(await Promise.all(["120x70", "121x70", "120x71"].map(isReduced)), [
    false,
    true,
    true,
  ]);
});

Deno.test("convert --clear turns an answer back into its puzzle", async () => {
  const puzzle = (await maze("generate 15x9 --braid 0.5 --seed 1")).out;
  const stdin = (await maze("solve - --shortest -o -", { stdin: puzzle })).out;
  assert(stdin.includes("P") && stdin.includes("."));
  assertEquals((await maze("convert - - --clear", { stdin })).out, puzzle);
});

Deno.test("dead-end-filling fills every dead end, however far it is from the way", async () => {
  const stdin = textOf(["     G S     "]);
  const { out } = await maze("solve - -a dead-end-filling -o -", { stdin });
  assertEquals(out, textOf([".....GPS....."]));
});
