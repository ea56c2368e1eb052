import { assert, assertEquals, assertRejects } from "@std/assert";
import type { BookOptions } from "../../../core/print/options.ts";
import { planBook } from "../../../core/print/plan_book.ts";
import { realTest } from "../../support/process.ts";

function planning(options: BookOptions, told: number[]) {
  return planBook({ count: 2, seed: 1, ...options }, {
    spell: (option) => option,
    onProgress: (share) => told.push(share),
  });
}

realTest(
  "a book tells its progress while the fit is checked, before any maze is chosen",
  async () => {
    const told: number[] = [];
    const crowded = { difficulty: "expert", page: "a5", perPage: 4 };
    await assertRejects(() => planning(crowded, told), RangeError, "Cannot fit");
    assert(told.length > 0);
  },
);

realTest("a book's progress only rises, from 0 towards 1", async () => {
  const told: number[] = [];
  await planning({ age: 4, theme: "animals" }, told);
  assertEquals(told, told.toSorted((a, b) => a - b));
  assertEquals(told[0], 0);
  assert(told.at(-1)! > 0.9 && told.at(-1)! <= 1);
});
