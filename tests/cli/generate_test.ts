import { assertEquals, assertStringIncludes } from "@std/assert";
import { generate, inspect, Maze } from "mazekit";
import { read } from "../support/files.ts";
import { linesOf } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";
import { dijkstra, pointsOf } from "../support/reference.ts";

Deno.test("generate prints the library's maze", async () => {
  const { out, err } = await maze("generate 12x9 --seed 5 --braid 0.5 --entrances");
  const expected = generate({ width: 12, height: 9, seed: 5, braid: 0.5, entrances: true });
  assertEquals([out, err], [`12 9\n${expected}\n`, ""]);
});

Deno.test("generate reports the seed that it drew, which repeats walls and endpoints", async () => {
  const first = await maze("generate 21x21 -o a.txt");
  const again = await maze(`generate 21x21 ${/--seed \d+/.exec(first.err)![0]}`);
  assertEquals([first.out, first.file("a.txt")], ["", again.out]);
});

for (
  const [words, message] of [
    ["0x5", "whole numbers from 1 up"],
    ["3x3", "at least 5x3"],
    ["21", "expected WIDTHxHEIGHT"],
    ["99999x99999", "past the limit"],
    ["9x9 --seed -5", "from 0 to 4294967295"],
    ["9x9 --seed 4294967296", "from 0 to 4294967295"],
    ["9x9 --seed one", "expected a number"],
    ["9x9 --braid 2", "from 0 to 1"],
    ["9x9 -a backtrack", 'did you mean "backtracker"'],
    ["40001x40001 -o a.maz", "Use --format num"],
    ["30001x30001 -o a.png", "past the limit"],
    ["9x9 --count 3", "maze{n}.txt"],
    ["9x9 --count 0", "from 1"],
    ["9x9 --count 2 --seed 4294967295 -o a{n}", "run past"],
    ["9x9 --start 0,0", "on a wall"],
    ["9x9 --start 7,7", "one cell"],
    ["9x9 -o a.jpg", "Cannot write .jpg"],
  ]
) {
  Deno.test(`generate ${words} is refused`, async () => {
    const { status, out, err } = await maze(`generate ${words}`);
    assertEquals([status, out], [2, ""]);
    assertStringIncludes(err, message);
  });
}

Deno.test("generate puts the endpoints where it is told", async () => {
  const { out } = await maze("generate 7x3 --start 3,1 --goal 1,1 --origin top-left");
  assertEquals(out, "7 3\n#######\n#G S  #\n#######\n");
});

Deno.test("generate --farthest finds the longest of all shortest routes", async () => {
  for (let seed = 0; seed < 24; seed++) {
    const made = Maze.parse(
      (await maze(`generate 15x11 --seed ${seed} --braid ${seed % 3 / 2} --farthest`)).out,
    );
    const rows = linesOf(made);
    const longest = Math.max(
      ...pointsOf(rows, " SG").flatMap((from) =>
        dijkstra(rows, from, false).flat().filter(isFinite)
      ),
    );
    assertEquals(inspect(made).shortest, longest);
  }
});

Deno.test("generate --count makes a file for each seed, or a line", async () => {
  const { file, host } = await maze("generate 9x7 --seed 5 --count 3 -o m{n}.txt");
  const third = generate({ width: 9, height: 7, seed: 7 });
  assertEquals([[...host.disk.keys()], file("m3.txt")], [
    ["m1.txt", "m2.txt", "m3.txt"],
    `9 7\n${third}\n`,
  ]);
  const lines = (await maze("generate 9x7 --seed 5 --count 3 -o m.jsonl")).file("m.jsonl").split(
    "\n",
  );
  const { seed, path } = JSON.parse(lines[2]);
  assertEquals([lines.length, seed, path[0], path.length - 1], [
    4,
    7,
    [1, 1],
    inspect(third).shortest,
  ]);
  assertEquals((await read(lines[2])).rows, linesOf(third));
  const fromTop = await maze("generate 9x7 --seed 7 --count 1 --origin top-left -o m.jsonl");
  assertEquals(JSON.parse(fromTop.file("m.jsonl")).path[0], [1, 5]);
});

const linesIn = (text: string) => text.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("generate --ends random moves only the ends, to any two rooms", async () => {
  const made = async (flags: string) =>
    linesIn((await maze(`generate 7x6 --seed 1 --count 300${flags} -o m.jsonl`)).file("m.jsonl"));
  const [usual, moved] = [await made(""), await made(" --ends random")];
  const walls = ({ rows }: { rows: string[] }) => rows.join().replace(/[SG]/g, " ");
  assertEquals(moved.map(walls), usual.map(walls));
  assertEquals(new Set(moved.map(({ path }) => `${path[0]} ${path.at(-1)}`)).size, 6 * 5);
});

Deno.test("generate --unique makes no maze twice, or says that there are too few", async () => {
  const command = "generate 5x5 -a wilson --seed 1 --unique -o m.jsonl --count";
  const lines = linesIn((await maze(`${command} 4`)).file("m.jsonl"));
  assertEquals(new Set(lines.map(({ rows }) => rows.join())).size, 4);
  const { seed, rows } = lines[3];
  assertEquals(
    (await maze(`generate 5x5 -a wilson --seed ${seed}`)).out,
    `5 5\n${rows.join("\n")}\n`,
  );
  const { status, err, host } = await maze(`${command} 5`);
  assertEquals([status, err.includes("found only 4"), host.disk.size], [2, true, 0]);
});

Deno.test("solve and inspect answer each line of a .jsonl, from its own origin", async () => {
  const made = (await maze("generate 9x7 --seed 5 --count 3 --origin top-left -o m.jsonl")).file(
    "m.jsonl",
  );
  const files = { "m.jsonl": made, "bad.jsonl": `{"a"\r\n\r\n${made}` };
  const solved = linesIn((await maze("solve m.jsonl --shortest --json --path", { files })).out);
  assertEquals(solved.map(({ path }) => path), linesIn(made).map(({ path }) => path));
  const { status, out, err } = await maze("inspect bad.jsonl --json", { files });
  assertEquals(linesIn(out).map(({ line, shortest }) => [line, shortest]), [
    [1, undefined],
    ...solved.map(({ moves }, at) => [at + 3, moves]),
  ]);
  assertEquals([status, err.includes("line 1 of bad.jsonl")], [2, true]);
});
