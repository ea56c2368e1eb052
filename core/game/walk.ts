import { EMPTY, GOAL, type Grid, VISITED } from "../grid/grid.ts";
import { type Heading, HEADINGS } from "./board.ts";

/** A player walking through an ordinary maze, who leaves footprints but no walls. */
export class Walk {
  readonly grid: Grid;
  /** The index of the player's cell. */
  at: number;
  moves = 0;

  constructor(grid: Grid, start: number) {
    this.grid = grid;
    this.at = start;
  }

  get arrived(): boolean {
    return this.grid.cells[this.at] === GOAL;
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
