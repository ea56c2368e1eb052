// What a page or a worker does with the library.
import { generate, readMaze, Router, solve, writeMaze } from "../../mod.ts";

const PACKED_MAP = `<map width="2" height="1" tilewidth="8" tileheight="8">
<layer name="walls" width="2" height="1">
<data encoding="base64" compression="zlib">eJxjZIAAAAAQAAI=</data></layer></map>`;

export async function exercise() {
  const maze = generate({ width: 301, height: 301, seed: 1 });
  const results = ["recursive", "iterative", "bfs", "astar"].map((algorithm) =>
    solve(maze, { algorithm })
  );
  const [{ start, goal, maze: solved }] = results;
  const comesBack = async (format) => {
    const { readable, writable } = new TransformStream();
    const [back] = await Promise.all([readMaze(readable), writeMaze(solved, writable, { format })]);
    return String(back.maze) === String(solved);
  };
  const packed = await readMaze(new TextEncoder().encode(PACKED_MAP));
  return {
    moves: [...results.map(({ moves }) => moves), new Router(maze).distance(start, goal)],
    pictureComesBack: await comesBack("png"),
    mapsComeBack: [await comesBack("tmx"), await comesBack("tmj"), String(packed.maze)],
  };
}
