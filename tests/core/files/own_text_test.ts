/** The quick reader of the product's own text, beside the reader of any file. */
import { assert, assertEquals } from "@std/assert";
import { generate } from "mazekit";
import { fileOf as fileOfBytes } from "../../../core/files/input.ts";
import { readContents } from "../../../core/files/read.ts";
import { readAnyFormat } from "../../../core/files/_any_format.ts";
import type { GridContents } from "../../../core/files/contents.ts";
import { readOwnText } from "../../../core/files/text/own_text.ts";
import { findMarks, type Marks } from "../../../core/grid/marks.ts";
import { streamOf } from "../../support/files.ts";
import { grids, linesOf, mapCells, seeded, textOf } from "../../support/mazes.ts";
import * as fc from "fast-check";

const fileOf = (text: string) => fileOfBytes(new TextEncoder().encode(text));
const listed = (marks: Marks) => ({ ...marks, starts: [...marks.starts], goals: [...marks.goals] });

function outcome(reading: Promise<unknown>) {
  return (reading as Promise<GridContents>).then(
    ({ grid, format, notes, doubt, marks = findMarks(grid) }) => ({
      cells: new TextDecoder().decode(grid.cells),
      format,
      notes,
      doubt,
      marks: listed(marks),
    }),
    (error) => error.message,
  );
}

async function assertReadAlike(text: string) {
  const file = fileOf(text);
  const wanted = await outcome(readAnyFormat(file, {}));
  assertEquals(await outcome(readContents(file, {})), wanted);
  assertEquals(await outcome(readContents(streamOf(text, 7), {})), wanted);
}

const anyRows = fc.constantFrom("  ##SG.P", "      ####G", "#.", " ", "#", "P ", "G ", "P.", "#G")
  .chain((characters) => grids(characters, 40));

Deno.test("what writeText writes is read quickly, and as any other file would be", async () => {
  const property = fc.asyncProperty(anyRows, fc.boolean(), async (rows, isCut) => {
    const text = textOf(rows).slice(0, isCut ? -1 : undefined);
    assertEquals(await readOwnText(fileOf(text)) !== undefined, text.split("S").length <= 2);
    await assertReadAlike(text);
  });
  await fc.assert(property, seeded(1500));
});

Deno.test("a file with one byte changed is read, or refused, as any other file would be", async () => {
  const bytes = fc.constantFrom(...'\n\r\t0 !"$#SX\0');
  const property = fc.asyncProperty(
    grids("    ###", 40),
    fc.noBias(fc.nat(9999)),
    bytes,
    async (rows, place, byte) => {
      const text = textOf(rows);
      const at = place % text.length;
      await assertReadAlike(text.slice(0, at) + byte + text.slice(at + 1));
    },
  );
  await fc.assert(property, seeded(1000));
});

const large = () => linesOf(generate({ width: 2001, height: 1601, seed: 1 }));

Deno.test("the pieces of a large file may arrive in any order", async () => {
  const rows = mapCells(large(), (cell, x, row) => x === 1 && row % 400 === 1 ? "G" : cell);
  const file = fileOf(textOf(rows));
  let calls = 0;
  const readAside = async (bytes: Uint8Array, position: number) => {
    if (calls++ === 1) await new Promise((resolve) => setTimeout(resolve, 1));
    return file.read(bytes, position);
  };
  assertEquals(
    await outcome(readContents({ ...file, readAside }, {})),
    await outcome(readAnyFormat(file, {})),
  );
  assert(calls > 3);
});

Deno.test("a fault in any piece of a large file is seen, and so is a file that has shrunk", async () => {
  const text = textOf(large());
  for (const share of [0.01, 0.4, 0.7, 0.999]) {
    const at = Math.floor(share * text.length);
    for (const byte of "xS\n") {
      assertEquals(
        await readOwnText(fileOf(text.slice(0, at) + byte + text.slice(at + 1))),
        undefined,
      );
    }
    assertEquals(await readOwnText({ ...fileOf(text.slice(0, at)), size: text.length }), undefined);
  }
});
