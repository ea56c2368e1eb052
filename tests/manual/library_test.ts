/** What docs/library.md and docs/game.md promise about meaning. */
import { assertEquals, assertRejects, assertThrows } from "@std/assert";
import {
  generate,
  generatePuzzle,
  IllegalMoveException,
  Maze,
  MazeFormatError,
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

Deno.test("a file's prices are right from either origin, few or many, and at a door", async () => {
  for (const count of [2, 40]) {
    // The top row has the prices 2, 3, 4 and so on, then a door. The bottom row has 1.
    const symbols = Array.from({ length: count }, (_, at) => String.fromCharCode(0x430 + at));
    const costs = symbols.map((symbol, at) => `${symbol}=${at + 2}`).join();
    const rows = [`S${symbols.join("")}G# `, "#".repeat(count + 4), " ".repeat(count + 4)];
    const text = `${count + 4} 3\n${rows.join("\n")}\n`;
    const { maze, cost } = await readMaze(bytesOf(text), { costs, legend: "start=S,goal=G" });
    const toGoal = count * (count + 3) / 2 + 1;
    for (const origin of ["top-left", "bottom-left"] as const) {
      const inTopRow = (x: number) => ({ x, y: origin === "top-left" ? 0 : 2 });
      const result = solve(maze, { cost, origin });
      assertEquals(result.solved && result.cost, toGoal);
      const lines = String(maze).split("\n");
      const options = { cost, origin };
      for (const router of [new Router(maze, options), Router.from(lines, options)]) {
        assertEquals(router.distance(inTopRow(0), inTopRow(count + 1)), toGoal);
        router.setWall(inTopRow(count + 2), false);
        assertEquals(router.distance(inTopRow(0), inTopRow(count + 3)), toGoal + 2);
        router.setCost(inTopRow(1), 0.5);
        assertEquals(router.distance(inTopRow(0), inTopRow(1)), 0.5);
      }
    }
    assertEquals([cost?.({ x: 1, y: 2 }), cost?.({ x: 1, y: 0 })], [2, 1]);
    assertThrows(() => solve(Maze.parse("S G"), { cost }), RangeError, `a maze of ${count + 4}x3`);
  }
});

Deno.test("a door does not take the price of the cell that mirrors it", async () => {
  const { maze, cost } = await readMaze(bytesOf("3 3\nS#G\n###\n ~ \n"), { costs: "~=9" });
  const router = new Router(maze, { cost, origin: "top-left" });
  router.setWall(DOOR, false);
  assertEquals(router.distance(LEFT, RIGHT), 2);
});

Deno.test("generate and generatePuzzle return the seed that makes the same again", async () => {
  const size = { width: 21, height: 21 };
  const maze = generate(size);
  assertEquals(String(generate({ ...size, seed: maze.seed })), String(maze));
  const puzzle = await generatePuzzle(size);
  assertEquals((await generatePuzzle({ ...size, seed: puzzle.seed })).toJSON(), puzzle.toJSON());
  assertEquals(generate({ ...size, seed: 0 }).seed, 0);
  assertThrows(() => Object.assign(maze, { seed: -1 }), TypeError);
});

Deno.test("readMaze asks about a matrix that is the better maze when swapped", async () => {
  const rows = ["0100000", "0111010", "0101010", "0101110", "0000010"];
  const matrix = bytesOf(rows.map((row) => [...row].join()).join("\n"));
  const error = await assertRejects(() => readMaze(matrix), MazeFormatError);
  assertEquals(error.suggestion, { invert: true });
  const firstCell = async (options = {}) => String((await readMaze(matrix, options)).maze)[0];
  assertEquals([await firstCell(error.suggestion), await firstCell({ legend: "wall=1" })], [
    "#",
    " ",
  ]);
});

Deno.test("level picks one of several mazes, from 1", async () => {
  const levels = bytesOf("#####\n#S G#\n#####\n\n#####\n#G S#\n#####\n");
  await assertRejects(() => readMaze(levels), MazeFormatError);
  assertEquals(String((await readMaze(levels, { level: 2 })).maze), "#####\n#G S#\n#####");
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
