/** Cells by index, however they are stored. Rows count from the top, as in a file. */
export abstract class GridView {
  readonly width: number;
  readonly height: number;
  /** The distance from a cell's index to that of the one below it. */
  readonly stride: number;
  /** What a step in each direction adds to an index. */
  readonly steps: Int32Array;

  constructor(width: number, height: number) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.steps = new Int32Array([1, -stride, -1, stride, 0, 0, 0, 0]);
    for (let side = 0; side < 4; side++) {
      this.steps[4 + side] = this.steps[side] + this.steps[(side + 1) & 3];
    }
  }

  index(column: number, row: number): number {
    return (row + 1) * this.stride + column;
  }

  columnOf(index: number): number {
    return index % this.stride;
  }

  rowOf(index: number): number {
    return ((index / this.stride) | 0) - 1;
  }

  /** Whether one can stand on the cell with this index. */
  abstract isOpenAt(index: number): boolean;
}
