/** Trémaux's rule for a walker with chalk: take no passage more than twice. @module */
import { opposite, PATH, START } from "../grid/grid.ts";
import { Trail } from "./_trail.ts";
import { canEnter, type Outcome, type Search } from "./solver.ts";

/** Quarter turns to the left, in the order tried: straight on, left, right, back. */
const TURNS = [0, 1, 3, 2];

/** A `PATH` cell has one chalk mark, and a `VISITED` cell two. */
export function tremaux(search: Search): Outcome {
  const { cells, steps } = search.grid;
  const trail = new Trail(search);
  for (let tried = 0; !trail.isAtGoal();) {
    const { at, heading } = trail;
    if (tried === 3 && trail.length > 0) {
      // Nothing is new here: go back, and carry on with the turns of the cell before.
      trail.walk(opposite(heading));
      tried = TURNS.indexOf((heading - trail.heading + 4) % 4) + 1;
      continue;
    }
    if (tried === 4) break;
    const direction = (heading + TURNS[tried++]) % 4;
    const next = at + steps[direction];
    if (canEnter(cells[next])) {
      trail.walk(direction);
      tried = 0;
    } else if (cells[next] === PATH || cells[next] === START) {
      // A new passage has led to an old place, so turn round.
      trail.count(next);
      trail.count(at);
    }
  }
  return trail.finish();
}
