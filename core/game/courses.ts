/** Any maze or puzzle as a course, to be walked on its drawing. @module */
import type { ChosenEndpoints } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { type Course, courseOfCells, courseOfRooms } from "./course.ts";
import { walkThrough } from "./walk_through.ts";

export function puzzleCourse(graph: RoomGraph): Course | undefined {
  return graph.shortestRoute() ? courseOfRooms(graph) : undefined;
}

/** It marks the chosen ends in the grid. There is no course where no goal can be reached. */
export function gridCourse(grid: Grid, chosen: ChosenEndpoints): Course | undefined {
  const walk = walkThrough(grid, chosen);
  return walk && courseOfCells(walk.grid, walk.at);
}
