/** All the generators side by side. @module */
import { GENERATORS } from "../../core/generate/table.ts";
import { namesOf } from "../../core/messages/names.ts";
import { generate } from "../../mod.ts";

for (const algorithm of namesOf(GENERATORS)) {
  const options = {
    group: "generate 1001x1001",
    baseline: algorithm === "backtracker",
    n: 5,
    warmup: 1,
  };
  Deno.bench(algorithm, options, () => {
    generate({ width: 1001, height: 1001, algorithm, seed: 1 });
  });
}
