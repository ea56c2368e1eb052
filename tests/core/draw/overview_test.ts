import { assertEquals } from "@std/assert";
import { Maze } from "mazekit";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { reduce } from "../../../core/draw/overview.ts";

Deno.test("a block of an overview shows a marker before the path, and that before a visit", () => {
  const grid = gridOf(Maze.parse("8 2\nSPP.#. #\n#.PP.. #"));
  assertEquals(reduce(grid, 2, 2), ["SP. "]);
  assertEquals(reduce(gridOf(Maze.parse("4 2\nSPP.\n.#..")), 2, 2), ["SP"]);
});
