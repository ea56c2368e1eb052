/** Several mazes in one file. */
import { assertEquals, assertRejects } from "@std/assert";
import { generate, MazeFormatError } from "mazekit";
import { read, write } from "../../support/files.ts";
import { linesOf, mazeFrom } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";

const NAMES = ["easy", "harder", "last"];
const MAZES = [9, 13, 9].map((width, seed) => linesOf(generate({ width, height: 7, seed })));

const digits = (row: string) => [...row].map((cell) => ({ "#": 1, " ": 0 })[cell] ?? cell);
const each = (spell: (rows: string[], name: string) => string, between = "\n\n") =>
  MAZES.map((rows, at) => spell(rows, NAMES[at])).join(between);
const inFormat = async (format: "art" | "micromouse" | "json") =>
  await Promise.all(MAZES.map(async (rows) => (await write(mazeFrom(rows), { format })).text));

const NAMED: Record<string, string> = {
  "titles": each((rows, name) => `Level: ${name}\n${rows.join("\n")}`),
  "titles and no blank lines": each((rows, name) => `# The ${name} one\n${rows.join("\n")}`, "\n"),
  "fences": each((rows, name) => `The ${name} one\n\`\`\`\n${rows.join("\n")}\n\`\`\``),
  "variables": each((rows, name) => `${name} = ${JSON.stringify(rows, null, 2)}`),
  "keys": JSON.stringify(Object.fromEntries(MAZES.map((rows, at) => [NAMES[at], rows]))),
  "objects": JSON.stringify({ levels: MAZES.map((grid, at) => ({ name: NAMES[at], grid })) }),
};

const FILES: Record<string, string> = {
  ...NAMED,
  "blank lines": each((rows) => rows.join("\n")),
  "a contest's cases": `3\n${each((rows) => `7 ${rows[0].length}\n${rows.join("\n")}`, "\n")}\n0 0`,
  "matrices": each((rows) => rows.map(digits).join("\n")),
  "a list of lists": JSON.stringify(MAZES.map((rows) => rows.map(digits))),
  "line art": (await inFormat("art")).join("\n"),
  "micromouse mazes": (await inFormat("micromouse")).join("\n"),
  "lines of JSON": (await inFormat("json")).map((text) => text.replaceAll("\n", "")).join("\n"),
};

for (const [kind, file] of Object.entries(FILES)) {
  Deno.test(`of several mazes in ${kind}, the level picks one`, async () => {
    const { suggestion } = await assertRejects(() => read(file), MazeFormatError, "holds 3 mazes");
    assertEquals(suggestion, { level: 1 });
    for (const [at, rows] of MAZES.entries()) {
      assertEquals((await read(file, { level: at + 1 })).rows, rows);
      if (kind in NAMED) {
        assertEquals((await read(file, { level: NAMES[at].toUpperCase() })).rows, rows);
      }
    }
    await assertRejects(() => read(file, { level: 4 }), MazeFormatError, 'no level "4"');
  });
}

Deno.test("a fault in a level names the line of the whole file", async () => {
  const file = FILES["blank lines"].split("\n").with(9, "#     ?     #").join("\n");
  await assertRejects(() => read(file, { level: 2 }), MazeFormatError, "line 10, column 7");
});

Deno.test("the halves of a maze are no levels, and one maze is level 1", async () => {
  const [rows] = MAZES;
  const broken = rows.toSpliced(3, 0, "").join("\n");
  assertEquals(
    (await assertRejects(() => read(broken), MazeFormatError, "line 4")).suggestion,
    undefined,
  );
  assertEquals((await read(rows.join("\n"), { level: 1 })).rows, rows);
  await assertRejects(() => read(rows.join("\n"), { level: 2 }), MazeFormatError, "holds 1 maze");
  await assertRejects(() => read(rows.join("\n"), { level: 0 }), RangeError, "from 1 up");
});

Deno.test("the command's refusal ends in the flag that works", async () => {
  const stdin = FILES["blank lines"];
  assertEquals((await maze("solve -", { stdin })).err.split("\n").at(-2), "Try: --level 1");
  assertEquals((await maze("solve - --level 2 --json", { stdin })).json().width, 13);
});
