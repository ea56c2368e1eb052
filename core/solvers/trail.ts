/** The way that a walker has come, with its loops erased. @module */
import { EAST, GOAL, PATH, START, VISITED } from "../grid/grid.ts";
import { PROGRESS_MASK } from "../util/progress.ts";
import { StepStack } from "../util/step_stack.ts";
import type { Outcome, Search } from "./solver.ts";

export class Trail {
  at: number;
  /** Every step that was walked, forward or back. */
  steps = 0;
  readonly #search: Search;
  readonly #stack = new StepStack();
  #visited = 1;

  constructor(search: Search) {
    this.#search = search;
    this.at = search.start;
  }

  get length(): number {
    return this.#stack.length;
  }

  /** The direction of the trail's last move. */
  get heading(): number {
    return this.length === 0 ? EAST : this.#stack.at(this.length - 1);
  }

  /** Counts a step onto `cell`. */
  count(cell: number): void {
    this.#search.onStep?.(cell);
    if ((++this.steps & PROGRESS_MASK) === 0) this.#search.onProgress?.(this.#visited);
  }

  /** Takes a step. If it meets the trail, the loop that this closes is left `VISITED`. */
  walk(direction: number): void {
    const { cells, steps } = this.#search.grid;
    const next = this.at + steps[direction], cell = cells[next];
    this.count(next);
    if (cell === PATH || cell === START) {
      for (; this.at !== next; this.at -= steps[this.#stack.pop()]) cells[this.at] = VISITED;
      return;
    }
    this.#stack.reserve(1);
    this.#stack.push(direction);
    this.at = next;
    if (cell !== VISITED) this.#visited++;
    if (cell !== GOAL) cells[next] = PATH;
  }

  isAtGoal(): boolean {
    return this.#search.grid.cells[this.at] === GOAL;
  }

  /** Ends the walk. A trail that leads to no goal is no path, and is left `VISITED`. */
  finish(): Outcome {
    const { cells, steps } = this.#search.grid, stack = this.#stack;
    const effort = { visited: this.#visited, steps: this.steps };
    if (this.isAtGoal()) {
      const direction = (move: number): number => stack.at(move);
      return { ...effort, route: { goal: this.at, moves: stack.length, diagonals: 0, direction } };
    }
    for (; stack.length > 0; this.at -= steps[stack.pop()]) cells[this.at] = VISITED;
    return effort;
  }
}
