import { EMPTY, type Grid, WALL } from "../grid/grid.ts";

/** A square walker. Its place is its cell of least x and least y. */
export class Footprint {
  readonly #walls: Grid;
  readonly #size: number;
  /** What a step of 1 in y adds to a row. */
  readonly #rise: number;

  /** `walls` may change, and it keeps them. */
  constructor(walls: Grid, size: number, rise: 1 | -1) {
    this.#walls = walls;
    this.#size = size;
    this.#rise = rise;
  }

  /** The map with a wall wherever the walker does not fit. */
  places(): Grid {
    const places = this.#walls.clone();
    const { cells, width, height } = places;
    // For each column, how many rows in a run have room for its breadth.
    const depths = new Int32Array(width);
    for (let passed = 0; passed < height; passed++) {
      const row = this.#rise > 0 ? height - 1 - passed : passed;
      let breadth = 0;
      for (let column = width - 1; column >= 0; column--) {
        const at = places.index(column, row);
        breadth = cells[at] === WALL ? 0 : breadth + 1;
        depths[column] = breadth >= this.#size ? depths[column] + 1 : 0;
        cells[at] = depths[column] >= this.#size ? EMPTY : WALL;
      }
    }
    return places;
  }

  fitsAt(place: number): boolean {
    const covered = this.cellsUnder(place);
    return covered.length === this.#size ** 2 &&
      covered.every((at) => this.#walls.cells[at] !== WALL);
  }

  /** Those that are on the map. */
  cellsUnder(place: number): number[] {
    return this.#square(place, 1);
  }

  /** The places at which the walker covers a cell. */
  placesOver(cell: number): number[] {
    return this.#square(cell, -1);
  }

  #square(corner: number, way: number): number[] {
    const walls = this.#walls;
    const cells: number[] = [];
    for (let y = 0; y < this.#size; y++) {
      const row = walls.rowOf(corner) + way * this.#rise * y;
      if (row < 0 || row >= walls.height) break;
      for (let x = 0; x < this.#size; x++) {
        const column = walls.columnOf(corner) + way * x;
        if (column < 0 || column >= walls.width) break;
        cells.push(walls.index(column, row));
      }
    }
    return cells;
  }
}
