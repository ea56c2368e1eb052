import { WALL } from "../grid/grid.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { oneIf } from "../util/numbers.ts";
import type { Random } from "../util/random.ts";
import { countSides, type Rooms } from "./rooms.ts";

/** A puzzle's graph, as the generators see it. A room's name is its number. */
export class GraphRooms implements Rooms {
  readonly rooms: number;
  readonly sides: number;
  readonly onwardSides: number[];
  /** One more than there are rooms: the last stands for all that is outside. */
  readonly cells: Uint8Array;
  readonly #graph: RoomGraph;

  constructor(graph: RoomGraph) {
    this.#graph = graph;
    this.rooms = graph.size;
    this.sides = graph.sides;
    this.onwardSides = Array.from({ length: graph.sides }, (_, side) => side);
    this.cells = new Uint8Array(graph.size + 1).fill(WALL, graph.size);
  }

  nthRoom(number: number): number {
    return number;
  }

  numberBeside(number: number, side: number): number {
    const other = this.#graph.beside(number, side);
    return other > number ? other : -1;
  }

  beside(room: number, side: number): number {
    const other = this.#graph.beside(room, side);
    return other < 0 ? this.rooms : other;
  }

  sideBack(room: number, side: number): number {
    return this.#graph.sideTo(this.beside(room, side), room);
  }

  directionsTo(room: number, cell: number): number {
    let set = 0;
    for (let side = 0; side < this.sides; side++) {
      set |= oneIf(this.cells[this.beside(room, side)] === cell) << side;
    }
    return set;
  }

  passages(room: number): number {
    return this.#graph.open[room];
  }

  pick(set: number, random: Random): number {
    for (let skip = random.below(countSides(set)); skip > 0; skip--) set &= set - 1; // Drops the lowest.
    return 31 - Math.clz32(set & -set);
  }

  openWall(room: number, side: number): number {
    this.#graph.join(room, side);
    return this.beside(room, side);
  }
}
