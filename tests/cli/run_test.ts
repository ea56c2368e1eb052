import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { SOLVERS } from "../../core/solve/table.ts";
import { maze } from "../support/memory_host.ts";

Deno.test("every command in the help has a help of its own, with examples, in 80 columns", async () => {
  const { out: main } = await maze("--help");
  const names = main.split("Commands:")[1].split("\n\n")[0].match(/(?<=^ {2})\w+/gm)!;
  assert(names.includes("solve"));
  for (const name of names) {
    const { status, out } = await maze(`${name} --help`);
    assertEquals([status, (await maze(`help ${name}`)).out], [0, out]);
    assertStringIncludes(out, `Examples:\n  maze ${name}`);
    assertEquals((main + out).split("\n").filter((line) => line.length > 80), []);
  }
  for (const name in SOLVERS) assertStringIncludes((await maze("solve -h")).out, `  ${name} `);
});

Deno.test("--version prints the version, and no command is a usage error", async () => {
  assertMatch((await maze("--version")).out, /^mazekit \d+\.\d+\.\d+\n$/);
  const { status, out, err } = await maze([]);
  assertEquals([status, out, err], [2, "", (await maze("--help")).out]);
});

Deno.test("a mistyped command gets the nearest one", async () => {
  for (
    const [typed, meant] of [["slove", "solve"], ["gen", "generate"], ["--verison", "--version"]]
  ) {
    const { status, err } = await maze(typed);
    assertEquals(status, 2);
    assertStringIncludes(err, `did you mean "${meant}"`);
  }
});

Deno.test("a file's name and its text cannot steer the terminal", async () => {
  const name = "\x1b[2J\n.txt";
  const { err } = await maze(["solve", name], { files: { [name]: "#\x1b#" } });
  assertStringIncludes(err, 'Cannot read \\u001b[2J\\u000a.txt: line 1, column 2 has "\\u001b"');
  assert(!err.includes("\x1b"));
});

Deno.test("a file name after -- may look like a flag", async () => {
  assertEquals((await maze("solve --json -- --a", { files: { "--a": "SG" } })).json().moves, 1);
});

Deno.test("studio writes its page and prints the address, and in a clone names the task", async () => {
  const samples = { "studio.html": "<p>" };
  const { out, file } = await maze("studio", { samples });
  assertEquals([file("mazekit-studio.html"), out.split("\n")[1]], [
    "<p>",
    "file:///here/mazekit-studio.html",
  ]);
  assertStringIncludes((await maze("studio -o a.png", { samples })).err, "an HTML page");
  assertStringIncludes((await maze("studio")).err, "Try: deno task studio");
});

Deno.test("a help lists a format that is only read where the command reads files", async () => {
  assertMatch((await maze("convert --help")).out, /^ {2}bmp .*read only/m);
  assert(!(await maze("generate --help")).out.includes("read only"));
});
