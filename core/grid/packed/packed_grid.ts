/**
 * A maze whose walls lie on a lattice, at one byte for each room: a quarter of a `Grid`.
 *
 * On a lattice, rooms stand in every other row and column, with doors between them and a wall post
 * at each corner. This class adds a ring of solid rooms round the maze, so a search needs no check
 * of bounds, and a gap in the frame is a door like any other.
 *
 * @module
 */
import { hasSimd, workbench } from "../../platform/simd/simd.ts";
import type { Endpoints } from "../endpoints.ts";
import { EAST, GOAL, hasDirection, SOUTH, START, WALL } from "../grid.ts";
import { GridView } from "../grid_view.ts";
import type { Marks } from "../marks.ts";
import { DOORS, GOAL_ROOM, MARK, markLetters, SOLID, START_ROOM } from "./room_byte.ts";

/** In a narrower maze, the calls for each row cost more than packing saves. */
const NARROWEST = 64;
/** A step to the next row must fit 19 bits of the depth-first table, and a room's place 29. */
const WIDEST = 500_000;
const MOST_ROOMS = 2 ** 29;

/** The bits of what the loop `pack` returns. */
const OPEN_POST = 1;
const MARKED_MIDDLE = 2;
const MARKED_BELOW = 4;

/** Gives the cells of a row, or `undefined` if it has none to give. */
export type RowSource = (row: number) => Uint8Array | undefined;

/** Told of a row that holds more than walls and empty cells. */
export type OnMarks = (cells: Uint8Array, row: number) => void;

export class PackedGrid extends GridView {
  /** The rooms in a row. It is a multiple of 16, and so is the number of rows. */
  readonly across: number;
  readonly rooms: Uint8Array;
  /** The indexes of the cells that `placeEnds` was given. */
  ends?: Endpoints;
  /** How `row` shows the marks. */
  letters = markLetters(true);
  /** The ring adds so many cells on the left and at the top, which makes every room's column and row even. */
  readonly #left: number;
  readonly #top: number;

  /** `column` and `row` are those of any room. */
  private constructor(width: number, height: number, column: number, row: number) {
    super(width, height);
    this.#left = 2 - column % 2;
    this.#top = 2 - row % 2;
    this.across = roomsAlong(width);
    this.rooms = new Uint8Array(this.across * roomsAlong(height));
  }

  /** An empty one, unless a maze of this size cannot be packed. */
  static sized(width: number, height: number, column = 1, row = 1): PackedGrid | undefined {
    const fits = width >= NARROWEST && width <= WIDEST &&
      roomsAlong(width) * roomsAlong(height) <= MOST_ROOMS;
    return fits && hasSimd() ? new PackedGrid(width, height, column, row) : undefined;
  }

