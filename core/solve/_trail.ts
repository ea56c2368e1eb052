/** The way that a walker has come, with its loops erased. @module */
import { EAST, GOAL, PATH, START, VISITED } from "../grid/grid.ts";
import { routeOf } from "../grid/route.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { StepStack } from "../util/step_stack.ts";
import type { Outcome, Search } from "./solver.ts";

export class Trail {
  at: number;
  /** The direction of the trail's last move. The stack has it too, but is slow to ask at every step. */
  heading: number = EAST;
  /** Every step that was walked, forward or back. */
  steps = 0;
  readonly #search: Search;
  readonly #stack: StepStack;
  #visited = 1;

  constructor(search: Search) {
    this.#search = search;
    this.#stack = new StepStack(search.grid.cells.length);
    this.at = search.start;
  }

  get length(): number {
    return this.#stack.length;
  }

  /** Counts a step onto `cell`. */
  count(cell: number): void {
    this.#search.onStep?.(cell);
    if ((++this.steps & PROGRESS_MASK) === 0) this.#search.onProgress?.(this.#visited);
  }

  /** Takes a step. If it meets the trail, the loop that this closes is left `VISITED`. */
  walk(direction: number): void {
    const { cells, steps } = this.#search.grid;
    const next = this.at + steps[direction];
    const cell = cells[next];
    this.count(next);
    if (cell === PATH || cell === START) {
      while (this.at !== next) this.#eraseStep();
      this.heading = this.length === 0 ? EAST : this.#stack.at(this.length - 1);
      return;
    }
    this.#stack.prepare();
    this.#stack.push(direction);
    this.at = next;
    this.heading = direction;
    if (cell !== VISITED) this.#visited++;
    if (cell !== GOAL) cells[next] = PATH;
  }

  isAtGoal(): boolean {
    return this.#search.grid.cells[this.at] === GOAL;
  }

  /** Ends the walk. A trail that leads to no goal is no path, and is left `VISITED`. */
  finish(): Outcome {
    const effort = { visited: this.#visited, steps: this.steps };
    if (this.isAtGoal()) return { ...effort, route: routeOf(this.#stack, this.at) };
    while (this.length > 0) this.#eraseStep();
    return effort;
  }

  #eraseStep(): void {
    const { cells, steps } = this.#search.grid;
    cells[this.at] = VISITED;
    this.#stack.prepare();
    this.at -= steps[this.#stack.pop()];
  }
}
