import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { generate } from "mazekit";
import { omggif } from "../../core/platform/libraries.ts";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { execute, mazeCommand, realTest } from "../support/process.ts";

const files = { "a.txt": generate({ width: 41, height: 41, seed: 3 }).toString() };

Deno.test("solve --animate plays to the end, scrolling a large maze, then prints the answer", async () => {
  const large = generate({ width: 201, height: 201, seed: 3 }).toString();
  const host = new MemoryHost({ files: { "a.txt": large }, terminal: true });
  host.stdin.read = () => new Promise(() => {});
  const { status, out } = await maze("solve a.txt --animate", host);
  assert(status === 0 && host.frames.length > 20 && host.slept < 12000);
  assertMatch(out, /stack \d+[^]*Solved/);
});

Deno.test("replay steps forth and back on the arrow keys", async () => {
  const host = new MemoryHost({ files, terminal: true });
  const keys = [" ", "r", "\x1b[C", "\x1b[C", "\x1b[C", "\x1b[D", "q"];
  host.stdin.read = (buffer) =>
    Promise.resolve(new TextEncoder().encodeInto(keys.shift() ?? "q", buffer).written);
  const { status, out } = await maze("replay a.txt", host);
  assertEquals(status, 0);
  assertMatch(out, /paused[^]*step 3, stack \d[^]*step 2, stack 2 +step 2, queue/);
});

realTest("replay writes a small GIF of three solvers", async (folder) => {
  Deno.writeTextFileSync(`${folder}/a.txt`, files["a.txt"]);
  const { status } = await execute([
    ...mazeCommand(["-RW"]),
    "replay",
    "a.txt",
    "-a",
    "recursive,bfs,tremaux",
    "-o",
    "a.gif",
  ], folder);
  const bytes = Deno.readFileSync(`${folder}/a.gif`);
  assertEquals([status, bytes.length < 1e6], [0, true]);
  const { GifReader } = await omggif();
  assert(new GifReader(bytes).frameInfo(100).width > 3 * 41);
});

Deno.test("replay refuses what it cannot make, with the cause", async () => {
  for (
    const [line, cause] of [
      ["replay 503x503 -o a.html", "up to 501x501"],
      ["replay a.txt -o a.mp4", ".html or a .gif"],
      ["replay a.txt", "needs a terminal"],
      ["replay a.txt -a prim -o a.html", "prim"],
      ["replay a.txt --speed 0 -o a.html", "more than 0"],
      ["replay 1x1 -o a.html", "1x1"],
    ]
  ) {
    const { status, err } = await maze(line, { files });
    assertEquals(status, 2);
    assertStringIncludes(err, cause);
  }
});

Deno.test("the gradebook pairs by number, has a row for every file, and holds no formula", async () => {
  const files = {
    "maze1.txt": "S  G",
    "maze2.txt": "S #G",
    "maze3.txt": "S?\0",
    "=ann-01.txt": "PPPP",
    "bo,2.txt": "S.#G",
    "cy1.txt": "SP G",
    "di3.txt": "SPG",
    "ed.txt": "SPG",
  };
  const { status, out } = await maze(
    "inspect =ann-01.txt bo,2.txt cy1.txt di3.txt ed.txt gone1.txt --against maze{n}.txt --csv",
    { files },
  );
  const rows = out.trimEnd().split("\n");
  assertEquals([status, rows.length], [2, 7]);
  assertEquals(rows.slice(0, 3), [
    "file,valid,moves,shortest,reason",
    "'=ann-01.txt,true,3,3,",
    '"bo,2.txt",true,0,,',
  ]);
  assertMatch(
    rows.slice(3).join("\n"),
    /^cy1.txt,false,,3,"the path breaks.*\ndi3.txt,,.*maze3.*\ned.txt,,.*maze3.*\ngone1.txt,,.*no such file/,
  );
});

Deno.test("no name in the gradebook begins like a formula", async () => {
  for (const sign of "=+-@") {
    const files = { "maze.txt": "S G", [`${sign}a.txt`]: "SPG" };
    const { out } = await maze(`inspect --against maze.txt --csv -- ${sign}a.txt`, { files });
    assertEquals(out.split("\n")[1], `'${sign}a.txt,true,2,2,`);
  }
});

Deno.test("marks with too many walks to try are undecided, which does not pass", async () => {
  // The colours are even, but a walk that enters the closet cannot come out again.
  const room = Array.from(
    { length: 12 },
    (_, row) => "P".repeat(12) + (["#PP", "PPP"][row - 7] ?? "###"),
  );
  const answer = `15 12\n${room.join("\n").replace("P", "S").replace(/P(###)$/, "G$1")}\n`;
  const files = { "a.txt": answer, "b.txt": answer.replaceAll("P", " ") };
  const { status, out } = await maze("inspect a.txt --against b.txt --csv", { files });
  assertEquals([status, out.split("\n")[1].split(",")[1]], [1, ""]);
});

Deno.test("each sheet of a class has its number in its title", async () => {
  const line = "generate 9x9 --count 2 -o m{n}.svg --title";
  const [numbered, fixed] = await Promise.all(
    ["No.{n}", "No.2"].map((title) => maze(`${line} ${title} --seed 1`)),
  );
  assertEquals(["m1.svg", "m2.svg"].map((name) => numbered.file(name) === fixed.file(name)), [
    false,
    true,
  ]);
});

Deno.test("replay says what a solver needs, and what a generator needs", async () => {
  const files = { "a.txt": "S G" };
  assertStringIncludes((await maze("replay 9x9 -a dfs -o a.html")).err, "takes a file");
  assertStringIncludes(
    (await maze("replay a.txt -a prim -o a.html", { files })).err,
    "takes a size",
  );
});

Deno.test("a second download is paired by its own number, not by its copy's", async () => {
  for (
    const name of [
      "cy-9 (1).txt",
      "cy-9(2).txt",
      "cy-9 - Copy (1).txt",
      "cy-9 copy 2.txt",
      "cy (9).txt",
    ]
  ) {
    const files = { "maze9.txt": "S G", "maze1.txt": "S  G", "maze2.txt": "S  G", [name]: "SPG" };
    const { out } = await maze(["inspect", name, "--against", "maze{n}.txt", "--csv"], { files });
    assertEquals(out.split("\n")[1], `${name},true,2,2,`);
  }
});
