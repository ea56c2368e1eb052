/** How hard a route is to find, in a maze of any kind. @module */
import { NOWHERE } from "../util/breadth_first.ts";
import type { Network } from "./_network.ts";
import type { Survey } from "./survey.ts";

/** Gives the places of a route in order, as often as it is called. */
export type RoutePlaces = () => Iterable<number>;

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

/** Leaves the survey with all seen that is joined to the route. */
export function hardnessOf(survey: Survey, shortest?: RoutePlaces): Hardness {
  if (!shortest) return { turns: null, decisions: null, difficulty: null };
  const { network } = survey;
  let moves = -1;
  let goal = NOWHERE;
  for (const at of shortest()) {
    survey.addToRoute(at);
    goal = at;
    moves++;
  }

  let decisions = 0;
  let depths = 0;
  for (const at of shortest()) {
    let hasChoice = false;
    for (let side = 0; side < network.sides; side++) {
      const next = network.through(at, side);
      if (next === NOWHERE || survey.isOnRoute(next)) continue;
      // A wrong turn's depth is how far it leads, through places that no earlier one has.
      const depth = survey.spread(next);
      if (at === goal) continue;
      hasChoice = true;
      depths += Math.sqrt(depth);
    }
    if (hasChoice) decisions++;
  }
  const difficulty = Math.round(moves + 2 * decisions + 2 * depths) / 10;
  return { turns: turnsOf(network, shortest()), decisions, difficulty };
}

function turnsOf(network: Network, route: Iterable<number>): number {
  let turns = 0;
  let from: { x: number; y: number } | undefined;
  let heading: typeof from;
  for (const at of route) {
    const to = network.centre(at);
    if (from) {
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const next = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
      if (heading && next.x * heading.x + next.y * heading.y < STRAIGHT_ON) turns++;
      heading = next;
    }
    from = to;
  }
  return turns;
}
