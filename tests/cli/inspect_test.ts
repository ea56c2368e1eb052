import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { maze } from "../support/memory_host.ts";

const files = {
  "puzzle.txt": "S  \n # \n  G#",
  "good.txt": "SPP\n #P\n  G#",
  "hole.txt": "SP \n #P\n  G#",
  "junk.txt": "S?G",
};

Deno.test("inspect --json prints an object a line", async () => {
  const { status, out } = await maze("inspect puzzle.txt good.txt --json", { files });
  const [puzzle, good] = out.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals(status, 0);
  assertEquals(
    Object.keys(puzzle).join(),
    "file,width,height,open,deadEnds,junctions,regions,loops,perfect,shortest,turns,decisions,difficulty",
  );
  assertEquals([good.file, good.marked], ["good.txt", { valid: true, moves: 4, reason: null }]);
});

Deno.test("inspect --against marks a class, and exits 1 for a broken path", async () => {
  const { status, out } = await maze("inspect good.txt hole.txt --against puzzle.txt", { files });
  assertEquals(status, 1);
  assertMatch(
    out,
    /^good.txt: valid, 4 moves \(the shortest\)\nhole.txt: not valid: .* \(1, 2\).*\nValid: 1 of 2\n$/,
  );
});

Deno.test("inspect goes on after a file that it cannot read, and exits 2", async () => {
  const { status, out, err } = await maze("inspect junk.txt hole.txt", { files });
  assertEquals(status, 2);
  assertStringIncludes(err, "Cannot read junk.txt");
  assertStringIncludes(out, "hole.txt: 4x3, not perfect");
});

Deno.test("inspect --json keeps a file's name as text", async () => {
  const name = '"\x9b\u202e\n.txt';
  const { out, json } = await maze(["inspect", name, "--json"], { files: { [name]: "SG" } });
  assertEquals(json().file, name);
  assertMatch(out, /^[ -~]+\n$/);
});

Deno.test("inspect --against takes a flag that suits only the puzzle, and asks for ends that it lacks", async () => {
  const files = { "puzzle.csv": "1,1,1\n0,0,0", "answer.txt": "SPG\n###" };
  const { status, out } = await maze("inspect answer.txt --against puzzle.csv --invert", { files });
  assertEquals(status, 1);
  assertMatch(out, /undecided: it has its own start at \(0, 1\).* give --start and --goal/);
  const line = "inspect answer.txt --against puzzle.csv --invert --start 0,1 --goal 2,1";
  assertEquals((await maze(line, { files })).status, 0);
});

Deno.test("inspect names an endpoint on a wall under its own name alone", async () => {
  const { err } = await maze("inspect puzzle.txt --start 1,1", { files });
  assertStringIncludes(err, "Cannot inspect puzzle.txt: the start (1, 1) is on a wall");
});

Deno.test("inspect --origin governs the points that it reads and prints", async () => {
  const { out } = await maze("inspect hole.txt --origin top-left --goal 2,2", { files });
  assertStringIncludes(out, "breaks off at (1, 0) [row 1, column 2]");
});
