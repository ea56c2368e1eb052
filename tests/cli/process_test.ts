import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { generate } from "mazekit";
import { denoFiles } from "../../cli/host/deno_files.ts";
import { readContents } from "../../core/files/read.ts";
import { SMALL, textOf } from "../support/mazes.ts";
import { execute, mazeCommand, namesIn, realTest, ROOT, spawn } from "../support/process.ts";

const NO_SIGNALS = { onSignal: () => () => {}, sleep: () => Promise.resolve() };
const task = [Deno.execPath(), "task", "-q", "--config", `${ROOT}/deno.json`];

realTest(
  "deno task solve big.txt finds the sample, whose path is deeper than the stack",
  async (folder) => {
    const { status, out, err } = await execute([
      ...task,
      "solve",
      "big.txt",
      "-a",
      "recursive",
      "--json",
    ], folder);
    assertEquals(status, 0);
    assert(JSON.parse(out).moves > 20_000);
    assertStringIncludes(err, "mazes/big.txt");
  },
);

realTest("deno task takes paths from the folder where they were typed", async (folder) => {
  Deno.writeTextFileSync(`${folder}/007`, textOf(SMALL));
  assertEquals((await execute([...task, "solve", "007", "-o", "out.txt"], folder)).status, 0);
  assertStringIncludes(Deno.readTextFileSync(`${folder}/out.txt`), "#SPPPP#");
});

realTest(
  "a large file is read on two threads, and a fault late in it is still placed",
  async (folder) => {
    const text = `2501 2501\n${generate({ width: 2501, height: 2501, seed: 1 })}\n`;
    Deno.writeTextFileSync(`${folder}/good.txt`, text);
    Deno.writeTextFileSync(`${folder}/bad.txt`, `${text.slice(0, -3)}\x01#\n`);
    await execute([...mazeCommand(), "convert", "good.txt", "copy.txt"], folder);
    assert(Deno.readTextFileSync(`${folder}/copy.txt`) === text);
    const { status, err } = await execute([...mazeCommand(), "solve", "bad.txt"], folder);
    assertEquals([status, err.match(/\d+/g)?.slice(0, 2)], [2, ["2502", "2500"]]);
  },
);

realTest("a file that is replaced after it was opened is read as it was", async (folder) => {
  const [path, other] = [`${folder}/a.txt`, `${folder}/b.txt`];
  Deno.writeTextFileSync(path, textOf(["S G"]));
  Deno.writeTextFileSync(other, textOf(["G#S"]));
  const file = await denoFiles(new URL(`file://${ROOT}/`), NO_SIGNALS).open(path);
  Deno.renameSync(other, path);
  const contents = await readContents(file.input, {});
  file.close!();
  assertEquals(contents.kind === "grid" && String(contents.grid), "S G");
}, { unix: true });

realTest("the help, and a maze through pipes, need no permission", async (folder) => {
  const bare = mazeCommand([]);
  assertEquals((await execute([...bare, "--help"], folder)).status, 0);
  const { out } = await execute([...bare, "generate", "9x9", "--format", "json"], folder);
  assertStringIncludes((await execute([...bare, "solve", "-"], folder, out)).out, "Solved");
});

realTest("a folder, a missing folder and a missing permission are each named", async (folder) => {
  const cases: [string[], string][] = [
    [[...mazeCommand(), "solve", "."], "Cannot read .: it is a folder"],
    [
      [...mazeCommand(), "generate", "5x5", "-o", "no/a.txt"],
      "Cannot write no/a.txt: there is no such",
    ],
    [[...mazeCommand([]), "solve", "a.txt"], "deno run -RW"],
  ];
  for (const [words, message] of cases) {
    const { status, err } = await execute(words, folder);
    assertEquals(status, 2);
    assertStringIncludes(err, message);
  }
});

