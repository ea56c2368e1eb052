/** Every option of the Router, alone and with the others, beside a plain search. */
import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as whole from "mazekit";
import { Router, type RouterOptions } from "mazekit/router";
import { MAPS } from "../../../bench/maps.ts";
import { randomPairs } from "../../../bench/queries.ts";
import { Random } from "../../../core/util/random.ts";
import { grids, linesOf, seeded } from "../../support/mazes.ts";
import type { XY } from "../../support/reference.ts";

const same = (a: XY, b: XY) => a.x === b.x && a.y === b.y;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** The rules, as the manual words them. `walls` and `prices` are by y, then x. */
class Model {
  walls: boolean[][];
  prices: number[][];
  points: XY[];

  constructor(rows: string[], readonly options: RouterOptions) {
    const byY = options.origin === "top-left" ? rows : rows.toReversed();
    this.walls = byY.map((row) => [...row].map((cell) => cell === "#"));
    this.prices = byY.map((row, y) => [...row].map((_, x) => options.cost?.({ x, y }) ?? 1));
    this.points = byY.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  }

  under({ x, y }: XY) {
    const { size = 1 } = this.options;
    const cells: XY[] = [];
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) cells.push({ x: x + across, y: y + down });
    }
    return cells;
  }

  fits(place: XY, avoid: XY[]) {
    return this.under(place).every((cell) =>
      this.walls[cell.y]?.[cell.x] === false && !avoid.some((other) => same(cell, other))
    );
  }

  step(a: XY, b: XY, avoid: XY[] = []) {
    const { diagonal, corners = "both" } = this.options;
    const length = Math.hypot(a.x - b.x, a.y - b.y);
    if (length === 0 || length > 1.5 || !this.fits(a, avoid) || !this.fits(b, avoid)) {
      return Infinity;
    }
    const open = +this.fits({ x: a.x, y: b.y }, avoid) + +this.fits({ x: b.x, y: a.y }, avoid);
    const isAllowed = length === 1 || diagonal && open >= { both: 2, one: 1, none: 0 }[corners];
    return isAllowed ? length * this.prices[b.y][b.x] : Infinity;
  }

  /** Lowers each value to a neighbour's and the step there, until none changes. */
  settled(first: (point: XY) => number, avoid: XY[] = []) {
    const values = this.walls.map((row, y) =>
      row.map((_, x) => this.fits({ x, y }, avoid) ? first({ x, y }) : Infinity)
    );
    const waiting = this.points.filter(({ x, y }) => values[y][x] < Infinity);
    for (const to of waiting) {
      for (const { x, y } of AROUND) {
        const from = { x: to.x + x, y: to.y + y };
        const through = values[to.y][to.x] + this.step(from, to, avoid);
        if (!(through < values[from.y]?.[from.x] - 1e-9)) continue;
        values[from.y][from.x] = through;
        waiting.push(from);
      }
    }
    return ({ x, y }: XY) => values[y][x];
  }

  costsTo(goal: XY, avoid: XY[] = []) {
    return this.settled((point) => same(point, goal) ? 0 : Infinity, avoid);
  }
}

const turnsOf = (path: XY[]) =>
  path.filter(({ x, y }, at) =>
    at === 0 || at === path.length - 1 || 2 * x !== path[at - 1].x + path[at + 1].x ||
    2 * y !== path[at - 1].y + path[at + 1].y
  );

const setUps = fc.record({
  rows: fc.oneof(
    grids("  #"),
    grids("     #"),
    grids(`${" ".repeat(15)}#`, 18),
    fc.nat().map((seed) => linesOf(whole.generate({ width: 13, height: 11, seed, braid: 0.3 }))),
  ),
  options: fc.record({
    diagonal: fc.boolean(),
    corners: fc.constantFrom(undefined, "both" as const, "one" as const, "none" as const),
    origin: fc.constantFrom("top-left" as const, "bottom-left" as const),
    size: fc.constantFrom(undefined, 1, 2, 3),
    prepare: fc.constantFrom("auto" as const, "manual" as const),
    cost: fc.constantFrom(undefined, undefined, ({ x, y }: XY) => [1, 0.25, 7][(x * x + y) % 3]),
  }),
  seed: fc.nat(),
});

