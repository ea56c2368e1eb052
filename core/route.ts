/** A way from a start to a goal, packed apart from the grid so that later edits cannot spoil it. */
export interface Route {
  /** The index of the goal that it reaches. */
  goal: number;
  moves: number;
  /** How many of the moves are diagonal. */
  diagonals: number;
  /** The direction of a move, counting from 0 at the start. */
  direction(move: number): number;
}

/** The length of a route: 1 a straight step, √2 a diagonal one. */
export function costOf({ moves, diagonals }: Route): number {
  return moves - diagonals + diagonals * Math.SQRT2;
}

/** The indexes of a route's cells, from `start` to the goal. `steps` are the grid's. */
export function* cellsOf(route: Route, start: number, steps: Int32Array): Generator<number> {
  let at = start;
  yield at;
  for (let move = 0; move < route.moves; move++) yield at += steps[route.direction(move)];
}
