/** What docs/library.md and docs/game.md promise about meaning. */
import { assertEquals, assertThrows } from "@std/assert";
import {
  IllegalMoveException,
  Maze,
  MazeSolver,
  Point,
  readMaze,
  Router,
  solve,
  TrailMaze,
} from "mazekit";
import { bytesOf } from "../support/files.ts";
import { realTest } from "../support/process.ts";

const LEFT = { x: 0, y: 0 };
const DOOR = { x: 1, y: 0 };
const RIGHT = { x: 2, y: 0 };

Deno.test("a price that is set on a wall holds when the door opens, and after it has shut again", () => {
  for (const cost of [undefined, () => 1]) {
    const router = Router.from([".#."], { cost });
    router.setCost(DOOR, 7);
    assertEquals(router.distance(LEFT, RIGHT), undefined);
    router.setWall(DOOR, false);
    assertEquals(router.distance(LEFT, RIGHT), 8);
    router.setWall(DOOR, true);
    router.setWall(DOOR, false);
    assertEquals(router.distance(LEFT, RIGHT), 8);
  }
});

Deno.test('nearest squeezes between two walls only with corners: "none"', () => {
  const rows = ["..#..", "..#..", "##.#.", "...#."];
  const endOf = (corners?: "both" | "one" | "none") =>
    Router.from(rows, { diagonal: true, corners })
      .path(LEFT, { x: 3, y: 3 }, { nearest: true })?.at(-1)?.toString();
  assertEquals([endOf(), endOf("both"), endOf("one")], ["(1, 1)", "(1, 1)", "(1, 1)"]);
  assertEquals(endOf("none"), "(2, 3)");
});

Deno.test('Router.from takes 1, true and "#" for walls, and counts from the top left', () => {
  const tables = [[[0, 1, 0], [0, 0, 0]], [[false, true, false], [false, false, false]]];
  for (const rows of [...tables, [".#.", "..."]]) {
    assertEquals(Router.from<unknown>(rows).distance(LEFT, RIGHT), 4);
  }
  assertEquals(new Router(Maze.from([".#.", "..."])).distance(LEFT, RIGHT), 2);
});

Deno.test("a large walker pays at its cell of least x and y, from either origin", () => {
  const cost = ({ x, y }: { x: number; y: number }) => 1 + x + 10 * y;
  for (const origin of ["top-left", "bottom-left"] as const) {
    const router = Router.from(["....", "...."], { size: 2, cost, origin });
    assertEquals(router.distance(LEFT, RIGHT), 2 + 3);
  }
});

Deno.test("solve asks for prices by points that count from its origin", () => {
  const cost = ({ y }: { y: number }) => y === 0 ? 5 : 4;
  const costFrom = (origin: "top-left" | "bottom-left") => {
    const result = solve(Maze.from(["S G", "###"]), { cost, origin });
    return result.solved && result.cost;
  };
  assertEquals([costFrom("top-left"), costFrom("bottom-left")], [10, 8]);
});

Deno.test("readMaze gives a cost that solve takes", async () => {
  const { maze, cost } = await readMaze(bytesOf("5 2\nS~~ G\n ^^  \n"), { costs: "~=9,^=2" });
  const result = solve(maze, { cost });
  assertEquals(result.solved && [result.moves, result.cost], [6, 8]);
});

Deno.test("old marks block findGoal, and solve clears them first", () => {
  const marked = () => Maze.parse("4 1\n .PG\n");
  assertEquals(MazeSolver.findGoal(marked(), new Point(0, 0)), false);
  assertEquals(String(solve(marked(), { start: LEFT }).maze), "SPPG");
});

realTest("MazeSolver.main saves FILE.solved, and says whether there is a way", (folder) => {
  const file = `${folder}/a.txt`;
  Deno.writeTextFileSync(file, "4 2\nS G#\n### \n");
  assertEquals(MazeSolver.main([file]), true);
  assertEquals(Deno.readTextFileSync(`${file}.solved`), "4 2\nSPG#\n### \n");
  assertEquals(MazeSolver.main([file, "0", "1", "3", "0"]), false);
});

Deno.test("a move in the trail game is a whole number of steps, and at most 5", () => {
  const game = new TrailMaze();
  for (const steps of [6, -1, 1.5]) assertThrows(() => game.forward(steps), IllegalMoveException);
  game.forward(5);
  assertEquals(game.position(), { row: 0, column: 5 });
});
