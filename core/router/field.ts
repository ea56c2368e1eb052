/** One search outwards from the goals, which leaves every cell its way to the nearest. @module */
import { CODES, type Grid } from "../grid/grid.ts";
import type { Rules } from "../solve/solver.ts";
import { IndexList } from "../util/index_list.ts";
import { MinHeap } from "../util/min_heap.ts";

const { EMPTY, REACHED, DIRECTION_BITS } = CODES;

/** The heading of a cell from which no step is to be taken. */
const STAY = 8;

/** A cell's distance from the goals is worth so many times the walk to it. Above 1, passing a pursuer can pay. */
const COWARDICE = 1.2;

/** A cost that is over a limit by this share of it is only an error of rounding. */
const ROUNDING = 1e-12;

export class CostField {
  /** They count only for the cells that were reached. */
  readonly #costs: Float64Array;
  /** 0 until a cell is reached. Then `REACHED`, with `STAY` or the opposite of the step to take from it. */
  readonly #headings: Uint8Array;
  readonly #grid: Grid;
  readonly #rules: Rules;

  private constructor(grid: Grid, rules: Rules) {
    this.#costs = new Float64Array(grid.cells.length);
    this.#headings = new Uint8Array(grid.cells.length);
    this.#grid = grid;
    this.#rules = rules;
  }

  /** The grid has `EMPTY` for open, and the goals are open. It keeps the map as it is now. */
  static from(grid: Grid, rules: Rules, goals: number[], within: number): CostField {
    const spread = new CostField(grid.clone(), { ...rules, prices: rules.prices?.clone() });
    for (const goal of goals) spread.#headings[goal] = REACHED | STAY;
    if (rules.diagonal || rules.prices) spread.#byCost(goals, within * (1 + ROUNDING));
    else spread.#byMoves(goals, within);
    return spread;
  }

  /** A roguelike's safety map: each cell's way to the refuge that is best for how far off it is. */
  reversed(): CostField {
    const grid = this.#grid;
    const safety = new CostField(grid, this.#rules);
    const reached: number[] = [];
    this.#headings.forEach((heading, at) => {
      if (heading === 0) return;
      safety.#costs[at] = -COWARDICE * this.#costs[at];
      safety.#headings[at] = REACHED | STAY;
      reached.push(at);
    });
    // No cost is as low as this, so no new cell is reached.
    safety.#byCost(reached, -Infinity);
    return safety;
  }

  costAt(at: number): number | undefined {
    return this.#headings[at] === 0 ? undefined : this.#costs[at];
  }

  /** The cell to step to. */
  after(at: number): number | undefined {
    const heading = this.#headings[at];
    if (heading === 0 || (heading & STAY) !== 0) return undefined;
    return at - this.#grid.steps[heading & DIRECTION_BITS];
  }

  #byMoves(goals: number[], within: number): void {
    const { cells, steps } = this.#grid;
    const costs = this.#costs;
    const headings = this.#headings;
    const queue = new IndexList();
    for (const goal of goals) queue.push(goal);
    for (let head = 0; head < queue.length; head++) {
      const at = queue.items[head];
      if (costs[at] + 1 > within) return;
      for (let direction = 0; direction < 4; direction++) {
        const next = at + steps[direction];
        if (cells[next] !== EMPTY || headings[next] !== 0) continue;
        costs[next] = costs[at] + 1;
        headings[next] = REACHED | direction;
        queue.push(next);
      }
    }
  }

  /** A cell is first reached only at a cost of up to `within`. */
  #byCost(seeds: number[], within: number): void {
    const grid = this.#grid;
    const costs = this.#costs;
    const headings = this.#headings;
    const { diagonal, sides, prices } = this.#rules;
    const frontier = new MinHeap();
    const directions = diagonal ? 8 : 4;
    for (const seed of seeds) frontier.push(costs[seed], seed);
    while (frontier.size > 0) {
      const cost = frontier.leastKey;
      const at = frontier.pop();
      if (cost > costs[at]) continue;
      // An agent walks the other way, so it is this cell that it pays to enter.
      const price = prices ? prices.at(at) : 1;
      for (let direction = 0; direction < directions; direction++) {
        if (!grid.canStep(at, direction, sides)) continue;
        const next = at + grid.steps[direction];
        const through = cost + (direction < 4 ? price : price * Math.SQRT2);
        if (headings[next] === 0 ? through > within : through >= costs[next]) continue;
        headings[next] = REACHED | direction;
        costs[next] = through;
        frontier.push(through, next);
      }
    }
  }
}
