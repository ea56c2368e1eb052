import { assertEquals } from "@std/assert";
import { Maze } from "mazekit";
import { Walk } from "../../../core/game/walk.ts";
import { gridOf } from "../../../core/api/maze_grids.ts";

Deno.test("a walk's bearing points from the player to the goal", () => {
  const grid = gridOf(Maze.parse("3 2\n  G\nS  "));
  const walk = new Walk(grid, grid.index(0, 1), grid.index(2, 0), 3);
  assertEquals(walk.bearing, { east: 2, north: 1 });
  walk.step("north");
  assertEquals(walk.bearing, { east: 2, north: 0 });
});
