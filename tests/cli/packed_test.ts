/** A large lattice in our own text is packed as it is read. No one should be able to tell. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { generate } from "mazekit";
import { fileOf } from "../../core/files/input.ts";
import { readOwnText, writeText } from "../../core/files/text/own_text.ts";
import { readPackedText } from "../../core/files/text/packed_text.ts";
import { lattices } from "../support/lattices.ts";
import { seeded, textOf } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";
import { execute, mazeCommand, realTest } from "../support/process.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const framed = lattices(fc.constant([1, 1]));

function written(grid: Parameters<typeof writeText>[0]) {
  return Array.from(writeText(grid), (chunk) => new TextDecoder().decode(chunk)).join("");
}

Deno.test("a packed file is written back as it was, and every cell is as open as it was", async () => {
  let packed = 0;
  const property = fc.property(framed, fc.boolean(), (rows, isCut) => {
    const text = textOf(rows);
    const grid = readPackedText(fileOf(encode(isCut ? text.slice(0, -1) : text)), {})?.grid;
    if (!grid) return;
    packed++;
    assertEquals(written(grid), text);
    const open = rows.map((row, y) => [...row].map((_, x) => +grid.isOpenAt(grid.index(x, y))));
    assertEquals(open.flat().join(""), rows.join("").replace(/[^#]/g, "1").replaceAll("#", "0"));
  });
  await fc.assert(property, seeded(150));
  assert(packed > 50, `${packed} were packed`);
});

Deno.test("with a damaged byte anywhere, packing takes only what the reader of grids does", async () => {
  const counts = { packed: 0, left: 0 };
  const damage = fc.oneof(fc.nat(255), fc.constantFrom(...encode(" #SGP.\n\r")));
  const property = fc.asyncProperty(framed, fc.noBias(fc.nat()), damage, async (rows, at, byte) => {
    const bytes = encode(textOf(rows));
    bytes[at % bytes.length] = byte;
    const packed = readPackedText(fileOf(bytes), {});
    counts[packed ? "packed" : "left"]++;
    if (!packed) return;
    const whole = await readOwnText(fileOf(bytes));
    assert(whole);
    assertEquals(packed.marks, whole.marks);
    assertEquals(written(packed.grid), written(whole.grid).replace(/[P.]/g, " "));
  });
  await fc.assert(property, seeded(900));
  assert(counts.packed > 50 && counts.left > 50, JSON.stringify(counts));
});

Deno.test("no byte of a file escapes the check", () => {
  const text = textOf(String(generate({ width: 95, height: 5, seed: 1 })).split("\n"));
  assert(readPackedText(fileOf(encode(text)), {}));
  for (let at = 0; at < text.length; at++) {
    const bytes = encode(text).fill(0x21, at, at + 1);
    assertEquals(readPackedText(fileOf(bytes), {}), undefined, `byte ${at}`);
  }
});

const ROWS = String(generate({ width: 1023, height: 521, seed: 7, braid: 0.2 })).split("\n");
const LARGE = textOf(ROWS);
const isPacked = (text: string, ends = {}) => !!readPackedText(fileOf(encode(text)), ends);
const withCell = (rows: string[], x: number, row: number, cell: string) =>
  rows.with(row, [...rows.at(row)!].with(x, cell).join(""));

/** All that a user gets, but for the solver's name and its times. */
async function answer(text: string, flags: string) {
  const { status, out, err, file } = await maze(`solve a.txt ${flags}`, {
    files: { "a.txt": text },
  });
  const shown = out.replace(/iterative|recursive|"ms":\{.*?\}| in (under )?\d+ms/g, "");
  return `${status} ${err} ${shown} ${flags.includes("-o b.txt") && !err ? file("b.txt") : ""}`;
}

const unmarked = ROWS.map((row) => row.replace(/[SG]/, " "));
const CASES: [name: string, text: string, flags: string, packs: boolean][] = [
  ["its path", LARGE, "--json --path -o b.txt", true],
  ["its overview", LARGE, "", true],
  ["chosen ends", LARGE, "--start 501,3 --goal 7,9 --origin top-left --json -o b.txt", true],
  ["gaps for ends", textOf(withCell(withCell(unmarked, 5, 0, " "), 9, -1, " ")), "-o b.txt", true],
  ["old marks", LARGE.replaceAll("#   #", "#P. #"), "--json -o b.txt", true],
  ["no way", textOf(ROWS.with(260, "#".repeat(1023))), "--json -o b.txt", true],
  ["an open post in its last row", textOf(withCell(ROWS, 1020, -1, " ")), "-o b.txt", false],
  ["an open post just above", textOf(withCell(ROWS, 1020, -3, " ")), "-o b.txt", false],
  ["an unknown byte in its last row", textOf(withCell(ROWS, 1021, -1, "?")), "-o b.txt", false],
  ["no ends", textOf(unmarked), "--json", false],
  ["a second start", textOf(withCell(ROWS, 9, 9, "S")), "--json", false],
];

for (const [name, text, flags, packs] of CASES) {
  Deno.test(`a large lattice with ${name} gets the answer that recursion gives`, async () => {
    assertEquals(isPacked(text), packs);
    const plain = await answer(text, `${flags} -a recursive`.trim());
    assert(await answer(text, `${flags} -a iterative`.trim()) === plain);
  });
}

Deno.test("an end of a large lattice that is a wall, or outside, is named", async () => {
  assertStringIncludes(await answer(LARGE, "--start 2,2"), "the start (2, 2) is on a wall");
  assertStringIncludes(await answer(LARGE, "--goal 1023,1"), "(1023, 1)");
});

Deno.test("a large lattice is solved onto itself, unless that would lose its marks", async () => {
  const first = await maze("solve a.txt --json -o a.txt", { files: { "a.txt": LARGE } });
  const solved = first.file("a.txt");
  assert(solved.includes("PPP") && solved.replace(/[P.]/g, " ") === LARGE);
  for (const [text, flags, loss] of [[solved, "", "marks"], [LARGE, " --start 3,3", "own start"]]) {
    const again = await maze(`solve a.txt -o a.txt${flags}`, { files: { "a.txt": text } });
    assertStringIncludes(again.err, `its ${loss}`);
    assert(again.file("a.txt") === text);
  }
});

realTest("without WebAssembly, a large lattice gets the same answer", async (folder) => {
  Deno.writeTextFileSync(`${folder}/a.txt`, LARGE.replaceAll("#", "X"));
  const [deno, run, ...rest] = mazeCommand();
  const solving = [...rest, "solve", "a.txt", "-o", "b.txt"];
  assertEquals((await execute([deno, run, "--v8-flags=--jitless", ...solving], folder)).status, 0);
  const { file } = await maze("solve a.txt -o b.txt", { files: { "a.txt": LARGE } });
  assert(Deno.readTextFileSync(`${folder}/b.txt`) === file("b.txt"));
});
