import { assert, assertEquals } from "@std/assert";
import { generate, inspect, Maze, solve } from "mazekit";
import { Random } from "../../../core/util/random.ts";

function field(seed: number) {
  const random = new Random(seed);
  const side = 3 + random.below(30);
  const rows = Array.from(
    { length: side },
    () => Array.from({ length: side }, (): string => random.below(10) < 3 ? "#" : " "),
  );
  rows[1][1] = "S";
  rows[2 + random.below(side - 2)][random.below(side)] = "G";
  return Maze.parse(`${side} ${side}\n${rows.map((row) => row.join("")).join("\n")}\n`);
}

Deno.test("the walkers mark one valid path, and only the wall follower may give up", () => {
  let gaveUp = 0;
  for (let seed = 0; seed < 300; seed++) {
    const maze = field(seed);
    const best = solve(maze, { shortest: true });
    for (const algorithm of ["wall-follower", "tremaux", "dead-end-filling"] as const) {
      const result = solve(maze, { algorithm });
      if (!result.solved && result.gaveUp) {
        assertEquals(algorithm, "wall-follower");
        gaveUp++;
        continue;
      }
      assertEquals(result.solved, best.solved);
      assertEquals(
        inspect(result.maze, { against: maze }).marked?.valid,
        true,
        `${algorithm} ${seed}`,
      );
      if (!result.solved || !best.solved) continue;
      assert(result.steps! >= result.moves);
      if (algorithm === "dead-end-filling") assertEquals(result.moves, best.moves);
    }
  }
  assert(gaveUp > 10);
});

Deno.test("in a perfect maze, a walker takes each wrong passage twice and the route once", () => {
  const maze = generate({ width: 201, height: 201, seed: 4 });
  for (const algorithm of ["wall-follower", "tremaux"] as const) {
    const result = solve(maze, { algorithm });
    assert(result.solved);
    assertEquals(result.steps, 2 * (result.visited - 1) - result.moves);
  }
});

Deno.test("back at its start, tremaux goes on with the turns that are left: south before west", () => {
  const cross = Maze.from(["## ##", "#GS #", "##G##"]);
  assertEquals(String(solve(cross, { algorithm: "tremaux" }).goal), "(2, 0)");
});
