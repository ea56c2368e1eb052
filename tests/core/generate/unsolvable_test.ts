/** A maze with no way, and the things by which it must not give itself away. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { generate, inspect } from "mazekit";
import { gridKind } from "../../../core/generate/grid_kind.ts";
import type { MovedEnds } from "../../../core/generate/grid_maze.ts";
import { movedEnds } from "../../../core/generate/moved_ends.ts";
import { firstFit } from "../../../core/generate/sieve.ts";
import { GENERATORS } from "../../../core/generate/table.ts";
import { namesOf } from "../../../core/messages/names.ts";
import { linesOf, mazeFrom, seeded } from "../../support/mazes.ts";
import { pointsOf } from "../../support/reference.ts";

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

/** The cells that can be reached from a marker, each as "x,row". */
function regionOf(rows: string[], marker: string): Set<string> {
  const first = rows.findIndex((row) => row.includes(marker));
  const region = new Set([`${rows[first].indexOf(marker)},${first}`]);
  for (const cell of region) {
    const [x, row] = cell.split(",").map(Number);
    for (const [across, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if ((rows[row + down]?.[x + across] ?? "#") !== "#") {
        region.add(`${x + across},${row + down}`);
      }
    }
  }
  return region;
}

function rowsOf(seed: number, options: object, ends: MovedEnds = {}): string[] {
  return String(gridKind({ width: 15, height: 13, ...options }, movedEnds(ends)).make(seed)).split(
    "\n",
  );
}

Deno.test("unsolvable leaves two parts of some size, with any algorithm, loops and ends", async () => {
  const options = fc.record({
    width: fc.integer({ min: 11, max: 24 }),
    height: fc.integer({ min: 11, max: 24 }),
    algorithm: fc.constantFrom(...namesOf(GENERATORS)),
    braid: fc.constantFrom(0, 0.3, 1),
    unsolvable: fc.constant(true),
  });
  const ends = fc.constantFrom<MovedEnds>({}, { random: true }, { farthest: true }, {
    start: { x: 5, y: 3 },
  });
  const property = fc.property(options, ends, fc.nat(), (options, ends, seed) => {
    const rows = String(firstFit(gridKind(options, movedEnds(ends)), seed).made).split("\n");
    const { open, regions, shortest } = inspect(mazeFrom(rows));
    assertEquals([regions, shortest], [2, null]);
    const lesser = Math.min(regionOf(rows, "S").size, regionOf(rows, "G").size);
    assert(lesser >= (options.braid > 0 ? 0.08 : 0.19) * open!, rows.join("\n"));
  });
  await fc.assert(property, seeded(400));
});

Deno.test("unsolvable moves one wall, away from the ends, and keeps what can be counted", () => {
  let pairs = 0;
  for (const seed of SEEDS) {
    const options = { width: 21, height: 21, seed };
    const before = linesOf(generate(options)).join("");
    const maze = generate({ ...options, unsolvable: true });
    const after = linesOf(maze).join("");
    assertEquals(inspect(maze).open, inspect(generate(options)).open);
    const changed = [...after].flatMap((cell, at) => cell === before[at] ? [] : at);
    // Otherwise the seed's first tree had no place for the wall.
    if (changed.length !== 2) continue;
    pairs++;
    const counts = [maze, generate(options)].map((made) => inspect(made))
      .map(({ deadEnds, junctions }) => [deadEnds, junctions]);
    assertEquals(counts[0], counts[1]);
    const wall = changed.find((at) => after[at] === "#")!;
    for (const step of [1, -1, 21, -21]) assert(!"SG".includes(after[wall + step]));
  }
  assert(pairs > 50, `${pairs}`);
});

Deno.test("unsolvable leaves no lone post without loops, and no dead end with all of them", () => {
  for (const seed of SEEDS) {
    const rows = rowsOf(seed, { unsolvable: true });
    const isLone = (row: string, y: number): boolean =>
      [...row.matchAll(/(?<=[^#])#(?=[^#])/g)].some(({ index }) =>
        rows[y - 1][index] !== "#" && rows[y + 1][index] !== "#"
      );
    assert(!rows.some(isLone), rows.join("\n"));
    assertEquals(inspect(mazeFrom(rowsOf(seed, { unsolvable: true, braid: 1 }))).deadEnds, 0);
  }
});

Deno.test("unsolvable opens the usual entrances", () => {
  const rows = rowsOf(1, { unsolvable: true, entrances: true });
  assertEquals([rows[0], rows[12]], ["############# #", "# #############"]);
  assertEquals(inspect(mazeFrom(rows)).shortest, null);
});

Deno.test("unsolvable keeps a seed's random ends, however close they are", () => {
  for (const seed of SEEDS) {
    const ends = [true, false].map((unsolvable) => rowsOf(seed, { unsolvable }, { random: true }))
      .map((rows) => [pointsOf(rows, "S"), pointsOf(rows, "G")]);
    assertEquals(ends[0], ends[1]);
  }
});

Deno.test("unsolvable gives the same maze for a seed in every release", () => {
  const rowsWith = (braid: number): string[] =>
    linesOf(generate({ width: 11, height: 7, seed: 1, braid, unsolvable: true }));
  assertEquals(rowsWith(0), [
    "###########",
    "# #   #  G#",
    "# # # # # #",
    "#   # # # #",
    "# ### # # #",
    "#S    # # #",
    "###########",
  ]);
  assertEquals(rowsWith(1), [
    "###########",
    "#     #  G#",
    "# # # # # #",
    "#   # # # #",
    "# ### # # #",
    "#S    #   #",
    "###########",
  ]);
});

Deno.test("unsolvable refuses where the wall would show", () => {
  for (const [width, height] of [[5, 5], [41, 3], [7, 6]]) {
    assertThrows(() => generate({ width, height, unsolvable: true }), RangeError, "no place");
  }
  const options = { width: 9, height: 9, unsolvable: true, algorithm: "binary-tree" } as const;
  assertThrows(() => generate({ ...options, width: 2e6 }), RangeError, "past the limit");
  assertThrows(() => generate({ ...options, moves: 12 }), RangeError, "no moves");
  assertThrows(() => gridKind(options, { start: { x: 2, y: 1 } }), RangeError, "2,1 is no room");
  // This algorithm always joins the rooms of the top row.
  const kind = gridKind(
    { ...options, width: 201, height: 201 },
    movedEnds({ start: { x: 197, y: 199 } }),
  );
  assertThrows(() => firstFit(kind, 1), RangeError, "found none");
});