Deno.test("Router is exact under every mix of options, changes and preparing", async () => {
  const property = fc.property(setUps, ({ rows, options, seed }) => {
    const random = new Random(seed);
    const model = new Model(rows, options);
    const router = Router.from(rows, options);
    const any = () => model.points[random.below(model.points.length)];
    for (let round = 0; round < 8; round++) {
      const cell = any();
      const deed = random.below(10);
      if (deed < 2) {
        model.walls[cell.y][cell.x] = !model.walls[cell.y][cell.x];
        router.setWall(cell, model.walls[cell.y][cell.x]);
      } else if (deed === 2) {
        model.prices[cell.y][cell.x] = 0.1 + 5 * random.fraction();
        router.setCost(cell, model.prices[cell.y][cell.x]);
      }
      if (random.below(2) === 0) router.prepare({ ms: random.below(2) * 1e6 });

      const [from, to] = [any(), any()];
      const plain = model.costsTo(to)(from);
      assertAlmostEquals(router.distance(from, to) ?? -1, plain < Infinity ? plain : -1);
      const avoid = Array.from({ length: random.below(5) }, any);
      const barred = avoid.filter((cell) => !model.under(from).some((own) => same(own, cell)));
      const best = model.costsTo(to, barred)(from);
      const path = router.path(from, to, { avoid });
      if (best === Infinity) {
        assertEquals(path, undefined);
        continue;
      }
      const paid = path!.slice(1).reduce((sum, b, at) => sum + model.step(path![at], b, barred), 0);
      assertAlmostEquals(paid, best);
      assert(same(path![0], from) && same(path!.at(-1)!, to));
      if (options.prepare === "manual") {
        assertEquals(router.path(from, to, { avoid, turns: true }), turnsOf(path!));
      }
    }
  });
  await fc.assert(property, seeded(500));
});

Deno.test("a field ends at its limit, and away follows the safety map, as the map was", async () => {
  const property = fc.property(setUps, fc.constantFrom(Infinity, 0, 4.1), (setUp, within) => {
    const { rows, options, seed } = setUp;
    const model = new Model(rows, options);
    const router = Router.from(rows, options);
    const goal = model.points[seed % model.points.length];
    const field = router.field(goal, { within });
    for (const point of model.points) {
      router.setCost(point, 9);
      router.setWall(point, true);
    }
    const costOf = model.costsTo(goal);
    const safetyOf = model.settled((point) =>
      costOf(point) < Infinity ? -1.2 * costOf(point) : Infinity
    );
    for (const point of model.points) {
      const cost = costOf(point);
      if (cost > within || cost === Infinity) {
        const answers = [field.distance(point), field.next(point), field.away(point)];
        assertEquals(answers, [undefined, undefined, undefined]);
        continue;
      }
      const [next, away] = [field.next(point), field.away(point)];
      assertAlmostEquals(field.distance(point)!, cost);
      assertAlmostEquals(next ? model.step(point, next) + costOf(next) : 0, cost);
      if (within < Infinity) continue;
      const safety = away ? model.step(point, away) + safetyOf(away) : -1.2 * cost;
      assertAlmostEquals(safety, safetyOf(point), 1e-6);
    }
  });
  await fc.assert(property, seeded(200));
});

Deno.test("away leaves a short dead end for a long corridor, past the pursuer", () => {
  const field = Router.from([".".repeat(60)]).field({ x: 3, y: 0 });
  let at = { x: 1, y: 0 };
  for (let next = field.away(at); next; next = field.away(at)) at = next;
  assertEquals(at.x, 59);
});

