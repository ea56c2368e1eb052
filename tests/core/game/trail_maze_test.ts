import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { IllegalMoveException, TrailMaze, WallException } from "mazekit";
import { Round } from "../../../core/game/round.ts";
import { seeded } from "../../support/mazes.ts";

const TURNS = { f: "forward", l: "left", r: "right" } as const;

/** Plays moves such as "f3 r2" in a round, which goes on after a wall. */
function played(moves: string, round = new Round()) {
  for (const [turn, steps] of moves.split(" ")) round.move(TURNS[turn as "f"], Number(steps));
  return round;
}

const rowsOf = (game: TrailMaze) => game.toString().replaceAll(" ", "").split("\n");
const state = (game: TrailMaze) => [game.toString(), game.position(), game.heading()];

Deno.test("TrailMaze starts 15x15 and unvisited, at 0,0 facing east, with the prize unseen", () => {
  const row = Array(15).fill("_").join(" ");
  const board = [`@${row.slice(1)}`, ...Array(14).fill(row)].join("\n");
  assertEquals(state(new TrailMaze()), [board, { row: 0, column: 0 }, "east"]);
});

Deno.test("TrailMaze turns before it moves, leaves walls in its wake, and only turns for 0", () => {
  const game = new TrailMaze();
  assertEquals([game.forward(2), game.right(1), game.left(1), game.left(0)], Array(4).fill(false));
  assertEquals(rowsOf(game).slice(0, 2), ["***____________", "__*@___________"]);
  assertEquals([game.position(), game.heading()], [{ row: 1, column: 3 }, "north"]);
});

Deno.test("TrailMaze stops on the prize at 8,8 and returns true", () => {
  const { game } = played("f5 f3 r5");
  assert(game.forward(5));
  assertEquals(game.position(), { row: 8, column: 8 });
});

Deno.test("TrailMaze takes the steps before a wall, then throws", () => {
  const { game } = played("f3 r3 r2");
  assertThrows(() => game.right(5), WallException, "north after 2 steps");
  assertEquals([game.position(), game.heading()], [{ row: 1, column: 1 }, "north"]);
});

Deno.test("TrailMaze is unchanged by a move that is illegal or blocked at once", () => {
  const { game } = played("f1 r1 r1");
  const before = state(game);
  assertThrows(() => game.right(1), WallException);
  for (const turn of Object.values(TURNS)) {
    for (const steps of [6, -1, 1.5, NaN]) {
      assertThrows(() => game[turn](steps), IllegalMoveException);
    }
  }
  assertEquals(state(game), before);
});

Deno.test("TrailMaze grows at all four edges, and the prize keeps its cell", () => {
  const sizes = ["l2", "r1 r3", "f5 f5 f5", "r5 f5 f5"].map((moves) => {
    const rows = rowsOf(played(moves).game);
    return `${rows[0].length}x${rows.length}`;
  });
  assertEquals(sizes, ["15x17", "18x15", "16x15", "15x16"]);
  const { game } = played("l1 l1 l5 f4 l5");
  assert(game.forward(4));
  assertEquals(game.position(), { row: 9, column: 9 });
});

Deno.test("TrailMaze is a dead end only when boxed in, with three directions tried", () => {
  const isDeadEnd = (moves: string) => played(`f2 r2 r2 r1 ${moves}`).game.isDeadEnd();
  assertEquals(["r1", "r1 l1 l1 r1", "r1 l1 r1 f1", "r2 l1 r1"].map(isDeadEnd), [
    false,
    false,
    true,
    true,
  ]);
  const oneWayOut = played("f2 r2 r1 r1 f1 r1 r0 r1");
  assert(!oneWayOut.game.isDeadEnd());
});

Deno.test("TrailMaze refuses a prize that is not a place to find", () => {
  for (const [row, column] of [[0, 0], [-1, 3], [1.5, 2]]) {
    assertThrows(() => new TrailMaze({ prize: { row, column } }), RangeError, "prize");
  }
});

Deno.test("TrailMaze agrees with a set of cells on an endless plane", async () => {
  const move = fc.tuple(fc.constantFrom(0, 1, 3), fc.constantFrom(0, 1, 1, 1, 2, 2, 3, 5, 6, -1));
  const property = fc.property(fc.array(move, { minLength: 40, maxLength: 60 }), (moves) => {
    const game = new TrailMaze({ prize: { row: 2, column: 3 } });
    const STEPS = [[0, 1], [-1, 0], [0, -1], [1, 0]];
    const walls = new Set<string>();
    const tried = new Set();
    let [row, column, heading, top, left, bottom, right] = [0, 0, 0, 0, 0, 14, 14];
    const blocked = (to: number) => walls.has(`${row + STEPS[to][0]},${column + STEPS[to][1]}`);
    for (const [turn, steps] of moves) {
      const to = (heading + turn) % 4;
      let expected: unknown = steps < 0 || steps > 5 ? "IllegalMoveException" : false;
      let actual;
      if (steps === 0) heading = to;
      for (let taken = 0; taken < steps && expected === false; taken++) {
        if (blocked(to)) {
          tried.add(to);
          expected = "WallException";
          break;
        }
        walls.add(`${row},${column}`);
        tried.clear();
        [row, column, heading] = [row + STEPS[to][0], column + STEPS[to][1], to];
        [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
        [left, right] = [Math.min(left, column), Math.max(right, column)];
        expected = row === 2 && column === 3;
      }
      try {
        actual = game[turn === 0 ? "forward" : turn === 1 ? "left" : "right"](steps);
      } catch (error) {
        actual = (error as Error).name;
      }
      const board = Array.from(
        { length: bottom - top + 1 },
        (_, y) =>
          Array.from(
            { length: right - left + 1 },
            (_, x) =>
              y + top === row && x + left === column
                ? "@"
                : walls.has(`${y + top},${x + left}`)
                ? "*"
                : "_",
          ).join(" "),
      );
      assertEquals([actual, ...state(game), game.isDeadEnd()], [
        expected,
        board.join("\n"),
        { row: row - top, column: column - left },
        ["east", "north", "west", "south"][heading],
        tried.size >= 3 && [0, 1, 2, 3].every(blocked),
      ]);
      if (actual === true) return;
    }
  });
  await fc.assert(property, seeded(150));
});

Deno.test("Round.hint says warmer or colder, and whether the prize can be reached", () => {
  const round = played("f2");
  assertEquals(round.hint(), "Warmer than at the start. The prize can still be reached.");
  assertStringIncludes(played("l1", round).hint(), "Colder than at the last hint");
  assertStringIncludes(played("f2 r2 r2 r1 r1").hint(), "can no longer");
  const ringed = played("f2 r2 r2 r1 l1", new Round({ row: 1, column: 1 }));
  assertStringIncludes(ringed.hint(), "can no longer");
  assertStringIncludes(new Round({ row: 500, column: 2 }).hint(), "can still");
});

Deno.test("Round.step goes by the compass, backwards too", () => {
  const round = new Round();
  assertEquals([round.step("west"), round.game.heading()], [undefined, "west"]);
  assertEquals([round.step("east")?.name, round.game.heading()], ["WallException", "west"]);
});
