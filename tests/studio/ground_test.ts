/** The field of Explore, from its settings to what the solvers are given. */
import { assertEquals } from "@std/assert";
import { Random } from "../../core/util/random.ts";
import { fieldOf, problemOf, resizing } from "../../studio/state/ground.ts";
import { packed, resized, withCells } from "../../studio/state/rows.ts";
import { initialOf } from "../../studio/state/settings.ts";
import { compare } from "../../studio/worker/explore.ts";

Deno.test("a smaller field keeps its ends apart and off the walls, and a larger one has them back", () => {
  const rows = withCells(resized([], 9, " "), [{ x: 4, y: 4 }], "#");
  const drawn = { ...initialOf("explore"), field: packed(rows), from: "7,7", to: "8,8" };
  const small = { ...drawn, ...resizing(drawn, 5) };
  assertEquals([fieldOf(small).from, fieldOf(small).to], [{ x: 4, y: 3 }, { x: 3, y: 4 }]);
  assertEquals(fieldOf({ ...small, ...resizing(small, 9) }), fieldOf(drawn));
});

Deno.test("any field is read as it was drawn, whatever lies under its ends", async () => {
  const random = new Random(1);
  for (const grounds of ["~", "^~", "#~", "#^", " ~", "# ^~", "###~", "   #~", "~~~ "]) {
    for (let round = 0; round < 8; round++) {
      const ground = () => grounds[random.below(grounds.length)];
      const rows = Array.from({ length: 7 }, () => Array.from({ length: 7 }, ground).join(""));
      const [from, to] = [{ x: 0, y: 6 }, { x: 1, y: 6 }];
      const field = { rows: withCells(rows, [from, to], grounds.at(-1)!), whole: rows, from, to };
      const price = { "~": 5, "^": 2 }[grounds.at(-1)!] ?? 1;
      const [run] = (await compare({ ...problemOf(field), solvers: ["dijkstra"] })).runs;
      const wallsOf = (rows: string[]) => rows.join("").replace(/[^#]/g, " ");
      assertEquals(
        [run.cost, wallsOf(run.marked)],
        [price, wallsOf(field.rows)],
      );
    }
  }
});
