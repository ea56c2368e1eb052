/** `easystar.ts FILE`: prints the moves of a shortest path. @module */
import EasyStar from "easystarjs";
import { readPeerMaze } from "./text_file.ts";

const { matrix, start, goal } = readPeerMaze(Deno.args[0]);
const finder = new EasyStar.js();
finder.setGrid(matrix);
finder.setAcceptableTiles([0]);
finder.enableSync();
finder.findPath(...start, ...goal, (path: unknown[]) => {
  console.log(JSON.stringify({ moves: path.length - 1 }));
});
finder.calculate();
