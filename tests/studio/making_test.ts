/** What Make and Print offer, refuse and keep from older addresses, without a browser. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { createHash } from "node:crypto";
import { puzzleOf } from "../../core/api/puzzle.ts";
import { defaultFont } from "../../core/platform/libraries.ts";
import { invertedMask } from "../../core/print/puzzle_fitting.ts";
import { addressOf, firstSession, readAddress } from "../../studio/state/address.ts";
import type { Kept } from "../../studio/state/kept.ts";
import { initialOf, type Settings } from "../../studio/state/settings.ts";
import { mostMazes } from "../../studio/views/print_count.ts";
import type { Context } from "../../studio/worker/context.ts";
import { JOBS } from "../../studio/worker/jobs.ts";
import { made } from "../../studio/worker/make.ts";
import { product } from "../../studio/worker/products.ts";
import { realTest } from "../support/process.ts";

async function context(): Promise<Context> {
  return { font: await defaultFont(), onProgress: () => {} };
}

function kept(name: string, contents: string | Uint8Array): Kept {
  return { id: name, ...product(name, [contents]) };
}

const make = async (settings: Partial<Settings["make"]>) =>
  await JOBS.puzzle({ settings: { ...initialOf("make"), seed: 1, ...settings } }, await context());

const printing = (settings: Partial<Settings["print"]>, names = "") => ({
  settings: { ...initialOf("print"), count: 2, seed: 1, page: "a5" as const, ...settings },
  names,
});

const print = async (settings: Partial<Settings["print"]>, names = "") =>
  await JOBS.page({ ...printing(settings, names), part: 0, number: 1 }, await context());

/** The hashes are of the mazes that 82e1aa4 made. */
const OLD_ADDRESSES = {
  "seed=1&page=a4": "4546d74fe0d9",
  "seed=2&page=a4&startIcon=&goalIcon=": "099c78e80b45",
  "seed=4&page=a4&rooms=850&start=centre&loops=25&algorithm=prim": "6669638d426f",
  "seed=33&page=a4&shape=box&grid=square&rooms=40": "618ba4a6ee8a",
  "seed=62&page=a4&shape=star&grid=triangle&startIcon=&goalIcon=": "e2fa47259f06",
  "seed=100&page=a4&shape=circle&grid=weave&across=14&goal=40%25%2C50%25": "833d13ae60fe",
};

realTest("an older address of Make gives the maze that it gave", async () => {
  for (const [query, hash] of Object.entries(OLD_ADDRESSES)) {
    const { session } = readAddress(`#make?${query}`, firstSession());
    const { graph } = await made({ settings: session.make }, await context());
    const { grid, rooms, passages, start, goal, openings } = puzzleOf(graph).toJSON();
    const text = JSON.stringify([grid, rooms, passages, start, goal, openings]);
    assertEquals(createHash("sha256").update(text).digest("hex").slice(0, 12), hash, query);
  }
});

Deno.test("a new address has a picture's shape and first names, and an older one has not", () => {
  const { make } = readAddress(addressOf(firstSession()), firstSession()).session;
  assertEquals([make.shape, make.grid], ["kitten", "fitted"]);
  const spellingIn = (address: string) =>
    readAddress(address, firstSession()).session.print.spelling;
  assertEquals(spellingIn(addressOf(firstSession(), "print")), "first");
  assertEquals(spellingIn("#print?seed=1&spelled=true"), "name");
});

realTest("too few rooms across are widened, for a box, a shape and a word", async () => {
  for (const shape of ["box", "kitten", "word"]) {
    assert((await make({ shape, across: 1 })).width > 1, shape);
    assertEquals((await make({ shape, across: 40 })).width, 40);
  }
});

realTest("what a link asks in vain is refused in the page's words", async () => {
  const refusals: [() => Promise<unknown>, RegExp][] = [
    [() => make({ algorithm: "eller" }), /^“Row by row \(Eller\)” needs the shape “Plain”/],
    [() => make({ grid: "hex", start: "top", goal: "top" }), /^The start and the finish/],
    [() => make({ shape: "word", word: "A".repeat(300) }), /^The word is too long/],
    [() => print({ grids: "weave" }), /^Bridges are for ages from 9/],
    [() => print({ level: "expert" }), /^Cannot fit a maze .*\nChoose an easier level/],
    [() => print({ kind: "book", count: 900 }), /^A book of 900 mazes/],
    [() => print({ kind: "book", blurb: "a".repeat(1001) }), /^The back cover's text has/],
  ];
  for (const [work, words] of refusals) {
    assertMatch((await assertRejects(work, Error)).message, words);
  }
});

realTest("unheldLevels names just the levels that the page refuses", async () => {
  const settings = { shapes: "star" };
  const unheld = await JOBS.unheldLevels(printing(settings), await context());
  assert(unheld.includes("expert") && !unheld.includes("3"));
  for (const level of ["3", "5", "6", "7", "10", "12", "medium", "hard", "expert"]) {
    const isRefused = await print({ ...settings, level }).then(() => false, () => true);
    assertEquals(unheld.includes(level), isRefused, level);
  }
});

Deno.test("mostMazes is what the pages allow", () => {
  const mostIn = (settings: Partial<Settings["print"]>) => mostMazes(printing(settings).settings);
  assertEquals(mostIn({}), 1000);
  // A title page, 661 pages of mazes and 166 of answers make 828.
  assertEquals(mostIn({ kind: "book" }), 661);
  assertEquals(mostIn({ kind: "book", blankBacks: true }), 367);
});

realTest("a first name of two words stays whole from the list to the sheet", async () => {
  const file = kept("a.csv", "Surname,First name\nSmith,Mary Ann\nLi,Bo\n");
  const { text } = await JOBS.classList({ file });
  const { svg } = await print({ level: "4", title: "For {first}!" }, text);
  assert(svg.includes(">For Mary Ann!<") && svg.includes(">Mary Ann Smith<"));
});

Deno.test("invertedMask fills the ground, unless that lies round the shape", async () => {
  const inverted = async (...rows: string[]) =>
    await invertedMask(new TextEncoder().encode(rows.join("\n")), true);
  assertMatch(await inverted(".....", ".###.", ".#.#.", ".###.", "....."), /(##\.\.\.##\n){3}/);
  assertMatch(await inverted("#...", "#.#.", "#..."), /(\.\.###\.\n){3}/);
});
