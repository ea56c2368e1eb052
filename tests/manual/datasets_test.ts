/** What docs/datasets.md promises about meaning. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { maze } from "../support/memory_host.ts";
import { execute, granted, ROOT } from "../support/process.ts";

interface Line {
  rows: string[];
  seed: number;
  path: number[][] | null;
  directions: string | null;
}

async function linesFrom(flags: string): Promise<Line[]> {
  const { file } = await maze(`generate ${flags} -o a.jsonl`);
  return file("a.jsonl").trim().split("\n").map((line) => JSON.parse(line));
}

const hasPython = granted &&
  await execute(["python3", "--version"], ROOT).then(({ status }) => status === 0, () => false);

Deno.test("the manual's five lines of Python find the start", { ignore: !hasPython }, async () => {
  const page = Deno.readTextFileSync(`${ROOT}/docs/datasets.md`);
  const [, command] = /```sh\nmaze (.*)\n/.exec(page)!;
  const [, code] = /```python\n([^`]*)\n```/.exec(page)!;
  assertEquals(code.split("\n").length, 5);
  const folder = Deno.makeTempDirSync();
  try {
    Deno.writeTextFileSync(`${folder}/mazes.jsonl`, (await maze(command)).file("mazes.jsonl"));
    const ofAll = 'print({m["rows"][y][x] for m in mazes for x, y in m["path"][-1:]}, len(mazes))';
    const { out, err } = await execute(["python3", "-c", `${code}\n${ofAll}`], folder);
    assertEquals([out.split(/\r?\n/), err], [["S", "{'G'} 1000", ""], ""]);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});

Deno.test("directions walk the path through the rows, and are the same from either origin", async () => {
  const flags = "13x8 --count 40 --seed 1 --ends random --braid 0.5";
  const steps: Record<string, number[]> = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
  const lines = await linesFrom(`${flags} --origin top-left`);
  for (const { rows, path, directions } of lines) {
    const walked = [path![0]];
    for (const letter of directions!) {
      walked.push(walked.at(-1)!.map((value, axis) => value + steps[letter][axis]));
    }
    assertEquals(walked, path);
    assert(/^S *G$/.test(walked.map(([x, y]) => rows[y][x]).join("")));
  }
  const directionsOf = (lines: Line[]): unknown[] => lines.map(({ directions }) => directions);
  assertEquals(directionsOf(await linesFrom(flags)), directionsOf(lines));
});

Deno.test("after --unique and a split, no test maze has its walls in the training set", async () => {
  const leaksIn = async (flags: string): Promise<number> => {
    const lines = await linesFrom(`9x9 --count 500 --seed 1 --ends random ${flags}`.trim());
    const walls = lines.map(({ rows }) => rows.join().replace(/[SG]/g, " "));
    const training = new Set(walls.slice(0, 400));
    return walls.slice(400).filter((test) => training.has(test)).length;
  };
  assert(await leaksIn("") > 0);
  assertEquals([await leaksIn("--unique"), await leaksIn("--unique --unsolvable")], [0, 0]);
  const puzzles = await maze(
    "generate 2x2 --grid square --ends random --unique --count 5 --seed 1 -o a.jsonl",
  );
  assertStringIncludes(puzzles.err, "5 mazes with different walls: found only");
});

Deno.test("each line's seed makes its maze again, where others were passed over", async () => {
  const kinds = ["11x11 --ends random --moves 20..24", "9x7 --ends random --unsolvable"];
  for (const flags of kinds) {
    const lines = await linesFrom(`${flags} --count 40 --seed 1 --unique`);
    assert(lines.at(-1)!.seed > 40);
    for (const { seed, rows, path, directions } of lines) {
      const { out, err } = await maze(`generate ${flags} --seed ${seed} --format plain`);
      assertEquals([out, err], [`${rows.join("\n")}\n`, ""]);
      if (flags.includes("unsolvable")) assertEquals([path, directions], [null, null]);
      else assert([20, 22, 24].includes(directions!.length));
    }
  }
});

Deno.test("one maze whose seed was passed over names the seed that made it", async () => {
  const { out, err } = await maze("generate 21x21 --moves 72 --seed 1");
  assertEquals((await maze(`generate 21x21 ${/--seed \d+/.exec(err)![0]}`)).out, out);
});

Deno.test("flags that cannot be met are refused, and nothing is written", async () => {
  const refusals = [
    ["11x11 --moves 20 --unsolvable", "--moves cannot be used with --unsolvable"],
    ["9 --grid hex --unsolvable", "--unsolvable cannot be used with a puzzle"],
    ["9 --grid square --moves 20", "--moves cannot be used with a puzzle"],
    ["11x11 --moves 20-30", "expected MIN..MAX"],
    ["11x11 --moves 21 --ends random", "in steps of 2, such as 22"],
    ["7x7 --moves 16 --unique --count 9", "found only 2"],
  ];
  for (const [flags, message] of refusals) {
    const { status, err, host } = await maze(`generate ${flags} --seed 1 -o a.jsonl`);
    assertStringIncludes(err, message);
    assertEquals([status, host.disk.size], [2, 0]);
  }
});
