/** A block of even rows is copied as bytes. It must be read as it is line by line. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { generate } from "mazekit";
import { fileOf } from "../../../core/files/input.ts";
import { readContents } from "../../../core/files/read.ts";
import { Source } from "../../../core/files/source.ts";
import { evenRowsOf } from "../../../core/files/text/split/_even_rows.ts";
import { grids, seeded } from "../../support/mazes.ts";

const encode = (text: string) => new TextEncoder().encode(text);

/** A named encoding has every line decoded. */
async function reading(bytes: Uint8Array, encoding?: string) {
  try {
    const contents = await readContents(fileOf(bytes), { encoding, keepMargin: false });
    assert(contents.kind === "grid");
    const { grid, notes, doubt, uncropped } = contents;
    return JSON.stringify([String(grid), notes, doubt?.message, uncropped]);
  } catch (error) {
    return String(error);
  }
}

function isEven(bytes: Uint8Array) {
  try {
    return evenRowsOf(new Source(fileOf(bytes), {}), Infinity) !== undefined;
  } catch {
    return false;
  }
}

async function assertSame(bytes: Uint8Array) {
  const [even, byLines] = [await reading(bytes), await reading(bytes, "utf-8")];
  assertEquals(even.slice(-300), byLines.slice(-300));
  assert(even === byLines);
}

const carved = (width: number, height: number, seed = 1) =>
  String(generate({ width, height, seed })).split("\n");

function spelled(rows: string[], symbols: string, separator: string) {
  return rows.map((row) => [...row].map((cell) => symbols["# SG".indexOf(cell)]).join(separator));
}

const anyOf = <Value>(...values: Value[]) => fc.noBias(fc.constantFrom(...values));

Deno.test("even rows are read as lines are, whatever their symbols, and with any byte changed", async () => {
  let even = 0;
  const rows = fc.oneof(
    fc.tuple(anyOf(5, 21, 61), anyOf(3, 9), fc.nat()).map((size) => carved(...size)),
    grids("  ##SG", 6),
  );
  const file = fc.record({
    rows,
    symbols: anyOf("# SG", "X.SE", "1000", "10SG", "0123", "#.AB"),
    separator: anyOf("", "", ",", ";", "\t", " "),
    ending: anyOf("\n", "\r\n"),
    above: anyOf("", "", "size", "My maze\n", "\n", "Irrgarten für Jo\r\n\r\n"),
    below: anyOf(0, 1, 1, 3),
    damage: fc.option(fc.tuple(fc.noBias(fc.nat()), anyOf(...encode("\n\r\t ,/#x9é"))), {
      freq: 2,
    }),
  });
  const property = fc.asyncProperty(file, async ({ rows, ending, above, damage, ...how }) => {
    const top = above === "size" ? `${rows[0].length} ${rows.length}\r\n` : above;
    const lines = spelled(rows, how.symbols, how.separator);
    const bytes = encode(top + lines.join(ending) + ending.repeat(how.below));
    if (damage) bytes[damage[0] % bytes.length] = damage[1];
    if (isEven(bytes)) even++;
    await assertSame(bytes);
  });
  await fc.assert(property, seeded(1200));
  assert(even > 300, `${even} were even`);
});

Deno.test("even rows are whole across reads, be they many and short or few and long", async () => {
  for (const [width, height] of [[5, 60_001], [701, 501], [262_145, 3], [262_143, 3]]) {
    const rows = carved(width, height);
    for (const [symbols, separator, ending] of [["X.SE", "", "\r\n"], ["10SG", ",", "\n"]]) {
      const bytes = encode(spelled(rows, symbols, separator).join(ending));
      assert(isEven(bytes));
      assertEquals(JSON.parse(await reading(bytes))[0] === rows.join("\n"), true);
    }
  }
});

Deno.test("a separator that is missing where a read ends is noticed", async () => {
  const bytes = encode(spelled(carved(131_101, 3), "10SG", ",").join("\n"));
  bytes[2 ** 18 - 1] = 0x31;
  assert(!isEven(bytes));
  await assertSame(bytes);
});

Deno.test("a comment that is as long as the rows is still skipped", async () => {
  const rows = carved(21, 41);
  const bytes = encode(rows.toSpliced(20, 0, "// the second half of").join("\n"));
  assertEquals(JSON.parse(await reading(bytes))[0], rows.join("\n"));
});
