import { EMPTY, GOAL, type Grid, VISITED } from "../grid/grid.ts";
import { type Heading, HEADINGS } from "./board.ts";

/** A player walking through an ordinary maze, who leaves footprints but no walls. */
export class Walk {
  readonly grid: Grid;
  /** The index of the player's cell. */
  at: number;
  moves = 0;
  /** The moves of a shortest way. */
  readonly fewest: number;
  readonly #goal: number;

  constructor(grid: Grid, start: number, goal: number, fewest: number) {
    this.grid = grid;
    this.at = start;
    this.#goal = goal;
    this.fewest = fewest;
  }

  get arrived(): boolean {
    return this.fewest === 0 || this.grid.cells[this.at] === GOAL;
  }

  /** Where the goal of the shortest way lies, in cells from the player. */
  get bearing(): { east: number; north: number } {
    const { grid, at } = this;
    const east = grid.columnOf(this.#goal) - grid.columnOf(at);
    return { east, north: grid.rowOf(at) - grid.rowOf(this.#goal) };
  }

  /** Takes one step, unless a wall or the edge is in the way. Returns whether it did. */
  step(heading: Heading): boolean {
    const { grid } = this;
    const direction = HEADINGS.indexOf(heading);
    if (!grid.canStep(this.at, direction)) return false;
    if (grid.cells[this.at] === EMPTY) grid.cells[this.at] = VISITED;
    this.at += grid.steps[direction];
    this.moves++;
    return true;
  }
}
