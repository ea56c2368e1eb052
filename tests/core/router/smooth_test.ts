/** `smooth` among prices, beside an integral that is taken by sampling. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Cost, Router } from "mazekit/router";
import { Random } from "../../../core/util/random.ts";
import { grids, seeded } from "../../support/mazes.ts";
import type { XY } from "../../support/reference.ts";

const SAMPLES = 2000;
const PRICES = [1, 1, 1, 0.5, 3, 20];
/** Sampling misplaces each border between cells by up to half a sample. */
const SAMPLING_ERROR = 0.02;

function sampledCost(points: XY[], cost: Cost): number {
  let sum = 0;
  for (const [at, to] of points.slice(1).entries()) {
    const from = points[at];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const samples = 2 * Math.ceil(length * SAMPLES / 2);
    for (let sample = 0.5; sample < samples; sample++) {
      const x = Math.round(from.x + (to.x - from.x) * sample / samples);
      const y = Math.round(from.y + (to.y - from.y) * sample / samples);
      sum += cost({ x, y }) * length / samples;
    }
  }
  return sum;
}

Deno.test("smooth goes round a dear cell, also one that setCost made so", () => {
  const router = Router.from([".....", "....."]);
  const from = { x: 0, y: 0 };
  const to = { x: 4, y: 0 };
  router.setCost({ x: 2, y: 0 }, 100);
  const kept = router.smooth(router.path(from, to)!);
  assert(sampledCost(kept, ({ x, y }) => x === 2 && y === 0 ? 100 : 1) < 6);
});

Deno.test("smooth takes no short cut that costs more, and keeps no corner that costs more", async () => {
  const origins = fc.constantFrom("top-left" as const, "bottom-left" as const);
  let cuts = 0;
  const maps = grids("         #", 12);
  const property = fc.property(
    maps,
    origins,
    fc.boolean(),
    fc.nat(),
    (rows, origin, diagonal, seed) => {
      const random = new Random(seed);
      const prices = rows.map((row) => [...row].map(() => PRICES[random.below(PRICES.length)]));
      const cost = ({ x, y }: XY) => prices[y][x];
      const router = Router.from(rows, { cost, origin, diagonal });
      const any = () => ({ x: random.below(rows[0].length), y: random.below(rows.length) });
      const path = router.path(any(), any()) ?? [];
      const kept = router.smooth(path);
      assertEquals([kept[0], kept.at(-1)], [path[0], path.at(-1)]);
      const places = kept.map((corner) => path.map(String).indexOf(String(corner)));
      for (let at = 1; at < kept.length; at++) {
        const stretch = sampledCost(path.slice(places[at - 1], places[at] + 1), cost);
        const line = sampledCost([kept[at - 1], kept[at]], cost);
        assert(line <= stretch + SAMPLING_ERROR, `${line} in place of ${stretch}`);
        if (line < stretch - SAMPLING_ERROR) cuts++;
      }
      for (let at = 2; at < kept.length; at++) {
        if (!router.canSee(kept[at - 2], kept[at])) continue;
        const round = sampledCost(kept.slice(at - 2, at + 1), cost);
        assert(sampledCost([kept[at - 2], kept[at]], cost) > round - SAMPLING_ERROR);
      }
    },
  );
  await fc.assert(property, seeded(500));
  assert(cuts > 20, `only ${cuts} short cuts were tried`);
});
