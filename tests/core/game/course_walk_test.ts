import { assert, assertEquals } from "@std/assert";
import { fileOf } from "../../../core/files/input.ts";
import type { GridContents } from "../../../core/files/contents.ts";
import { readContents } from "../../../core/files/read.ts";
import { CourseWalk } from "../../../core/game/course_walk.ts";
import { gridCourse, puzzleCourse } from "../../../core/game/courses.ts";
import { generatePuzzle } from "../../../mod.ts";
import { partsOf } from "../../../core/api/puzzle.ts";

async function walkOn(text: string) {
  const contents = await readContents(fileOf(new TextEncoder().encode(text)), {});
  const course = gridCourse((contents as GridContents).grid, {});
  return course && new CourseWalk(course);
}

const HOOK = "#####\n#S  #\n### #\n#G  #\n#####";

for (const grid of ["square", "hex", "triangle", "polar", "weave"] as const) {
  Deno.test(`the four arrows reach every passage of a ${grid} puzzle, and hints a shortest way`, async () => {
    const puzzle = await generatePuzzle({ grid, width: 7, seed: 1, braid: 0.5 });
    const course = puzzleCourse(partsOf(puzzle).graph)!;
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
    const solved = puzzle.solve();
    assert(solved.solved && walk.arrived);
    assertEquals([walk.moves, walk.fewest], [solved.moves, solved.moves]);
  });
}

Deno.test("of several goals, the nearest counts", async () => {
  assertEquals((await walkOn("9 1\nG    S  G"))!.fewest, 3);
});

Deno.test("a pointer is followed round a corner, but not through a wall", async () => {
  const walk = (await walkOn(HOOK))!;
  walk.follow({ x: 1, y: 3 });
  assertEquals([walk.moves, walk.step(270)], [0, false]);
  walk.follow({ x: 3, y: 3 });
  assertEquals([walk.moves, walk.course.spots[walk.at]], [4, { x: 3, y: 3 }]);
  walk.back();
  assertEquals([walk.moves, walk.trail.length, walk.arrived], [5, 4, false]);
  assertEquals(await walkOn(HOOK.replace("### #", "#####")), undefined);
});
