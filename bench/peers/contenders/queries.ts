/**
 * `queries.ts KIND router|l1`: prints, for a made map of 512x512, the time of all that comes before
 * the fast answers, of one distance and of one path as its turns. Both get the same pairs, none of them twice.
 *
 * @module
 */
import { type Maze, type PointLike, Router } from "../../../mod.ts";
import { MAPS } from "../../maps.ts";
import { randomPairs } from "../../queries.ts";

type Query = (from: PointLike, to: PointLike) => number;

const [kind, contender] = Deno.args;
const maze = MAPS[kind](512);
const pairs = randomPairs(maze, 4600);
const { default: createPlanner } = await import("l1-path-finder");
const { default: ndarray } = await import("ndarray");

function router(maze: Maze): [distance: Query, path: Query] {
  const prepared = new Router(maze);
  prepared.prepare();
  return [
    (from, to) => prepared.distance(from, to) ?? 0,
    (from, to) => prepared.path(from, to, { turns: true })?.length ?? 0,
  ];
}

function l1(maze: Maze): [distance: Query, path: Query] {
  const walls = ndarray(new Uint8Array(512 * 512), [512, 512]);
  for (let x = 0; x < 512; x++) {
    for (let y = 0; y < 512; y++) walls.set(x, y, +(maze.get({ x, y }) === "#"));
  }
  const planner = createPlanner(walls);
  const search = (from: PointLike, to: PointLike, path?: number[]): number => {
    const moves = planner.search(from.x, from.y, to.x, to.y, path);
    return moves < Infinity ? moves : 0;
  };
  return [search, (from, to) => search(from, to, [])];
}

function timed<Result>(work: () => Result): [ms: number, result: Result] {
  const began = performance.now();
  const result = work();
  return [performance.now() - began, result];
}

const [prepare, [distance, path]] = timed(() => contender === "l1" ? l1(maze) : router(maze));
const run = (query: Query, first: number, count: number): number =>
  pairs.slice(first, first + count).reduce((sum, pair) => sum + query(...pair), 0);
// Both are compiled before they are timed.
run(distance, 0, 300);
run(path, 300, 300);
const [distances, moves] = timed(() => run(distance, 600, 2000));
const [paths] = timed(() => run(path, 2600, 2000));
console.log(JSON.stringify({ moves, prepare, ms: distances / 2000, path: paths / 2000 }));
