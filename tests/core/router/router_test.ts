import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { generate, Maze, PointOutOfBoundsException, Router } from "mazekit";
import { MAPS } from "../../../bench/maps.ts";
import { randomPairs } from "../../../bench/queries.ts";
import { indexAt, pointAt } from "../../../core/grid/coordinates.ts";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { CornerRoutes, joinCorners } from "../../../core/router/_corner_routes.ts";
import { Corners } from "../../../core/router/_corners.ts";
import { slantLength } from "../../../core/router/_lengths.ts";
import { Planner } from "../../../core/router/planner.ts";
import { Random } from "../../../core/util/random.ts";
import { grids, linesOf, mapCells, mazeFrom, seeded, SMALL } from "../../support/mazes.ts";
import {
  cellsOf,
  dijkstra,
  pathCost,
  pointsOf,
  stepCost,
  type XY,
} from "../../support/reference.ts";
import * as fc from "fast-check";

const side = fc.integer({ min: 5, max: 19 });
const mazes = fc.record({
  width: side,
  height: side,
  seed: fc.nat(),
  braid: fc.constantFrom(0, 0.2, 1),
});
const maps = fc.oneof(
  grids("  #"),
  grids("     #"),
  grids(`${" ".repeat(15)}#`, 24),
  mazes.map((options) => linesOf(generate(options))),
);

type Answers = Pick<Router, "distance"> & { path(from: XY, to: XY): XY[] | undefined };

function assertExact(
  answers: Answers,
  rows: string[],
  from: XY,
  targets: XY[],
  diagonal: boolean,
  costs = dijkstra(rows, from, diagonal),
) {
  for (const to of targets) {
    const best = costs[to.y][to.x];
    const path = answers.path(from, to);
    if (best === Infinity) {
      assertEquals([answers.distance(from, to), path], [undefined, undefined]);
      continue;
    }
    assertAlmostEquals(answers.distance(from, to)!, best, 1e-9);
    assertAlmostEquals(pathCost(rows, path!, diagonal), best, 1e-9);
    assertEquals([{ ...path![0] }, { ...path!.at(-1)! }], [{ ...from }, { ...to }]);
  }
}

/** A planner with so many of its stages prepared, as the Router would answer through it. */
function staged(rows: string[], diagonal: boolean, stages: number) {
  const planner = new Planner(gridOf(mazeFrom(rows)), { diagonal }, false);
  const { grid, preparation } = planner;
  while (stages > 0 && !preparation.advance() && !(stages === 1 && preparation.prepared));
  return {
    planner,
    distance: (a: XY, b: XY) => planner.distance(indexAt(grid, a), indexAt(grid, b)),
    path: (a: XY, b: XY) =>
      planner.way(indexAt(grid, a), indexAt(grid, b))?.allCells().map((at) => pointAt(grid, at)),
  };
}

function finished<Result>(work: Generator<void, Result>) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const priceAt = ({ x, y }: XY) => [1, 0.25, 7, 2.5][(x * x + 3 * y + x * y) % 4];

