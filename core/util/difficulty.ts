/** How hard a route is to find, in a maze of any kind. @module */
import { IndexList } from "./index_list.ts";

/** Places by number, and the ways between them. */
export interface Network {
  size: number;
  sides: number;
  /** The place that a side leads to, or -1 where there is a wall. */
  through(at: number, side: number): number;
  centre(at: number): { x: number; y: number };
}

/** What makes a shortest route hard. Without one, each is `null`. */
export interface Hardness {
  /** The places where it changes direction. */
  turns: number | null;
  /** The places on it where there is another way to go. */
  decisions: number | null;
  /** (moves + 2 × decisions + 2 × the sum of the square roots of the wrong turns' depths) / 10. */
  difficulty: number | null;
}

/** A bend of less than 25° is only the curve of a ring. */
const STRAIGHT_ON = Math.cos(25 * Math.PI / 180);

/** `route` gives the places of a shortest route, as often as it is asked. */
export function hardnessOf(network: Network, route?: () => Iterable<number>): Hardness {
  if (!route) return { turns: null, decisions: null, difficulty: null };
  const seen = new Uint8Array(network.size);
  let moves = -1;
  let turns = 0;
  let decisions = 0;
  let depths = 0;
  let last = -1;
  let heading = [0, 0];
  for (const at of route()) {
    seen[at] = ON_ROUTE;
    if (++moves > 0) {
      const from = network.centre(last);
      const to = network.centre(at);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const next = [(to.x - from.x) / length, (to.y - from.y) / length];
      turns += +(moves > 1 && next[0] * heading[0] + next[1] * heading[1] < STRAIGHT_ON);
      heading = next;
    }
    last = at;
  }
  const queue = new IndexList();
  for (const at of route()) {
    let choices = 0;
    for (let side = 0; side < network.sides && at !== last; side++) {
      const next = network.through(at, side);
      if (next < 0 || seen[next] === ON_ROUTE) continue;
      choices++;
      if (seen[next] === 0) depths += Math.sqrt(depthFrom(network, next, seen, queue));
    }
    decisions += +(choices > 0);
  }
  return { turns, decisions, difficulty: Math.round(moves + 2 * decisions + 2 * depths) / 10 };
}

const ON_ROUTE = 2;

/** How far a wrong turn leads, through places that no earlier one has. */
function depthFrom(network: Network, first: number, seen: Uint8Array, queue: IndexList): number {
  let depth = 0;
  seen[first] = 1;
  for (queue.push(first); queue.length > 0; depth++) {
    const count = queue.length;
    for (let nth = 0; nth < count; nth++) {
      for (let side = 0; side < network.sides; side++) {
        const next = network.through(queue.items[nth], side);
        if (next < 0 || seen[next] !== 0) continue;
        seen[next] = 1;
        queue.push(next);
      }
    }
    queue.items.copyWithin(0, count, queue.length);
    queue.length -= count;
  }
  return depth;
}
