/** `pathfinding.ts FILE FINDER`: prints the moves of a shortest path. @module */
import PF from "pathfinding";
import { readPeerMaze } from "./text_file.ts";

const [file, finder] = Deno.args;
const { matrix, start, goal } = readPeerMaze(file);
const path: unknown[] = new PF[finder]().findPath(...start, ...goal, new PF.Grid(matrix));
console.log(JSON.stringify({ moves: path.length - 1 }));
