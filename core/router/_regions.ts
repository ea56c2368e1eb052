import { CODES, type Grid } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";
import { SortedCells } from "./_sorted_cells.ts";
import { inSlices, type Work } from "./_work.ts";

const { EMPTY } = CODES;

/** Which open cells can reach each other. Each run of them in a row is joined to those that it touches above. */
export class Regions {
  /** The first cell of each run. */
  readonly #runs: SortedCells;
  /** For each run, an earlier one of its region. In the end, that is the region's first. */
  readonly #parents = new IndexList();

  private constructor(size: number) {
    this.#runs = new SortedCells(size);
  }

  /** With `byCorners`, cells that touch only at a corner are joined too. */
  static *of(grid: Grid, byCorners = false): Work<Regions> {
    const regions = new Regions(grid.cells.length);
    const parents = regions.#parents;
    yield* inSlices(grid.height, grid.width, (first, end) => {
      for (let row = first; row < end; row++) regions.#joinRow(grid, row, byCorners ? 1 : 0);
    });
    yield* inSlices(parents.length, 1, (first, end) => {
      const { items } = parents;
      for (let run = first; run < end; run++) items[run] = items[items[run]];
    });
    return regions;
  }

  areJoined(one: number, other: number): boolean {
    const { items } = this.#parents;
    return items[this.#runs.numberAt(one)] === items[this.#runs.numberAt(other)];
  }

  #joinRow(grid: Grid, row: number, overhang: number): void {
    const { cells, stride } = grid;
    const runs = this.#runs;
    const end = grid.index(grid.width, row);
    for (let at = grid.index(0, row); at < end; at++) {
      if (cells[at] !== EMPTY) continue;
      const run = this.#parents.length;
      const first = at;
      this.#parents.push(run);
      runs.push(first);
      while (cells[at] === EMPTY) at++;
      const last = at - stride + overhang;
      for (let above = Math.max(0, first - stride - overhang); above < last; above++) {
        if (cells[above] !== EMPTY) continue;
        this.#join(run, runs.numberAt(above));
        while (above < last && cells[above] === EMPTY) above++;
      }
    }
  }

  #join(one: number, other: number): void {
    const a = this.#firstOf(one);
    const b = this.#firstOf(other);
    this.#parents.items[Math.max(a, b)] = Math.min(a, b);
  }

  #firstOf(run: number): number {
    const { items } = this.#parents;
    while (items[run] !== run) {
      items[run] = items[items[run]];
      run = items[run];
    }
    return run;
  }
}
