/** A maze that was set, with the ends that its answers must join. @module */
import { placeOf, pointAt } from "../grid/coordinates.ts";
import { type Endpoints, findEndpoints, missingEnds, placeEndpoints } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks, type Marks } from "../grid/marks.ts";
import { clearMarks } from "../grid/sweeps.ts";
import type { Task } from "../measure/answer.ts";
import { inspectGrid, type Inspection } from "../measure/inspection.ts";
import { asCode, type Spelling } from "../messages/spelling.ts";

export class Question {
  /** As it was given, with its own markers and no marks. */
  readonly grid: Grid;
  readonly task: Task;
  readonly spell: Spelling;
  /** Those that `solve` would take, if it would find any. */
  readonly ends?: Endpoints;
  /** Whether markers or the task name both ends, so that they are not a guess from the gaps. */
  readonly hasNamedEnds: boolean;
  readonly #marks: Marks;
  #inspection?: Inspection;
  #isLattice?: boolean;

  /** Takes over `grid`. Throws a `RangeError` if the task has an end on a wall. */
  constructor(grid: Grid, task: Task, spell: Spelling = asCode) {
    const marks = findMarks(grid);
    if (marks.path + marks.visited > 0) clearMarks(grid);
    this.#marks = marks;
    this.grid = grid;
    this.task = task;
    this.spell = spell;
    if (missingEnds(grid, marks, task).length === 0) this.ends = findEndpoints(grid, marks, task);
    const hasStart = marks.starts.length > 0 || task.start !== undefined;
    this.hasNamedEnds = hasStart && this.ends !== undefined;
  }

  get inspection(): Inspection {
    this.#inspection ??= inspectGrid(this.grid, this.task);
    return this.#inspection;
  }

  get hasWay(): boolean {
    return this.inspection.shortest !== null;
  }

  /** Whether it has a post at every other cell of every other row, with rooms between them. */
  get isLattice(): boolean {
    this.#isLattice ??= hasEveryPost(this.grid);
    return this.#isLattice;
  }

  /** Whether a cell lies where a lattice has its rooms. */
  isRoom(at: number): boolean {
    return this.grid.columnOf(at) % 2 === 1 && this.grid.rowOf(at) % 2 === 1;
  }

  isGoal(at: number): boolean {
    for (const goal of this.ends?.goals ?? []) if (goal === at) return true;
    return false;
  }

  isEnd(at: number): boolean {
    return at === this.ends?.start || this.isGoal(at);
  }

  /** Itself, and where its ends are only gaps, the same from the other gap. */
  eitherWay(): Question[] {
    if (this.hasNamedEnds || !this.ends) return [this];
    const { grid, task, ends } = this;
    const [goal, start] = [ends.start, ...ends.goals].map((at) => pointAt(grid, at, task.origin));
    return [this, new Question(grid, { ...task, start, goal }, this.spell)];
  }

  /** A copy of the maze whose markers are the ends. */
  blank(): Grid {
    const copy = this.grid.clone();
    if (this.ends) placeEndpoints(copy, this.#marks, this.ends);
    return copy;
  }

  /** A cell as a reason names it. */
  placeOf(at: number): string {
    return placeOf(this.grid, at, this.task.origin);
  }

  /** How to give ends to a maze that has no markers. */
  get askForEnds(): string {
    return `give ${this.spell("start")} and ${this.spell("goal")}`;
  }
}

function hasEveryPost(grid: Grid): boolean {
  for (let row = 0; row < grid.height; row += 2) {
    for (let column = 0; column < grid.width; column += 2) {
      if (grid.isOpenAt(grid.index(column, row))) return false;
    }
  }
  return grid.width > 1 && grid.height > 1;
}
