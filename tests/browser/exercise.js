// What a page or a worker does with the library.
import { generate, readMaze, Router, solve, writeMaze } from "../../mod.ts";

export async function exercise() {
  const maze = generate({ width: 301, height: 301, seed: 1 });
  const results = ["recursive", "iterative", "bfs", "astar"].map((algorithm) =>
    solve(maze, { algorithm })
  );
  const [{ start, goal, maze: solved }] = results;
  const { readable, writable } = new TransformStream();
  const [back] = await Promise.all([
    readMaze(readable),
    writeMaze(solved, writable, { format: "png" }),
  ]);
  return {
    moves: [...results.map(({ moves }) => moves), new Router(maze).distance(start, goal)],
    pictureComesBack: String(back.maze) === String(solved),
  };
}
