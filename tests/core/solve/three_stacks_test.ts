import { assertEquals } from "@std/assert";
import { ThreeStacks } from "../../../core/solve/queues/_three_stacks.ts";

Deno.test("ThreeStacks keeps each stack's wanted pairs in order as it grows", () => {
  const stacks = new ThreeStacks();
  const models: number[][] = [[], [], []];
  const wanted = (item: number) => item % 3 > 0;
  for (let item = 0; item < 3000; item++) {
    const stack = item % 7 % 3;
    stacks.reserve(2, wanted);
    stacks.items.set([-item - 1, item], stacks.tops[stack]);
    stacks.tops[stack] += 2;
    if (wanted(item)) models[stack].push(-item - 1, item);
  }
  const kept = models.map((
    _,
    stack,
  ) => [...stacks.items.subarray(stacks.bottoms[stack], stacks.tops[stack])]);
  assertEquals(kept.map((pairs) => pairs.filter((_, at) => wanted(pairs[at | 1]))), models);
  assertEquals(kept.flat().length < 2 * 3000, true);
});
