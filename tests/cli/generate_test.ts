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
