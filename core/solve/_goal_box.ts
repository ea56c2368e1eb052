import type { GridView } from "../grid/grid_view.ts";

/** The smallest rectangle around all the goals. No goal is nearer than its edge. */
export class GoalBox {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  constructor(grid: Pick<GridView, "columnOf" | "rowOf">, goals: Iterable<number>) {
    const [first] = goals;
    this.left = grid.columnOf(first);
    this.top = grid.rowOf(first);
    for (const goal of goals) {
      this.left = Math.min(this.left, grid.columnOf(goal));
      this.right = Math.max(this.right, grid.columnOf(goal));
      this.top = Math.min(this.top, grid.rowOf(goal));
      this.bottom = Math.max(this.bottom, grid.rowOf(goal));
    }
  }

  /** How many columns lie between `column` and the box. */
  across(column: number): number {
    return Math.max(this.left - column, column - this.right, 0);
  }

  /** How many rows lie between `row` and the box. */
  down(row: number): number {
    return Math.max(this.top - row, row - this.bottom, 0);
  }
}
