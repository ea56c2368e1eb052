/**
 * `queries.ts FILE router|l1`: prepares, then prints the time of one distance query, and the sum
 * of the first answers. Both get the same pairs, and repeat them for at least half a second.
 *
 * @module
 */
import { Maze, type PointLike, Router } from "../../../mod.ts";
import { randomPairs } from "../../queries.ts";

type Distance = (from: PointLike, to: PointLike) => number;

const [file, contender] = Deno.args;
const maze = Maze.loadMaze(file), pairs = randomPairs(maze, 1000);

function router(): Distance {
  const prepared = new Router(maze);
  return (from, to) => prepared.distance(from, to)!;
}

async function l1(): Promise<Distance> {
  const { default: createPlanner } = await import("l1-path-finder");
  const { default: ndarray } = await import("ndarray");
  const walls = ndarray(new Uint8Array(maze.width() * maze.height()), [
    maze.width(),
    maze.height(),
  ]);
  for (let x = 0; x < maze.width(); x++) {
    for (let y = 0; y < maze.height(); y++) walls.set(x, y, +(maze.get({ x, y }) === "#"));
  }
  const planner = createPlanner(walls);
  return (from, to) => planner.search(from.x, from.y, to.x, to.y);
}

const distance = contender === "l1" ? await l1() : router();
const round = (): number => pairs.reduce((sum, [from, to]) => sum + distance(from, to), 0);
const began = performance.now(), moves = round();
let rounds = 1;
for (; performance.now() - began < 500; rounds++) round();
console.log(
  JSON.stringify({ moves, ms: (performance.now() - began) / rounds / pairs.length }),
);
