/**
 * The grid under every maze: one `Uint8Array`, one byte a cell.
 *
 * A cell holds the ASCII code of its character and each row ends in a line feed, so the rows are
 * already the text of a maze file. A row of line feeds lies above them and another below. No
 * search may enter a line feed, which frames the maze and spares the solvers all bounds checks.
 *
 * V8 folds a module's own constants into its code, but loads an imported one at every use. That
 * is why modules with a hot loop begin with a line like `const { EMPTY, GOAL } = CODES`.
 *
 * @module
 */
import { grouped } from "../messages/wording.ts";
import { oneIf } from "../util/numbers.ts";
import { GridView } from "./grid_view.ts";

export const EMPTY = 0x20; // " "
export const WALL = 0x23; // "#"
export const VISITED = 0x2e; // "."
export const GOAL = 0x47; // "G"
export const PATH = 0x50; // "P"
export const START = 0x53; // "S"
export const EDGE = 0x0a; // "\n"

/**
 * The top bit, which ASCII leaves spare. During a search, `REACHED | direction` marks a cell and
 * remembers the step that entered it. No such cell outlives the call that made it.
 */
export const REACHED = 0x80;
export const DIRECTION_BITS = 0b111;

/**
 * Directions, in the order that every search tries them. 4 to 7 are the diagonals, each
 * between `direction - 4` and the next.
 */
export const EAST = 0;
export const NORTH = 1;
export const WEST = 2;
export const SOUTH = 3;

/** The column and row that a step in each direction adds. */
export const OFFSETS = [[1, 0], [0, -1], [-1, 0], [0, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]];

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** Whether a set of directions, which has a bit for each, holds `direction`. */
export function hasDirection(set: number, direction: number): boolean {
  return (set >> direction & 1) === 1;
}

export const MAX_CELLS = 2_000_000_000;

/** Indexes must fit 32-bit integers, frame and all. */
export const MAX_GRID_BYTES = 2 ** 31 - 1;

/** Whether one can stand on `cell`, marked or not. */
export function isOpen(cell: number): boolean {
  return cell !== WALL && cell !== EDGE;
}

/** Whether all eight bytes are `EMPTY` (0x20) or `WALL` (0x23): 0x20, plus 3 if the byte is odd. */
export function areWallOrEmpty(a: number, b: number): boolean {
  const aIfSo = 0x20202020 | Math.imul(a & 0x01010101, 3);
  const bIfSo = 0x20202020 | Math.imul(b & 0x01010101, 3);
  return (a ^ aIfSo | b ^ bIfSo) === 0;
}

/** For a module with a hot loop to take its own copies from. */
export const CODES = {
  EMPTY,
  WALL,
  VISITED,
  GOAL,
  PATH,
  START,
  EDGE,
  REACHED,
  DIRECTION_BITS,
  EAST,
  NORTH,
  WEST,
  SOUTH,
  isOpen,
};

/** The bytes that a grid of this size takes. */
export function gridBytes(width: number, height: number): number {
  return (width + 1) * (height + 2);
}

/** Why there can be no grid of this size, or `undefined` if there can. */
export function sizeFault(width: number, height: number): string | undefined {
  const size = `${width}x${height}`;
  const isLength = (side: number): boolean => Number.isInteger(side) && side >= 1;
  if (!isLength(width) || !isLength(height)) {
    return `the size is ${size}, expected whole numbers from 1 up`;
  }
  if (width * height > MAX_CELLS) return `${size} is past the limit of ${grouped(MAX_CELLS)} cells`;
  if (gridBytes(width, height) > MAX_GRID_BYTES) {
    return `${size} with its frame is past the limit of ${grouped(MAX_GRID_BYTES)} bytes`;
  }
}

/** Every cell of a maze, a byte each. */
export class Grid extends GridView {
  readonly cells: Uint8Array;

  /** Adopts `cells`, which must be laid out and framed already. */
  constructor(width: number, height: number, cells: Uint8Array) {
    super(width, height);
    this.cells = cells;
  }

  /** A new grid with `cell` everywhere. */
  static filled(width: number, height: number, cell: number): Grid {
    const fault = sizeFault(width, height);
    if (fault) throw new RangeError(`Cannot make a maze: ${fault}`);
    const grid = new Grid(width, height, new Uint8Array(gridBytes(width, height)).fill(cell));
    grid.drawFrame();
    return grid;
  }

  /** Writes `EDGE` all around the cells. */
  drawFrame(): void {
    const { cells, stride } = this;
    cells.fill(EDGE, 0, stride).fill(EDGE, cells.length - stride);
    for (let at = stride - 1; at < cells.length; at += stride) cells[at] = EDGE;
  }

  isOpenAt(index: number): boolean {
    return isOpen(this.cells[index]);
  }

  /** A view of one row's cells. */
  row(row: number): Uint8Array {
    const from = this.index(0, row);
    return this.cells.subarray(from, from + this.width);
  }

  /** A view of all the rows as text, each with its line feed. */
  text(): Uint8Array {
    return this.cells.subarray(this.stride, this.cells.length - this.stride);
  }

  /** Whether a step lands on an open cell. A diagonal one needs `sides` of the two cells beside it open too. */
  canStep(from: number, direction: number, sides = 2): boolean {
    const { cells, steps } = this;
    const next = from + steps[direction];
    if (direction < 4) return isOpen(cells[next]);
    const open = oneIf(isOpen(cells[from + steps[direction & 3]])) +
      oneIf(isOpen(cells[from + steps[(direction + 1) & 3]]));
    // The frame has no cell north-west of the first.
    return open >= sides && next >= 0 && isOpen(cells[next]);
  }

  /** The rows, with no final line feed. */
  override toString(): string {
    return new TextDecoder().decode(this.text().subarray(0, -1));
  }

  clone(): Grid {
    return new Grid(this.width, this.height, this.cells.slice());
  }
}

/** How many of the four cells beside `index` are open. */
export function exitsOf({ cells, stride }: Grid, index: number): number {
  return oneIf(isOpen(cells[index + 1])) + oneIf(isOpen(cells[index - stride])) +
    oneIf(isOpen(cells[index - 1])) + oneIf(isOpen(cells[index + stride]));
}