for (const diagonal of [false, true]) {
  const router = `Router${diagonal ? " with diagonals" : ""}`;

  Deno.test(`${router} agrees with Dijkstra at every stage of preparation`, async () => {
    const property = fc.property(
      maps,
      fc.nat(),
      fc.constantFrom(0, 1, 2, 2, 2),
      (rows, pick, stages) => {
        const open = pointsOf(rows, " SG");
        fc.pre(open.length > 0);
        assertExact(
          staged(rows, diagonal, stages),
          rows,
          open[pick % open.length],
          pointsOf(rows, " SG#"),
          diagonal,
        );
      },
    );
    await fc.assert(property, seeded(Number(Deno.args[0] ?? 250)));
  });

  for (const [kind, make] of Object.entries(MAPS)) {
    Deno.test(`${router} is exact on 300x300 ${kind}, before and after doors move`, () => {
      const maze = make(300);
      const router = new Router(maze, { diagonal });
      const random = new Random(3);
      for (let round = 0; round < 2; round++) {
        const pairs = randomPairs(maze, 700);
        const [from] = pairs[round];
        const targets = pairs.slice(0, 25).map(([, to]) => to);
        const rows = linesOf(maze);
        const costs = dijkstra(rows, from, diagonal);
        assertExact(router, rows, from, targets.slice(0, 3), diagonal, costs);
        for (const pair of pairs) router.distance(...pair);
        assertExact(router, rows, from, targets, diagonal, costs);
        for (let door = 0; door < 200; door++) {
          const point = { x: random.below(300), y: random.below(300) };
          const isWall = maze.get(point) !== "#";
          maze.set(point, isWall ? "#" : " ");
          router.setWall(point, isWall);
        }
      }
    });
  }

  Deno.test(`${router} is exact with prices, in queries and in a field`, async () => {
    const property = fc.property(maps, fc.nat(), fc.boolean(), (rows, pick, priced) => {
      const open = pointsOf(rows, " SG");
      const price = priced ? priceAt : () => 1;
      fc.pre(open.length > 0);
      const router = new Router(mazeFrom(rows), { diagonal, cost: priced ? priceAt : undefined });
      const from = open[pick % open.length];
      const costs = dijkstra(rows, from, diagonal, price);
      for (const to of open) {
        assertAlmostEquals(
          router.distance(from, to) ?? -1,
          isFinite(costs[to.y][to.x]) ? costs[to.y][to.x] : -1,
        );
      }

      const goals = [open[0], open.at(-1)!];
      const field = router.field(goals);
      const cells = cellsOf(rows);
      const best = Math.min(...goals.map(({ x, y }) => costs[y][x]));
      if (best === Infinity) {
        return assertEquals([field.distance(from), field.next(from)], [undefined, undefined]);
      }
      let paid = 0;
      for (let at = from; field.next(at); at = field.next(at)!) {
        const next = field.next(at)!;
        paid += stepCost(cells, at, next, diagonal) * price(next);
      }
      assertAlmostEquals(field.distance(from)!, best);
      assertAlmostEquals(paid, best);
    });
    await fc.assert(property, seeded(100));
  });
}

Deno.test("Planner prepares only when it pays, and less readily after a door has wasted that", () => {
  const maze = MAPS.rooms(200);
  const planner = new Planner(gridOf(maze), {});
  const { grid } = planner;
  const pairs = randomPairs(maze, 2000).map((pair) => pair.map((end) => indexAt(grid, end)));
  const queriesUntilLabelled = () =>
    pairs.findIndex((
      [from, to],
    ) => (planner.distance(from, to), planner.preparation.prepared?.routes?.isLabelled));
  const first = queriesUntilLabelled();
  assert(first > 10 && first < 400, `after ${first} queries`);
  for (const [at, [from, to]] of pairs.slice(0, 200).entries()) {
    planner.setWall(grid.index(0, 0), at % 2 === 1);
    planner.distance(from, to);
    assertEquals(planner.preparation.prepared, undefined);
  }
  assert(queriesUntilLabelled() > 1.5 * first);
});

Deno.test("Router sees along a row of 140,000 cells", () => {
  const rows = [
    " ".repeat(140_000),
    `${" ".repeat(139_990)}#`.padEnd(140_000),
    " ".repeat(140_000),
  ];
  const answers = staged(rows, false, 2);
  assert(answers.planner.preparation.prepared?.routes);
  assertEquals(answers.distance({ x: 0, y: 1 }, { x: 139_999, y: 1 }), 140_001);
});

Deno.test("Router gives up on corners that pass its limits, and stays exact", () => {
  const rows = mapCells(
    Array(90).fill(" ".repeat(90)),
    (_, x, y) => x % 2 === 0 && [60, 120].includes(x + y) ? "#" : " ",
  );
  const { planner } = staged(rows, false, 1);
  const { corners } = planner.preparation.prepared!;
  const joined = (size: number) =>
    finished(joinCorners(finished(Corners.of(planner.grid, corners!, slantLength(false))), size));
  assert(joined(90 * 90));
  assertEquals(joined(90), undefined);

  const { of } = CornerRoutes;
  CornerRoutes.of = function* () {
    yield;
    return undefined;
  };
  try {
    const answers = staged(rows, false, 2);
    assertEquals(answers.planner.preparation.prepared!.routes, undefined);
    assertExact(answers, rows, { x: 1, y: 89 }, [{ x: 89, y: 0 }, { x: 0, y: 0 }], false);
  } finally {
    CornerRoutes.of = of;
  }
});

