/** A maze or a puzzle as plain places and the ways between them, for a player who sees its drawing. @module */
import { GOAL, type Grid, isOpen } from "../grid/grid.ts";
import type { Spot } from "../image/picture.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";

export interface Course {
  /** Where each place is drawn. Neighbours are about 1 apart, and y runs downwards. */
  spots: Spot[];
  /** For each place, those that are one move away. */
  ways: number[][];
  start: number;
  goals: number[];
}

export function courseOfRooms(graph: RoomGraph): Course {
  const rooms = Array.from(graph.cells.keys());
  const sides = Array.from({ length: graph.sides }, (_, side) => side);
  return {
    spots: rooms.map((room) => graph.centre(room)),
    ways: rooms.map((room) =>
      sides.map((side) => graph.through(room, side)).filter((other) => other >= 0)
    ),
    start: graph.start.room,
    goals: [graph.goal.room],
  };
}

/** `start` is a cell's index. */
export function courseOfCells(grid: Grid, start: number): Course {
  const { cells } = grid;
  const open = [...cells.keys()].filter((at) => isOpen(cells[at]));
  const placeOf = new Map(open.map((at, place) => [at, place]));
  const steps = [...grid.steps.subarray(0, 4)];
  return {
    spots: open.map((at) => ({ x: grid.columnOf(at), y: grid.rowOf(at) })),
    ways: open.map((at) => steps.flatMap((step) => placeOf.get(at + step) ?? [])),
    start: placeOf.get(start)!,
    goals: open.flatMap((at, place) => cells[at] === GOAL ? place : []),
  };
}
