/** What a book or a sheet says of its level is true, and a cover is its book's. */
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { writeBook, writeCover, writeWorksheets } from "mazekit";
import { asCode } from "../../../core/messages/spelling.ts";
import { planBook } from "../../../core/print/plan_book.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";

const roomsIn = (out: string) => out.trim().split("\n").map((line) => JSON.parse(line).rooms);

realTest(
  "a level that the page cannot hold is refused, and the Try: gives that level",
  async () => {
    const fewestRooms = {
      "book --difficulty expert --page a5 --per-page 4": 1167,
      "book --age 6 --per-page 4": 51,
      "worksheets --difficulty expert --page 4x4in": 1167,
      "worksheets --age 6 --shape star --page a5": 51,
    };
    for (const [command, fewest] of Object.entries(fewestRooms)) {
      const line = `${command} --count 3 --seed 1 -o a.pdf --json`;
      const { status, err, host } = await maze(line);
      assertEquals([status, host.disk.size], [2, 0], command);
      assertMatch(err, /(expert|age 6).* rooms or more, with corridors/);
      const retried = await maze(`${line} ${/\nTry: (.*)\n$/.exec(err)![1]}`);
      assertEquals(retried.status, 0, retried.err);
      assert(Math.min(...roomsIn(retried.out)) >= fewest, retried.out);
    }
  },
);

realTest("the level on each page is that of its rooms, and never falls", async () => {
  for (const seed of [1, 2]) {
    const { puzzles, interior } = await planBook({ count: 20, seed }, { spell: asCode });
    const printed = puzzles.map(({ page }) => />(Easy|Medium|Hard)</.exec(interior.svg(page))![1]);
    const levelOf = (rooms: number) => rooms < 261 ? "Easy" : rooms < 584 ? "Medium" : "Hard";
    assertEquals(printed, puzzles.map(({ rooms }) => levelOf(rooms)));
    assertMatch(printed.join(""), /^(Easy){4,}(Medium){4,}(Hard){4,}$/);
  }
});

realTest(
  "with no level asked for, a book of small pages names the levels that it has",
  async () => {
    const options = { count: 12, page: "a5", perPage: 4, seed: 1 };
    const { puzzles, interior } = await planBook(options, { spell: asCode });
    assert(puzzles.every(({ rooms }) => rooms >= 101 && rooms < 584));
    const name = puzzles.at(-1)!.rooms < 261 ? "easy" : "easy to medium";
    assertStringIncludes(interior.svg(1), `· ${name} ·`);
  },
);

realTest("a word's sheets refuse a level, which they could not keep to", async () => {
  const { err } = await maze("worksheets -o a.pdf --text HI --difficulty expert");
  assertStringIncludes(err, "--text cannot be used with --difficulty");
});

realTest("the seed that a writer returns makes the same pages, and a cover needs it", async () => {
  const options = { count: 3, age: 4 };
  for (const write of [writeBook, writeWorksheets]) {
    const first = await write(new WritableStream(), options);
    assertEquals(await write(new WritableStream(), { ...options, seed: first.seed }), first);
  }
  assertEquals((await writeCover(new WritableStream(), { ...options, seed: 5 })).seed, 5);
  // @ts-expect-error: the seed is missing.
  await assertRejects(() => writeCover(new WritableStream(), options), TypeError, "book's seed");
});
