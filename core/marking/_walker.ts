/** Someone who follows a written route through a maze, and stops at its first fault. @module */
import { flipped } from "../grid/coordinates.ts";
import { Point } from "../grid/point.ts";
import type { Pair } from "./_route_tokens.ts";
import type { Question } from "./question.ts";

const SIDE_NAMES = ["right", "up", "left", "down"];

export class Walker {
  /** The steps from cell to cell. */
  moves = 0;
  /** How much of the route made sense, which tells the likelier of two readings. */
  followed = 0;
  readonly #question: Question;
  #at: number;
  #fault?: () => string;

  constructor(question: Question) {
    this.#question = question;
    this.#at = question.ends!.start;
  }

  get isStopped(): boolean {
    return this.#fault !== undefined;
  }

  get hasArrived(): boolean {
    return !this.isStopped && this.#question.isGoal(this.#at);
  }

  /** Why it has not arrived. */
  get reason(): string {
    return this.#fault?.() ?? `the route ends at ${this.#place}, which is not the goal`;
  }

  get #place(): string {
    return this.#question.placeOf(this.#at);
  }

  /** The columns and the rows from here to a cell. */
  offsetTo([column, row]: Pair): Pair {
    const { grid } = this.#question;
    return [column - grid.columnOf(this.#at), row - grid.rowOf(this.#at)];
  }

  isAt(cell: Pair): boolean {
    return this.offsetTo(cell).every((offset) => offset === 0);
  }

  step(side: number): void {
    const { grid, task } = this.#question;
    if (side >= 4 && !task.diagonal) {
      this.#fault = () => `the route steps diagonally from ${this.#place}`;
    } else if (!grid.canStep(this.#at, side)) {
      const way = SIDE_NAMES[side] ?? "diagonally";
      this.#fault = () => `the route goes ${way} from ${this.#place}, where there is a wall`;
    } else {
      this.#move(side);
      this.followed++;
    }
  }

  /** On a lattice: through the door, and into the room behind it. */
  stepToRoom(side: number): void {
    this.step(side);
    if (this.isStopped || this.hasArrived || this.#question.isRoom(this.#at)) return;
    this.step(side);
    if (!this.isStopped) this.followed--;
  }

  /** From a start in a gap of the frame, into the room beside it. */
  enterRoom(): void {
    const question = this.#question;
    if (!question.isRoom(this.#at)) this.#moveTo((next) => question.isRoom(next));
  }

  /** Out to a goal in a gap of the frame, if there is one beside this room. */
  leaveRoom(): this {
    const question = this.#question;
    return this.#moveTo((next) => question.isGoal(next) && !question.isRoom(next));
  }

  stepOntoGoal(): this {
    return this.#moveTo((next) => this.#question.isGoal(next));
  }

  refuseJump([column, row]: Pair): void {
    const { grid, task } = this.#question;
    const point = new Point(column, flipped(grid, row, task.origin));
    this.#fault = () => `the route jumps from ${this.#place} to ${point}`;
  }

  #move(side: number): void {
    this.#at += this.#question.grid.steps[side];
    this.moves++;
  }

  /** Takes a step that the route leaves out, if there is one onto a cell that is wanted. */
  #moveTo(isWanted: (next: number) => boolean): this {
    if (this.isStopped || this.hasArrived) return this;
    const { grid, task } = this.#question;
    const side = grid.steps.subarray(0, task.diagonal ? 8 : 4).findIndex((step, direction) =>
      isWanted(this.#at + step) && grid.canStep(this.#at, direction)
    );
    if (side >= 0) this.#move(side);
    return this;
  }
}
