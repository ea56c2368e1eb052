/**
 * `agents.ts field|rot|solve|easystar`: 200 agents find their way to one player on 257x257 of rooms.
 * `field` and `rot` pay 1 a cell, and the other two from 1 to 5. Prints the time, and the sum of the costs.
 *
 * @module
 */
import EasyStar from "easystarjs";
import { Path } from "rot-js";
import { type PointLike, Router, solve } from "../../../mod.ts";
import { MAPS } from "../../maps.ts";
import { randomPairs } from "../../queries.ts";

const maze = MAPS.rooms(257);
const router = new Router(maze);
const pairs = randomPairs(maze, 300);
const [[goal]] = pairs;
const agents = pairs.map(([, agent]) => agent).filter((agent) => router.distance(agent, goal))
  .slice(0, 200);
/** Rows from the bottom: 0 for a wall, else a price, in patches. */
const tiles = maze.toString().split("\n").reverse().map((row, y) =>
  [...row].map((cell, x) =>
    cell === "#" ? 0 : 1 + (7 * (x >> 2) + 13 * (y >> 2) + (x >> 3) * (y >> 3)) % 5
  )
);
const cost = ({ x, y }: PointLike): number => tiles[y][x];

/** Each sets up, and gives the cost for one agent. */
const CONTENDERS: Record<string, () => (agent: PointLike) => number> = {
  field() {
    const field = router.field(goal);
    return (agent) => {
      let moves = 0;
      for (let at = field.next(agent); at; at = field.next(at)) moves++;
      return moves;
    };
  },
  rot() {
    const search = new Path.Dijkstra(goal.x, goal.y, (x: number, y: number) => tiles[y]?.[x] > 0, {
      topology: 4,
    });
    return ({ x, y }) => {
      let moves = -1;
      search.compute(x, y, () => moves++);
      return moves;
    };
  },
  solve: () => (start) => {
    const result = solve(maze, { start, goal, cost });
    return result.solved ? result.cost : 0;
  },
  easystar() {
    const finder = new EasyStar.js();
    const prices = [1, 2, 3, 4, 5];
    finder.setGrid(tiles);
    finder.setAcceptableTiles(prices);
    for (const price of prices) finder.setTileCost(price, price);
    finder.enableSync();
    return ({ x, y }) => {
      let paid = 0;
      finder.findPath(
        x,
        y,
        goal.x,
        goal.y,
        (path: PointLike[]) => {
          paid = path.slice(1).reduce((sum, at) => sum + cost(at), 0);
        },
      );
      finder.calculate();
      return paid;
    };
  },
};

function frame(): number {
  return agents.map(CONTENDERS[Deno.args[0]]()).reduce((sum, paid) => sum + paid);
}

const total = frame();
const began = performance.now();
let frames = 0;
for (; performance.now() - began < 500; frames++) frame();
console.log(JSON.stringify({ total, ms: (performance.now() - began) / frames }));
