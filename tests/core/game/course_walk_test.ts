import { assert, assertEquals } from "@std/assert";
import { fileOf } from "../../../core/files/input.ts";
import type { GridContents } from "../../../core/files/contents.ts";
import { readContents } from "../../../core/files/read.ts";
import { type Course, linesThrough } from "../../../core/game/course.ts";
import { CourseWalk } from "../../../core/game/course_walk.ts";
import { gridCourse, puzzleCourse } from "../../../core/game/courses.ts";
import { isRollable } from "../../../core/rooms/plane.ts";
import { GRID_NAMES, type GridName, isOutlined } from "../../../core/rooms/tiling.ts";
import { generatePuzzle } from "../../../mod.ts";
import { partsOf } from "../../../core/api/puzzle.ts";

async function walkOn(text: string) {
  const contents = await readContents(fileOf(new TextEncoder().encode(text)), {});
  const course = gridCourse((contents as GridContents).grid, {});
  return course && new CourseWalk(course);
}

const HOOK = "#####\n#S  #\n### #\n#G  #\n#####";

async function graphOf(grid: GridName, seed: number, width = 12) {
  const shape = isOutlined(grid) ? "heart" : undefined;
  return partsOf(await generatePuzzle({ grid, width, shape, seed, braid: seed % 2 / 2 })).graph;
}

for (const grid of GRID_NAMES) {
  Deno.test(`the four arrows reach every passage of a ${grid} puzzle, and hints a shortest way`, async () => {
    const graph = await graphOf(grid, 1);
    const course = puzzleCourse(graph)!;
    for (const [start, ways] of course.ways.entries()) {
      const walk = new CourseWalk({ ...course, start, goals: [] });
      const reached = new Set<number>();
      for (let press = 0; press < 24; press++) {
        if (walk.step(90 * (press % 4))) reached.add(walk.at);
        walk.back();
      }
      assertEquals(reached, new Set(ways));
    }
    const walk = new CourseWalk(course);
    for (let tap = 0; tap < 500 && !walk.arrived; tap++) walk.follow(course.spots[walk.hint()[1]]);
    const moves = graph.shortestRoute()!.length - 1;
    assertEquals([walk.arrived, walk.moves, walk.fewest], [true, moves, moves]);
  });
}

Deno.test("of several goals, the nearest counts", async () => {
  assertEquals((await walkOn("9 1\nG    S  G"))!.fewest, 3);
});

Deno.test("a pointer is followed round a corner, but not through a wall", async () => {
  const walk = (await walkOn(HOOK))!;
  walk.follow({ x: 1, y: 3 });
  assertEquals([walk.moves, walk.step(270)], [0, false]);
  walk.follow({ x: 3, y: 3 }, { x: 1, y: 1 });
  assertEquals([walk.moves, walk.course.spots[walk.at]], [4, { x: 3, y: 3 }]);
  walk.back();
  assertEquals([walk.moves, walk.trail.length, walk.arrived], [5, 4, false]);
  assertEquals(await walkOn(HOOK.replace("### #", "#####")), undefined);
});

Deno.test("a far tap moves nobody, and a quick stroke from the player does", async () => {
  const walk = (await walkOn("12 1\nS          G"))!;
  walk.follow({ x: 6, y: 0 });
  assertEquals(walk.moves, 0);
  walk.follow({ x: 6, y: 0 }, { x: 0, y: 0 });
  assertEquals(walk.moves, 6);
});

for (const [grid, mazes] of [["weave", 40], ["fitted", 6], ["organic", 6]] as const) {
  Deno.test(`a finger off the middle of the passage never loses the dot: ${grid}`, async () => {
    // In rooms: 2 pixels where a room has 10, or a half more.
    const offsets = [[0.2, 0], [0, -0.2], [-0.2, 0.2], ...grid === "weave" ? [[0.3, 0.3]] : []];
    for (let seed = 1; seed <= mazes; seed++) {
      const graph = await graphOf(grid, seed, 16);
      const course = puzzleCourse(graph)!;
      const route = graph.shortestRoute()!;
      for (const [across, down] of offsets) {
        const walk = new CourseWalk(course);
        const stroke = linesThrough(course, route).flat()
          .map(({ x, y }) => ({ x: x + across, y: y + down }));
        stroke.forEach((spot, nth) => walk.follow(spot, stroke[nth - 1]));
        assertEquals([walk.trail, walk.moves], [route, route.length - 1], `seed ${seed}`);
      }
    }
  });
}

for (const grid of ["fitted", "organic"] as const) {
  Deno.test(`the trail keeps clear of every wall: ${grid}`, async () => {
    const segmentsOf = (line: { x: number; y: number }[]) =>
      line.slice(1).map((to, before) => ({ from: line[before], to }));
    for (let seed = 1; seed <= 4; seed++) {
      const graph = await graphOf(grid, seed, 14);
      const course = puzzleCourse(graph)!;
      const { outer, inner } = graph.tiling.shape!.walls((cell, side) =>
        graph.isOpen(graph.roomOf[cell], side)
      );
      const walls = [...outer, ...inner].flatMap(segmentsOf);
      const steps = course.ways.flatMap((ways, from) =>
        ways.flatMap((to) => linesThrough(course, [from, to]).flatMap(segmentsOf))
      );
      assert(walls.length > 0 && steps.length > 0);
      assertEquals(steps.filter((step) => !isRollable(step, 0.25, walls)), []);
    }
  });
}

/** One room, with a dead end in each of these directions. */
function star(...angles: number[]): Course {
  const ends = angles.map((angle) => angle * Math.PI / 180)
    .map((angle) => ({ x: Math.cos(angle), y: -Math.sin(angle) }));
  const ways = [ends.map((_, nth) => nth + 1), ...ends.map(() => [0])];
  return { spots: [{ x: 0, y: 0 }, ...ends], ways, start: 0, goals: [] };
}

Deno.test("passages that lead nearly the same way have an arrow each, or else take turns", () => {
  const taken = (course: Course, ...presses: number[]) => {
    const walk = new CourseWalk(course);
    return presses.map((direction) => {
      walk.step(direction);
      const { at } = walk;
      walk.back();
      return at;
    });
  };
  assertEquals(taken(star(5, 20), 0, 0, 90, 90), [1, 1, 2, 2]);
  assertEquals(taken(star(5, 20, 95), 0, 0, 0, 90), [1, 2, 1, 3]);

  const entered = new CourseWalk({ ...star(5, 20), start: 1 });
  for (const direction of [180, 0]) entered.step(direction);
  assertEquals(entered.trail, [1, 0, 2]);
});

Deno.test("a walk resumes from its progress, and from nothing that is no walk", async () => {
  const walk = (await walkOn(HOOK))!;
  for (const direction of [0, 0, 180]) walk.step(direction);
  const again = (await walkOn(HOOK))!;
  for (const wrong of [undefined, 7, { trail: [0, 5], moves: 1 }, { trail: [0, 99, 1] }]) {
    again.resume(wrong);
    assertEquals(again.progress, { trail: [0], moves: 0 });
  }
  again.resume(walk.progress);
  assertEquals(again.progress, { trail: [0, 1], moves: 3 });
});
