/** The searches side by side. @module */
import { SOLVERS } from "../../core/solve/table.ts";
import { namesOf } from "../../core/messages/names.ts";
import { generate, TextMaze } from "../../mod.ts";
import { scattered } from "../maps.ts";
import { benchSolvers } from "../search.ts";

const names = namesOf(SOLVERS).filter((name) => !SOLVERS[name].walks);
const size = { width: 2001, height: 2001, seed: 1 };

benchSolvers("perfect 2001x2001", names, () => generate(size));
benchSolvers("braided 2001x2001", names, () => generate({ ...size, braid: 0.5 }));
benchSolvers("open 2001x2001", names, () => {
  const maze = scattered(2001, 0.1);
  maze.set({ x: 100, y: 300 }, TextMaze.START);
  maze.set({ x: 1700, y: 1200 }, TextMaze.GOAL);
  return maze;
});

// One open post is enough to make the solvers take their plain loops.
benchSolvers("off the lattice 2001x2001", names, () => {
  const maze = generate(size);
  maze.set({ x: 0, y: 0 }, TextMaze.EMPTY);
  return maze;
});
