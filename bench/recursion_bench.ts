/** The recursive solver beside the iterative one. @module */
import { generate, TextMaze } from "../mod.ts";
import { benchSolvers } from "./search.ts";

for (const side of [501, 2001, 4001]) {
  benchSolvers(
    `${side}x${side}`,
    ["iterative", "recursive"],
    () => generate({ width: side, height: side, seed: 1 }),
  );
}

benchSolvers("2001x2001 unsolvable", ["iterative", "recursive"], () => {
  const maze = generate({ width: 2001, height: 2001, seed: 1 });
  maze.set({ x: 1998, y: 1999 }, TextMaze.WALL);
  maze.set({ x: 1999, y: 1998 }, TextMaze.WALL);
  return maze;
});

// On a lattice, `iterative` hops from room to room. One open post gives both the same work.
benchSolvers("2001x2001 off the lattice", ["iterative", "recursive"], () => {
  const maze = generate({ width: 2001, height: 2001, seed: 1 });
  maze.set({ x: 0, y: 0 }, TextMaze.EMPTY);
  return maze;
});
