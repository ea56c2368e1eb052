/** Any maze or puzzle as a course, to be walked on its drawing. @module */
import type { GridContents } from "./contents.ts";
import { type Course, courseOfCells, courseOfRooms } from "./game/course.ts";
import type { ChosenEndpoints } from "./grid/endpoints.ts";
import { walkThrough } from "./walk_through.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";

export { CourseWalk } from "./game/course_walk.ts";
export type { Course };

export function puzzleCourse(puzzle: Puzzle): Course | undefined {
  return puzzle.solve().solved ? courseOfRooms(partsOf(puzzle).graph) : undefined;
}

/** It marks the chosen ends in the grid. There is no course where no goal can be reached. */
export function gridCourse(contents: GridContents, chosen: ChosenEndpoints): Course | undefined {
  const walk = walkThrough(contents, chosen);
  return walk && courseOfCells(walk.grid, walk.at);
}