  /** Takes in the walls. Returns false as soon as they are no lattice, and is then of no more use. */
  pack(source: RowSource, onMarks?: OnMarks): boolean {
    if (this.#hasLastPosts(source) && this.#packRows(source, onMarks)) return true;
    // The memory would else be held until the collector runs. Node 20 cannot free it like this.
    (this.rooms.buffer as ArrayBuffer).transfer?.(0);
    return false;
  }

  /** A wide exit in the bottom wall is common, and would be found only after all the work. */
  #hasLastPosts(source: RowSource): boolean {
    const row = this.height - 1 - (this.height + this.#top) % 2;
    const isWallIfPost = (cell: number, column: number): boolean =>
      cell === WALL || (column + this.#left) % 2 === 0;
    return row < 0 || !!source(row)?.every(isWallIfPost);
  }

  #packRows(source: RowSource, onMarks?: OnMarks): boolean {
    const { across, height } = this;
    const length = 2 * across;
    const { loops, bytes, places } = workbench(length, length, length, across);
    const [middle, , , packed] = places;
    let [, above, below] = places;
    bytes.fill(WALL, 0, packed);
    const cellsAt = (place: number): Uint8Array =>
      bytes.subarray(place + this.#left, place + this.#left + this.width);
    const load = (place: number, row: number): boolean => {
      const cells = row >= 0 && row < height ? source(row) : cellsAt(place).fill(WALL);
      if (cells) bytes.set(cells, place + this.#left);
      return cells !== undefined;
    };
    for (let row = -this.#top; row <= height; row += 2) {
      if (!load(middle, row) || !load(below, row + 1)) return false;
      const found = loops.pack(above, middle, below, packed, across);
      if (found & OPEN_POST) return false;
      if (found & MARKED_MIDDLE) onMarks?.(cellsAt(middle), row);
      if (found & MARKED_BELOW) onMarks?.(cellsAt(below), row + 1);
      this.rooms.set(bytes.subarray(packed, packed + across), (row + this.#top) / 2 * across);
      [above, below] = [below, above];
    }
    return true;
  }

  /** The room that a cell is, or the one outside a door in the frame. Any other cell gives -1. */
  roomAt(index: number): number {
    const x = outward(this.columnOf(index), this.width, this.#left);
    const y = outward(this.rowOf(index), this.height, this.#top);
    return (x | y) & 1 ? -1 : y / 2 * this.across + x / 2;
  }

  /** The index of the cell that a room is. */
  indexOf(room: number): number {
    const column = room % this.across * 2 - this.#left;
    const row = Math.floor(room / this.across) * 2 - this.#top;
    return this.index(column, row);
  }

  /** Whether `roomAt` gives this cell a room outside the maze. */
  isInFrame(index: number): boolean {
    return ((this.columnOf(index) + this.#left | this.rowOf(index) + this.#top) & 1) === 1;
  }

  /**
   * Whether a search of rooms can have these ends. A goal in the frame is a step nearer than its
   * room, so it cannot be compared with another.
   */
  canHave({ start, goals }: Endpoints): boolean {
    for (const goal of goals) {
      if (goal === start || this.roomAt(goal) < 0) return false;
      if (goals.length > 1 && this.isInFrame(goal)) return false;
    }
    return this.roomAt(start) >= 0;
  }

  /** Marks ends that it `canHave`. A goal on a wall stays a wall. */
  placeEnds({ start, goals }: Endpoints): void {
    const mark = (index: number, mark: number): void => {
      const room = this.roomAt(index);
      this.rooms[room] = this.rooms[room] & DOORS | mark;
    };
    for (const goal of goals) if (this.isOpenAt(goal)) mark(goal, GOAL_ROOM);
    mark(start, START_ROOM);
    this.ends = { start, goals };
  }

  /** As `findMarks` would find them. */
  markers(): Pick<Marks, "starts" | "goals"> {
    return { starts: this.ends ? [this.ends.start] : [], goals: this.ends?.goals ?? [] };
  }

  isOpenAt(index: number): boolean {
    const x = this.columnOf(index) + this.#left;
    const y = this.rowOf(index) + this.#top;
    const room = this.rooms[(y >> 1) * this.across + (x >> 1)];
    if (x % 2 === y % 2) return x % 2 === 0 && (room & MARK) !== SOLID;
    return hasDirection(room, x % 2 === 1 ? EAST : SOUTH);
  }

  /** One row's cells, which last only until the next call. */
  row(row: number): Uint8Array {
    const { across, letters } = this;
    const { loops, bytes, places } = workbench(2 * across, letters.length, 2 * across);
    const [rooms, table, unpacked] = places;
    const y = row + this.#top;
    const first = (y >> 1) * across;
    bytes.set(this.rooms.subarray(first, first + (1 + y % 2) * across), rooms);
    bytes.set(letters, table);
    (y % 2 === 0 ? loops.unpackRooms : loops.unpackDoors)(rooms, table, unpacked, across);
    const cells = bytes.subarray(unpacked + this.#left, unpacked + this.#left + this.width);
    if (this.ends) this.#showEnds(cells, row, this.ends);
    return cells;
  }

  /** The rows, with no final line feed. */
  override toString(): string {
    const decoder = new TextDecoder();
    return Array.from({ length: this.height }, (_, row) => decoder.decode(this.row(row))).join(
      "\n",
    );
  }

  /** The start's room is marked like any other in the end, and an end in the frame has no room. */
  #showEnds(cells: Uint8Array, row: number, { start, goals }: Endpoints): void {
    if (this.rowOf(start) === row) cells[this.columnOf(start)] = START;
    if (goals.length > 1) return;
    const [goal] = goals;
    if (this.rowOf(goal) === row && this.isOpenAt(goal)) cells[this.columnOf(goal)] = GOAL;
  }
}

/** The rooms along a side of so many cells, with those of the ring, rounded up to a multiple of 16. */
function roomsAlong(cells: number): number {
  return Math.ceil(((cells >> 1) + 2) / 16) * 16;
}

/** A column or a row within the ring. A door at either end of its line moves out into the ring. */
function outward(place: number, length: number, ring: number): number {
  const shifted = place + ring;
  if (shifted % 2 === 0) return shifted;
  if (place === 0) return shifted - 1;
  return place === length - 1 ? shifted + 1 : shifted;
}
