/** Keeps its right hand on the wall. It misses a goal that no wall joins to that one. @module */
import { EAST, exitsOf } from "../grid/grid.ts";
import { Trail } from "./_trail.ts";
import type { Outcome, Search } from "./solver.ts";

/** Quarter turns to the left, in the order tried: right, straight on, left, back. */
const TURNS = [3, 0, 1, 2];

export function wallFollower(search: Search): Outcome {
  const { grid } = search;
  const trail = new Trail(search);
  if (exitsOf(grid, trail.at) === 0) return trail.finish();

  // On open ground, it first has to walk to a wall.
  while (exitsOf(grid, trail.at) === 4 && !trail.isAtGoal()) trail.walk(EAST);
  const wall = TURNS.find((side) => !grid.canStep(trail.at, side)) ?? EAST;

  const turn = (heading: number): number => {
    let tried = 0;
    while (!grid.canStep(trail.at, (heading + TURNS[tried]) % 4)) tried++;
    return (heading + TURNS[tried]) % 4;
  };
  const began = trail.at;
  const firstHeading = turn(wall + 1);
  for (let heading = firstHeading; !trail.isAtGoal();) {
    trail.walk(heading);
    heading = turn(heading);
    if (trail.at === began && heading === firstHeading) return { ...trail.finish(), gaveUp: true };
  }
  return trail.finish();
}
