import { assertEquals, assertStringIncludes } from "@std/assert";
import { generate } from "mazekit";
import { maze } from "../support/memory_host.ts";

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
    ["9x9 -o a.pdf", "Cannot write .pdf"],
  ]
) {
  Deno.test(`generate ${words} is refused`, async () => {
    const { status, out, err } = await maze(`generate ${words}`);
    assertEquals([status, out], [2, ""]);
    assertStringIncludes(err, message);
  });
}
