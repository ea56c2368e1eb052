/** The two games as a player meets them. `walk_through.ts` begins a walk, which takes a solver. @module */
export { type Heading, HEADINGS, type Position } from "./game/board.ts";
export { IllegalMoveException } from "./game/exceptions.ts";
export { randomPrize, Round } from "./game/round.ts";
export { MAX_STEPS, type TrailMaze } from "./game/trail_maze.ts";
export type { Walk } from "./game/walk.ts";
