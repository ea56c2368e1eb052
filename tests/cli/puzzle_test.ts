import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { realTest } from "../support/process.ts";

Deno.test("a square puzzle is text on stdout, and any other JSON", async () => {
  const square = await maze("generate 4x3 --grid square --seed 1");
  assertMatch(square.out, /^9 7\n(.{9}\n){7}$/);
  assertEquals((await maze("generate 3 --grid polar --seed 1")).json().rooms.length, 19);
  for (
    const [words, message] of [["5 --grid hex -o a.txt", "cannot hold a hex puzzle"], [
      "5 --grid hex --farthest",
      "its own openings",
    ], ["5 --shape hart", '"heart"']]
  ) {
    assertStringIncludes((await maze(`generate ${words}`)).err, message);
  }
});

Deno.test("solve, convert and inspect take a puzzle's JSON and its PNG", async () => {
  const host = new MemoryHost({});
  const run = (line: string) => {
    host.stdout.chunks = [];
    return maze(line, host);
  };
  await run("generate 9 --grid hex --shape hexagon --seed 1 -o a.png");
  const { moves, route } = (await run("solve a.png --json -o key.json")).json();
  const { shortest, perfect, grid, difficulty } = (await run("inspect key.json --json")).json();
  assertEquals([shortest, route.length - 1, perfect, grid, difficulty > moves / 10], [
    moves,
    moves,
    true,
    "hex",
    true,
  ]);
  assertStringIncludes((await run("convert key.json - --format svg")).out, "Answer key");
  assertEquals((await run("convert key.json - --clear")).out, (await run("convert a.png -")).out);
});

realTest(
  "book prints a line for each puzzle, and names --font for a letter that it lacks",
  async () => {
    const { out, file } = await maze(
      "book -o a.pdf --count 3 --grid hex --shape heart --difficulty kids --json",
    );
    const lines = out.trim().split("\n").map((line) => JSON.parse(line));
    assertEquals(
      lines.map(({ number, page, keyPage, shape }) => [number, page, keyPage, shape].join()),
      ["1,2,5,heart", "2,3,5,heart", "3,4,5,heart"],
    );
    assertMatch(file("a.pdf"), /^%PDF-/);
    assertStringIncludes((await maze("book -o a.pdf --title 迷路")).err, "--font");
    assertMatch(
      (await maze("generate 9x9 --title Hi -o a.pdf")).file("a.pdf"),
      /^%PDF-.*FontFile2/s,
    );
  },
);

Deno.test("inspect counts a puzzle's rooms by their passages", async () => {
  const stdin = (await maze("generate 9 --grid hex --braid 0.5 --seed 2")).out;
  const { rooms, passages } = JSON.parse(stdin) as { rooms: unknown[]; passages: number[][] };
  const exits = rooms.map((_, room) => passages.filter((ends) => ends.includes(room)).length);
  const { deadEnds, junctions, loops } = (await maze("inspect - --json", { stdin })).json();
  assertEquals([deadEnds, junctions, loops], [
    exits.filter((count) => count === 1).length,
    exits.filter((count) => count >= 3).length,
    passages.length - rooms.length + 1,
  ]);
});

Deno.test("flags about symbols are ignored for a puzzle, with a note", async () => {
  const stdin = (await maze("generate 4 --grid hex")).out;
  const { status, err } = await maze("solve - --invert --legend wall=x", { stdin });
  assertEquals([status, err.match(/ignored --\w+/g)], [0, [
    "ignored --legend",
    "ignored --invert",
  ]]);
});