Deno.test("nearest minds what is avoided, and what a squeeze can reach", () => {
  const end = (options: RouterOptions, avoid: XY[] = []) =>
    String(
      Router.from([".#.", "#..", "..#"], options).path({ x: 0, y: 0 }, { x: 2, y: 2 }, {
        nearest: true,
        avoid,
      })!.at(-1),
    );
  const squeezing = { diagonal: true, corners: "none" } as const;
  const [east, south] = [{ x: 2, y: 1 }, { x: 1, y: 2 }];
  assertEquals([end({}), end(squeezing, [east]), end(squeezing, [east, south])], [
    "(0, 0)",
    "(1, 2)",
    "(1, 1)",
  ]);
});

Deno.test("smooth keeps a radius from every wall, and no corner that it could skip", async () => {
  const router = Router.from([".....", "##..."]);
  const path = router.path({ x: 0, y: 0 }, { x: 4, y: 1 })!;
  assertEquals([router.smooth(path).length, router.smooth(path, { radius: 0.3 }).length], [2, 3]);

  const radii = fc.constantFrom(0.1, 0.3, 0.5);
  const property = fc.property(
    grids("       #", 16),
    radii,
    fc.nat(),
    fc.nat(),
    (rows, radius, a, b) => {
      const { points, walls } = new Model(rows, { origin: "top-left" });
      const gap = (from: XY, to: XY) => {
        const line = Array.from({ length: 400 }, (_, n) => ({
          x: from.x + (to.x - from.x) * n / 399,
          y: from.y + (to.y - from.y) * n / 399,
        }));
        const off = (from: number, to: number) => Math.max(0, Math.abs(from - to) - 0.5);
        return Math.min(
          ...points.filter(({ x, y }) => walls[y][x]).map((wall) =>
            Math.min(...line.map(({ x, y }) => Math.hypot(off(x, wall.x), off(y, wall.y))))
          ),
        );
      };
      const router = Router.from(rows);
      const path = router.path(points[a % points.length], points[b % points.length]) ?? [];
      const kept = router.smooth(path, { radius });
      assert(kept.slice(1).every((to, at) => gap(kept[at], to) >= radius - 1e-6));
      assert(kept.slice(2).every((to, at) => gap(kept[at], to) < radius + 0.02));
    },
  );
  await fc.assert(property, seeded(200));
});

Deno.test("prepare takes many calls for a large map, and answers are exact between them", () => {
  for (const make of Object.values(MAPS)) {
    const maze = make(120);
    const router = new Router(maze, { prepare: "manual" });
    const plain = new Router(maze, { prepare: "manual" });
    const pairs = randomPairs(maze, 97);
    let calls = 0;
    for (; !router.prepare({ ms: 0 }); calls++) {
      const pair = pairs[calls % pairs.length];
      if (calls % 7 === 0) assertEquals(router.distance(...pair), plain.distance(...pair));
    }
    assert(calls > 10 && router.prepare({ ms: 0 }) && !plain.prepare({ ms: 0 }));
    for (const pair of pairs) assertEquals(router.distance(...pair), plain.distance(...pair));
  }
});

Deno.test("Router names an option that is wrong", () => {
  const router = Router.from([".."]);
  const at = { x: 0, y: 0 };
  const wrong: [() => unknown, ErrorConstructor, string][] = [
    [() => Router.from([".."], { size: 1.5 }), RangeError, "size"],
    [() => Router.from([".."], { size: "2" as never }), TypeError, "size"],
    [() => Router.from([".."], { corners: "all" as never }), RangeError, "corners"],
    [() => Router.from([".."], { prepare: "never" as never }), RangeError, "prepare"],
    [() => Router.from([".."], { isWall: 1 as never }), TypeError, "isWall"],
    [() => router.prepare({ ms: -1 }), RangeError, "ms"],
    [() => router.setCost(at, 0), RangeError, "price"],
    [() => router.path(at, at, { avoid: at as never }), TypeError, "avoid"],
    [() => router.path(at, at, { turns: 1 as never }), TypeError, "turns"],
    [() => router.field(at, { within: NaN }), RangeError, "within"],
    [() => router.smooth([at], { radius: -1 }), RangeError, "radius"],
  ];
  for (const [call, kind, name] of wrong) assertThrows(call, kind, name);
  assert(Router === whole.Router);
});
