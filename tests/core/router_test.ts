import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { generate, PointOutOfBoundsException, Router } from "mazekit";
import { indexAt, pointAt } from "../../core/grid/coordinates.ts";
import { gridOf } from "../../core/maze.ts";
import { chooseSearch } from "../../core/router.ts";
import { Forest } from "../../core/router/forest.ts";
import { findJunctions, JunctionGraph } from "../../core/router/junction_graph.ts";
import { LandmarkSearch } from "../../core/router/landmark_search.ts";
import { labelRegions } from "../../core/router/regions.ts";
import { grids, linesOf, mazeFrom, scattered, seeded, SMALL } from "../support/mazes.ts";
import { dijkstra, pathCost, pointsOf, type XY } from "../support/reference.ts";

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
  mazes.map((options) => linesOf(generate(options))),
);

type Answers = Pick<Router, "distance"> & { path(from: XY, to: XY): XY[] | undefined };

function assertExact(answers: Answers, rows: string[], from: XY, targets: XY[], diagonal: boolean) {
  const costs = dijkstra(rows, from, diagonal);
  for (const to of targets) {
    const best = costs[to.y][to.x], path = answers.path(from, to);
    if (best === Infinity) {
      assertEquals([answers.distance(from, to), path], [undefined, undefined]);
      continue;
    }
    assertAlmostEquals(answers.distance(from, to)!, best, 1e-9);
    assertAlmostEquals(pathCost(rows, path!, diagonal), best, 1e-9);
    assertEquals([{ ...path![0] }, { ...path!.at(-1)! }], [{ ...from }, { ...to }]);
  }
}

for (const diagonal of [false, true]) {
  Deno.test(`Router${diagonal ? " with diagonals" : ""} agrees with Dijkstra`, () => {
    const property = fc.property(maps, fc.nat(), (rows, pick) => {
      const open = pointsOf(rows, " SG");
      fc.pre(open.length > 0);
      const router = new Router(mazeFrom(rows), { diagonal });
      assertExact(router, rows, open[pick % open.length], pointsOf(rows, " SG#"), diagonal);
    });
    fc.assert(property, seeded(120));
  });

  // On maps this small the Router mostly prefers plain A*, so landmarks are tested directly too.
  Deno.test(`LandmarkSearch${diagonal ? " with diagonals" : ""} agrees with Dijkstra`, () => {
    const property = fc.property(maps, fc.nat(), (rows, pick) => {
      const core = new Forest(gridOf(mazeFrom(rows))).trunk;
      const regions = labelRegions(core),
        graph = new JunctionGraph(core, findJunctions(core, diagonal), diagonal);
      const search = new LandmarkSearch(graph, regions);
      const cells = [...regions.keys()].filter((at) => regions[at] > 0),
        from = cells[pick % cells.length];
      const targets = cells.filter((at) => at !== from && regions[at] === regions[from]);
      fc.pre(targets.length > 0);
      const answers = {
        distance: (_: XY, to: XY) => search.distance(from, indexAt(core, to)),
        path: (_: XY, to: XY) =>
          search.cells(from, indexAt(core, to)).map((at) => pointAt(core, at)),
      };
      assertExact(
        answers,
        rows,
        pointAt(core, from),
        targets.map((at) => pointAt(core, at)),
        diagonal,
      );
    });
    fc.assert(property, seeded(120));
  });
}

Deno.test("Router is exact on a large braided maze", () => {
  const maze = generate({ width: 151, height: 151, seed: 1, braid: 0.1 }), rows = linesOf(maze);
  const targets = pointsOf(rows, " ").filter((_, at) => at % 500 === 0);
  assertExact(new Router(maze), rows, { x: 75, y: 75 }, targets, false);
});

Deno.test("Router works on a snapshot, and never changes the maze", () => {
  const maze = mazeFrom(["SP. G"]), router = new Router(maze);
  assertEquals(router.path({ x: 0, y: 0 }, { x: 4, y: 0 })?.length, 5);
  assertEquals(maze.toString(), "SP. G");
  maze.set({ x: 2, y: 0 }, "#");
  assertEquals(router.distance({ x: 0, y: 0 }, { x: 4, y: 0 }), 4);
});

Deno.test("Router finds no way from a wall, and names a point out of bounds", () => {
  const router = new Router(mazeFrom(SMALL)), wall = { x: 0, y: 0 }, open = { x: 1, y: 1 };
  assert(
    [open, wall].every((to) => router.distance(wall, to) === undefined && !router.path(wall, to)),
  );
  assertThrows(() => router.distance(open, { x: 7, y: 0 }), PointOutOfBoundsException, "(7, 0)");
  assertThrows(() => router.path({ x: -1, y: 0 }, open), PointOutOfBoundsException, "(-1, 0)");
});

Deno.test("chooseSearch prepares landmarks among walls, and not on open ground", () => {
  const prepares = (rows: string[]) => {
    const grid = gridOf(mazeFrom(rows.map((row) => row.replace(/[SG]/g, " "))));
    return chooseSearch(grid, labelRegions(grid), false) instanceof LandmarkSearch;
  };
  assert(prepares(linesOf(generate({ width: 301, height: 301, seed: 1, braid: 1 }))));
  assert(!prepares(scattered(300, 300, 0.05)));
});