Deno.test("Router goes to the nearest cell where asked, counting from its origin", () => {
  const router = new Router(Maze.from(["   # ", " # # "]), { origin: "top-left" });
  const from = { x: 0, y: 1 };
  assertEquals(
    router.path(from, { x: 4, y: 0 }, { nearest: true })?.join(""),
    "(0, 1)(0, 0)(1, 0)(2, 0)",
  );
  assertEquals(router.path(from, { x: 1, y: 1 }, { nearest: true })?.join(""), "(0, 1)");
  assertEquals(router.path({ x: 1, y: 1 }, from, { nearest: true }), undefined);
});

Deno.test("Router names a cell whose price is wrong, and asks about a wall only when it opens", () => {
  for (const price of [0, -1, NaN, Infinity, undefined as never]) {
    const cost = ({ x }: XY) => x === 1 ? price : 1;
    assertThrows(() => new Router(Maze.from(["   "]), { cost }), RangeError, `(1, 0) is ${price}`);
    const router = new Router(Maze.from([" # "]), { cost });
    assertThrows(() => router.setWall({ x: 1, y: 0 }, false), RangeError, "(1, 0)");
    assertEquals(router.distance({ x: 0, y: 0 }, { x: 2, y: 0 }), undefined);
  }
  const router = new Router(Maze.from([" # "]), { cost: ({ x }) => x === 1 ? 0.5 : 3 });
  router.setWall({ x: 1, y: 0 }, false);
  assertEquals(router.distance({ x: 0, y: 0 }, { x: 2, y: 0 }), 3.5);
});

Deno.test("Router.canSee agrees with geometry, and smooth leaves nothing to skip", async () => {
  const property = fc.property(grids("      #"), fc.nat(), fc.nat(), (rows, first, second) => {
    const all = pointsOf(rows, " #");
    const a = all[first % all.length];
    const b = all[second % all.length];
    const touches = ({ x, y }: XY) =>
      (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0 &&
      2 * Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) <=
        Math.abs(b.x - a.x) + Math.abs(b.y - a.y);
    const router = new Router(mazeFrom(rows));
    assertEquals(router.canSee(a, b), !pointsOf(rows, "#").some(touches));
    const path = router.path(a, b) ?? [];
    const corners = router.smooth(path);
    assertEquals([corners[0], corners.at(-1)], [path[0], path.at(-1)]);
    assert(corners.slice(1).every((corner, at) => router.canSee(corners[at], corner)));
    assert(corners.slice(2).every((corner, at) => !router.canSee(corners[at], corner)));
  });
  await fc.assert(property, seeded(600));
});

Deno.test("Router works on a snapshot, and never changes the maze", () => {
  const maze = mazeFrom(["SP. G"]);
  const router = new Router(maze);
  assertEquals(router.path({ x: 0, y: 0 }, { x: 4, y: 0 })?.length, 5);
  assertEquals(maze.toString(), "SP. G");
  maze.set({ x: 2, y: 0 }, "#");
  assertEquals(router.distance({ x: 0, y: 0 }, { x: 4, y: 0 }), 4);
});

Deno.test("Router finds no way from a wall, and names a point out of bounds", () => {
  const router = new Router(mazeFrom(SMALL));
  const wall = { x: 0, y: 0 };
  const open = { x: 1, y: 1 };
  assert(
    [open, wall].every((to) => router.distance(wall, to) === undefined && !router.path(wall, to)),
  );
  assertThrows(() => router.distance(open, { x: 7, y: 0 }), PointOutOfBoundsException, "(7, 0)");
  assertThrows(() => router.path({ x: -1, y: 0 }, open), PointOutOfBoundsException, "(-1, 0)");
});

Deno.test("Router with prices sees a door open and shut, however many queries came before", () => {
  const router = new Router(Maze.from(["  #  ", "  #  "]), { cost: ({ x }) => x + 1 });
  const [from, door, to] = [0, 2, 4].map((x) => ({ x, y: 0 }));
  for (const isWall of [true, false, true, false]) {
    router.setWall(door, isWall);
    for (let query = 0; query < 2000; query++) {
      assertEquals(router.distance(from, to), isWall ? undefined : 14);
    }
  }
});
