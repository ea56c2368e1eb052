/** A puzzle: some cells of a tiling as rooms, and the passages between them. @module */
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import type { Tiling } from "./cells.ts";
import type { GridName } from "./tiling.ts";

export const MAX_ROOMS = 2_000_000;

/** A room, and its side that is open to the outside. A room in the middle has none. */
export interface End {
  room: number;
  side?: number;
}

export class RoomGraph {
  readonly grid: GridName;
  readonly tiling: Tiling;
  readonly sides: number;
  /** The cell of each room, and the room of each cell or -1. */
  readonly cells: Int32Array;
  readonly roomOf: Int32Array;
  /** For each room and side, the room that a passage would lead to, or -1. */
  readonly neighbours: Int32Array;
  /** For each room, its sides that are passages, as bits. */
  readonly open: Uint8Array;
  /** The rooms that only join the letters of a word. */
  faint?: ReadonlySet<number>;
  start: End = { room: 0 };
  goal: End = { room: 0 };

  constructor(grid: GridName, tiling: Tiling, cells: Int32Array) {
    const { sides } = tiling;
    this.sides = sides;
    this.grid = grid;
    this.tiling = tiling;
    this.cells = cells;
    this.roomOf = new Int32Array(tiling.count).fill(-1);
    for (let room = 0; room < cells.length; room++) this.roomOf[cells[room]] = room;
    this.neighbours = new Int32Array(cells.length * sides);
    for (let room = 0; room < cells.length; room++) {
      for (let side = 0; side < sides; side++) {
        const cell = tiling.beside(cells[room], side);
        this.neighbours[room * sides + side] = cell < 0 ? -1 : this.roomOf[cell];
      }
    }
    this.open = new Uint8Array(cells.length);
  }

  get size(): number {
    return this.cells.length;
  }

  centre(room: number): { x: number; y: number } {
    return { x: this.tiling.x(this.cells[room]), y: this.tiling.y(this.cells[room]) };
  }

  beside(room: number, side: number): number {
    return this.neighbours[room * this.sides + side];
  }

  /** The room at the other end of a passage, or -1 where there is a wall. */
  through(room: number, side: number): number {
    return (this.open[room] >> side & 1) === 1 ? this.beside(room, side) : -1;
  }

  /** Whether a side is a passage, or the opening of an end. */
  isOpen(room: number, side: number): boolean {
    const isOpening = (end: End): boolean => end.room === room && end.side === side;
    return this.through(room, side) >= 0 || isOpening(this.start) || isOpening(this.goal);
  }

  /** The side of `room` that faces `other`, or -1. */
  sideTo(room: number, other: number): number {
    let side = this.sides - 1;
    while (side >= 0 && this.beside(room, side) !== other) side--;
    return side;
  }

  join(room: number, side: number): void {
    const other = this.beside(room, side);
    this.open[room] |= 1 << side;
    this.open[other] |= 1 << this.sideTo(other, room);
  }

  /** Makes a square room a bridge: the rooms on this side of it and on the opposite one then face each other. */
  tunnel(bridge: number, side: number): void {
    const back = (side + 2) % 4;
    const one = this.beside(bridge, side);
    const other = this.beside(bridge, back);
    this.neighbours[4 * one + back] = other;
    this.neighbours[4 * other + side] = one;
    this.neighbours[4 * bridge + side] = -1;
    this.neighbours[4 * bridge + back] = -1;
  }

  /** The moves from one room to each, or -1. */
  movesFrom(first: number): Int32Array {
    const moves = new Int32Array(this.size).fill(-1);
    moves[first] = 0;
    breadthFirst(first, this.sides, (from, side) => {
      const next = this.through(from, side);
      if (next === NOWHERE || moves[next] >= 0) return NOWHERE;
      moves[next] = moves[from] + 1;
      return next;
    });
    return moves;
  }

  /** The rooms of a shortest route from the start to the goal. */
  shortestRoute(): number[] | undefined {
    const moves = this.movesFrom(this.goal.room);
    const route = [this.start.room];
    if (moves[route[0]] < 0) return undefined;
    for (let room = route[0]; moves[room] > 0; route.push(room)) {
      let side = 0;
      while (moves[this.through(room, side)] !== moves[room] - 1) side++;
      room = this.through(room, side);
    }
    return route;
  }
}

/** A puzzle's rooms, with its route once it is solved. */
export interface RoutedGraph {
  graph: RoomGraph;
  route?: number[];
}
