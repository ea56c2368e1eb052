/** `deno bench`: the recursive solver beside the iterative one, on large generated mazes. @module */
import { generate, type Maze, TextMaze } from "../mod.ts";
import { benchSolvers } from "./search.ts";

// Where the walls lie on a lattice, `iterative` searches packed rooms. One open corner prevents that.
benchSolvers("2001x2001, equal work: both search cells", ["iterative", "recursive"], () => {
  const maze = generate({ width: 2001, height: 2001, seed: 1 });
  maze.set({ x: 0, y: 0 }, TextMaze.EMPTY);
  return maze;
});

for (const side of [1001, 2001, 4001]) {
  const make = (): Maze => generate({ width: side, height: side, seed: 1 });
  benchSolvers(`${side}x${side}, unequal work: iterative searches packed rooms`, [
    "iterative",
    "recursive",
  ], make);
}