realTest(
  "a link stays a link, even one to nothing, and a pipe is written directly",
  async (folder) => {
    Deno.symlinkSync("real.txt", `${folder}/link.txt`);
    const generate = [...mazeCommand(), "generate", "5x3", "--seed", "1", "-o"];
    const expected = "5 3\n#####\n#S G#\n#####\n";
    await execute([...generate, "link.txt"], folder);
    assert(Deno.lstatSync(`${folder}/link.txt`).isSymlink);
    assertEquals(Deno.readTextFileSync(`${folder}/real.txt`), expected);

    await execute(["mkfifo", "pipe"], folder);
    const [{ out }] = await Promise.all([
      execute(["cat", "pipe"], folder),
      execute([...generate, "pipe"], folder),
    ]);
    assertEquals([out, Deno.lstatSync(`${folder}/pipe`).isFifo], [expected, true]);
  },
  { unix: true },
);

realTest(
  "a write that fails halfway leaves the old file whole, and nothing else",
  async (folder) => {
    Deno.writeTextFileSync(`${folder}/a.txt`, "old");
    function* failing() {
      yield new Uint8Array(10);
      throw new Error("disk full");
    }
    const error = await denoFiles(new URL("file:///"), NO_SIGNALS).save(
      `${folder}/a.txt`,
      failing(),
    ).catch(String);
    assertEquals([error, namesIn(folder)], ["Error: disk full", ["a.txt"]]);
    assertEquals(Deno.readTextFileSync(`${folder}/a.txt`), "old");
  },
);

realTest("a closed pipe ends quietly", async (folder) => {
  const child = spawn([...mazeCommand(), "generate", "1001x1001", "--seed", "1"], folder);
  await Promise.all([child.stdout.cancel(), child.stdin.close()]);
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
}, { unix: true });

realTest("a save keeps the file's mode", async (folder) => {
  Deno.writeTextFileSync(`${folder}/a.txt`, "old", { mode: 0o600 });
  assertEquals(
    (await execute([...mazeCommand(), "generate", "5x5", "-o", "a.txt"], folder)).status,
    0,
  );
  assertEquals(Deno.statSync(`${folder}/a.txt`).mode! & 0o777, 0o600);
}, { unix: true });

realTest("Ctrl-C during a save leaves the old file whole, and no draft", async (folder) => {
  Deno.writeTextFileSync(`${folder}/a.svg`, "old");
  const child = spawn([...mazeCommand(), "generate", "4001x4001", "-o", "a.svg"], folder);
  const isSaving = () => {
    try {
      return namesIn(folder).some((name) => Deno.statSync(`${folder}/${name}`).size > 1000);
    } catch {
      return false; // That was the empty draft which tries the folder.
    }
  };
  while (!isSaving()) await new Promise((resolve) => setTimeout(resolve, 5));
  child.kill("SIGINT");
  await child.stdin.close();
  assertEquals([(await child.output()).code, namesIn(folder)], [130, ["a.svg"]]);
  assertEquals(Deno.readTextFileSync(`${folder}/a.svg`), "old");
}, { unix: true });

realTest("a backslash is a letter like any other in a link's name", async (folder) => {
  Deno.symlinkSync("real.txt", `${folder}/x\\y`);
  await execute([...mazeCommand(), "generate", "5x3", "-o", "x\\y"], folder);
  assertEquals(namesIn(folder), ["real.txt", "x\\y"]);
}, { unix: true });

const quotedCommand = () => mazeCommand().map((word) => `'${word}'`).join(" ");

realTest("a full stdout is named, and a full stderr changes no status", async (folder) => {
  if (Deno.build.os !== "linux") return;
  const run = (rest: string) => execute(["sh", "-c", `${quotedCommand()} ${rest}`], folder);
  const { status, err } = await run("solve small.txt >/dev/full");
  assertEquals(status, 2);
  assertStringIncludes(err, "Cannot write standard output: No space left");
  assertEquals((await run("solve small.txt 2>/dev/full")).status, 0);
  assertEquals((await run("solve nowhere.txt 2>/dev/full")).status, 2);
}, { unix: true });

realTest("a non-blocking stdout with a slow reader gets every byte", async (folder) => {
  const unblock = `perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV'`;
  for (const [width, height] of [[501, 501], [9001, 41]]) {
    const line =
      `${unblock} ${quotedCommand()} generate ${width}x${height} --seed 1 | (sleep 0.5; cat)`;
    const { out, err } = await execute(["sh", "-c", line], folder);
    assertEquals(err, "");
    assert(out === `${width} ${height}\n${generate({ width, height, seed: 1 })}\n`);
  }
}, { unix: true });
