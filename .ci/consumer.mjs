// Another project's use of the library, for .ci/installs: solve a maze, draw it, read it back.
import { generate, readMaze, Router, solve, writeMaze } from "mazekit";
import * as alone from "mazekit/router";

export async function check() {
  if (alone.Router !== Router) throw new Error("there are two Routers");
  const maze = generate({ width: 41, height: 21, seed: 1, braid: 0.5 });
  const result = solve(maze, { algorithm: "astar" });
  if (!result.solved || result.moves !== new Router(maze).distance(result.start, result.goal)) {
    throw new Error("solve and the Router disagree");
  }
  const large = generate({ width: 801, height: 801, seed: 1, braid: 0.1 });
  const [onRooms, onCells] = [solve(large), solve(large, { algorithm: "recursive" })];
  if (String(onRooms.maze) !== String(onCells.maze)) throw new Error("a large lattice differs");
  const { readable, writable } = new TransformStream();
  const [back] = await Promise.all([
    readMaze(readable),
    writeMaze(result.maze, writable, { format: "png" }),
  ]);
  if (back.maze.toString() !== result.maze.toString()) throw new Error("the picture differs");
  return `solved in ${result.moves} moves, and read back from PNG`;
}
