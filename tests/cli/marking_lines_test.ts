import { assertEquals, assertMatch } from "@std/assert";
import { maze } from "../support/memory_host.ts";

async function dataSet(flags = "") {
  const { file } = await maze(`generate 11x11 --seed 1 --count 4 -o q.jsonl${flags}`);
  const text = file("q.jsonl");
  return { text, mazes: text.trim().split("\n").map((line) => JSON.parse(line)) };
}

async function marked(mazes: string, answers: unknown[], flags = " --json") {
  const lines = answers.map((line) => typeof line === "string" ? line : JSON.stringify(line));
  const files = { "q.jsonl": mazes, "a.jsonl": lines.join("\n") };
  const result = await maze(`inspect a.jsonl --against q.jsonl${flags}`, { files });
  const verdicts = () => result.out.trim().split("\n").map((line) => JSON.parse(line).marked.valid);
  return { ...result, verdicts };
}

for (const origin of ["top-left", "bottom-left"]) {
  Deno.test(`a line has a path from its maze's origin (${origin}), directions or rows`, async () => {
    const { text, mazes } = await dataSet(` --origin ${origin}`);
    const rows = mazes[2].rows.map((row: string) => [...row]);
    for (const [x, y] of mazes[2].path) rows[origin === "top-left" ? y : 10 - y][x] = "*";
    const { status, verdicts, err } = await marked(text, [
      { path: mazes[0].path },
      { directions: mazes[1].directions },
      { rows: rows.map((row: string[]) => row.join("")) },
      { path: mazes[3].path.slice(0, -1) },
    ]);
    assertEquals([status, verdicts()], [1, [true, true, true, false]]);
    assertEquals(err, "Valid: 3 of 4 (75.0%)\n");
  });
}

Deno.test("a bad line gets its own error, and the rest go on", async () => {
  const { text, mazes } = await dataSet();
  const { directions } = mazes[3];
  const answers = ['{"path": [[1,', { path: [[1, "a"]] }, { reply: "RRUU" }, { directions }];
  const { status, verdicts, err } = await marked(text, answers);
  assertEquals([status, verdicts()], [2, [null, null, null, true]]);
  assertMatch(err, /line 1 of a.jsonl.*JSON\n.*line 2.*point 1.*\n.*line 3.*\n.*3 undecided\n$/);
  const damaged = await marked(text.replace('"width":11', '"width":12'), mazes);
  assertEquals(damaged.verdicts(), [null, true, true, true]);
  assertMatch(damaged.err, /line 1 of q.jsonl/);
});

Deno.test("a missing answer does not shift those after it", async () => {
  const { text, mazes } = await dataSet();
  const answers: unknown[] = mazes.map(({ directions }) => ({ directions }));
  assertEquals((await marked(text, answers.with(1, ""))).verdicts(), [true, null, true, true]);
  assertEquals((await marked(text, answers.slice(0, 3))).verdicts(), [true, true, true, null]);
  const fenced = ["Results", "```", ...answers, "```"];
  assertEquals((await marked(text, fenced)).verdicts(), [true, true, true, true]);
  const spaced = answers.flatMap((answer) => [answer, ""]);
  assertEquals((await marked(text, spaced)).verdicts(), [true, true, true, true]);
  assertEquals((await marked(text, mazes.toReversed())).verdicts(), [null, null, null, null]);
});

Deno.test("a path that is right from another origin is undecided", async () => {
  const { text, mazes } = await dataSet(" --origin top-left");
  const answers = mazes.map(({ path }) => ({ path: path.map(([x, y]: number[]) => [y, x]) }));
  assertEquals((await marked(text, answers)).verdicts(), [null, null, null, null]);
});

Deno.test("null says that there is no path", async () => {
  const answers = [{ path: null }, { directions: null }, { directions: "RRUU" }, { path: [] }];
  const closed = await marked((await dataSet(" --unsolvable")).text, answers);
  assertEquals(closed.verdicts(), [true, true, false, null]);
  assertEquals((await marked((await dataSet()).text, answers)).verdicts()[0], false);
});

Deno.test("the gradebook names each line, and many lines may answer one maze", async () => {
  const files = { "m.txt": "S G", "a.jsonl": '{"directions":"RR"}\n{"directions":"R"}\n' };
  const { out } = await maze("inspect a.jsonl --against m.txt --csv", { files });
  assertMatch(out, /\na.jsonl:1,true,2,2,\na.jsonl:2,false,,2,/);
});

Deno.test("a generated line is read as the reader of all dialects reads it", async () => {
  const { text } = await dataSet(" --braid 0.5 --ends random");
  const files = { "a.jsonl": text, "b.jsonl": text.replaceAll('{"format"', '{"id":1,"format"') };
  const [quick, general] = await Promise.all(
    ["a", "b"].map((name) => maze(`inspect ${name}.jsonl --json`, { files })),
  );
  assertEquals(quick.out.replaceAll("a.jsonl", "b.jsonl"), general.out);
});

Deno.test("a copied path does not make wrong directions right", async () => {
  const { text, mazes } = await dataSet();
  const answers = mazes.map((line) => ({ ...line, directions: "DDDD" }));
  assertEquals((await marked(text, answers)).verdicts(), [null, null, null, null]);
});
