import { assertEquals } from "@std/assert";
import { Random } from "../../../core/util/random.ts";
import { STEPS_PER_CALL } from "../../../core/util/slices.ts";
import { StepStack } from "../../../core/util/step_stack.ts";

Deno.test("StepStack gives back what an array would, however deep, with diagonals or without", () => {
  const random = new Random(1);
  const stack = new StepStack(Infinity);
  const model: number[] = [];
  for (let slice = 0; slice < 300; slice++) {
    const grows = slice % 100 < 60 === random.below(5) > 0;
    const kinds = slice % 7 === 0 ? 8 : 4;
    const popped = [];
    const expected = [];
    stack.prepare();
    for (let left = STEPS_PER_CALL - random.below(2) * random.below(999); left > 0; left--) {
      if (grows) {
        model.push(random.below(kinds));
        stack.push(model.at(-1)!);
      } else if (stack.count > 0 || model.length > 0) {
        popped.push(stack.pop());
        expected.push(model.pop());
      }
    }
    assertEquals([popped, stack.length], [expected, model.length]);
    if (slice % 50 === 0) assertEquals(model.map((_, position) => stack.at(position)), model);
  }
});
