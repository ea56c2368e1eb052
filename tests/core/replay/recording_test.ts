import { assert, assertEquals } from "@std/assert";
import { generate, Maze, solve } from "mazekit";
import { GENERATORS } from "../../../core/generate/table.ts";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { Player } from "../../../core/replay/player.ts";
import { recordGenerators, recordSearches } from "../../../core/replay/_recording.ts";
import { LOOKS, type Replay } from "../../../core/replay/replay.ts";
import { SOLVERS } from "../../../core/solve/table.ts";
import { namesOf } from "../../../core/messages/names.ts";

const maze = generate({ width: 31, height: 21, seed: 2, braid: 0.2 });

function playerOf({ scene, tracks }: Replay) {
  return new Player(scene, tracks[0], LOOKS);
}

function picture(player: Player) {
  return Array.from({ length: 31 * 21 }, (_, cell) => "#+?P SG@"[player.lookAt(cell)] ?? ".").join(
    "",
  );
}

for (const algorithm of namesOf(SOLVERS)) {
  Deno.test(`a replay of ${algorithm} runs from the maze to what solve gives, and back`, () => {
    const player = playerOf(recordSearches(gridOf(maze), [algorithm], {}));
    const first = picture(player);
    assertEquals(first.replaceAll("+", " "), maze.toString().replaceAll("\n", ""));
    player.seek(9);
    const ninth = picture(player);
    player.seek(Infinity);
    assertEquals(
      picture(player).replaceAll("+", " "),
      solve(maze, { algorithm }).maze.toString().replaceAll("\n", ""),
    );
    player.seek(9);
    assertEquals(picture(player), ninth);
  });
}

for (const algorithm of namesOf(GENERATORS)) {
  Deno.test(`a replay of ${algorithm} builds what generate gives, in steps`, () => {
    const player = playerOf(recordGenerators(31, 21, [algorithm], 2));
    player.seek(Infinity);
    assert(player.step > 20);
    assertEquals(
      picture(player).replaceAll(".", " "),
      generate({ width: 31, height: 21, seed: 2, algorithm }).toString().replace(/[SG]/g, " ")
        .replaceAll("\n", ""),
    );
  });
}

Deno.test("a replay shows recursion and iteration advance and backtrack alike", () => {
  for (let seed = 0; seed < 20; seed++) {
    const grid = gridOf(generate({ width: 31, height: 21, seed, braid: seed / 19 }));
    const { tracks } = recordSearches(grid, ["recursive", "iterative"], {});
    assertEquals(tracks[0].events, tracks[1].events);
  }
});

Deno.test("a random walk's wandering is counted, so aldous-broder comes last", () => {
  const [wanderer, ...others] =
    recordGenerators(31, 21, ["aldous-broder", "backtracker", "prim"], 2).tracks;
  assert(others.every(({ steps }) => wanderer.steps > 2 * steps));
});

Deno.test("the backtracker's stack is one unbroken corridor", () => {
  const player = playerOf(recordGenerators(31, 21, ["backtracker"], 2));
  for (const step of [40, 120, 200]) {
    player.seek(step);
    const cells = picture(player);
    const isAlone = (at: number) => [1, -1, 31, -31].every((by) => !"+@".includes(cells[at + by]));
    assertEquals([...cells].filter((cell, at) => cell === "+" && isAlone(at)), []);
    assert(cells.includes("++"));
  }
});

Deno.test("a replay shows prices, and what the route cost", () => {
  const cost = ({ x }: { x: number }) => [1, 1, 2, 9, 1][x];
  const { scene, tracks } = recordSearches(gridOf(Maze.parse("S   G")), ["dijkstra"], { cost });
  assertEquals([...scene.subarray(1, 4)], [LOOKS.floor, LOOKS.dear, LOOKS.dear + 2]);
  assertEquals(tracks[0].ending, "4 moves, cost 13");
});

Deno.test("a walker in a replay moves a cell at a time, and what it holds is counted", () => {
  for (const name of ["recursive", "tremaux", "wall-follower"] as const) {
    const player = playerOf(recordSearches(gridOf(maze), [name], {}));
    while (player.step < player.track.steps - 1) {
      const before = player.walker;
      player.seek(player.step + 1);
      assert([1, 31].includes(Math.abs(player.walker - before)));
      assert(Math.abs(player.held - picture(player).replace(/[^+@]/g, "").length) <= 1);
    }
    if (name !== "recursive") {
      assertEquals(player.track.steps, solve(maze, { algorithm: name }).steps);
    }
  }
});

for (const algorithm of namesOf(SOLVERS).filter((name) => SOLVERS[name].diagonal)) {
  Deno.test(`a replay of ${algorithm} with diagonal steps draws the route that solve finds`, () => {
    const rows = Array.from(
      { length: 21 },
      (_, row) => `${" ".repeat(15)}${row > 5 && row < 17 ? "#" : " "}`.padEnd(31),
    );
    const field = Maze.parse(`31 21\n${rows.join("\n")}\n`);
    const options = { start: { x: 0, y: 3 }, goal: { x: 30, y: 14 }, diagonal: true };
    const player = playerOf(recordSearches(gridOf(field), [algorithm], options));
    player.seek(Infinity);
    const real = solve(field, { ...options, algorithm });
    assert(real.solved);
    const { maze: marked, moves, cost } = real;
    assertEquals(
      picture(player).replaceAll("+", " "),
      marked.toString().replaceAll("\n", ""),
    );
    assert(moves < 30 + 11);
    assertEquals(player.track.ending, `${moves} moves, cost ${Math.round(100 * cost) / 100}`);
  });
}
