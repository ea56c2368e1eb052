/** A maze or a puzzle as plain places and the ways between them, for a player who sees its drawing. @module */
import { GOAL, type Grid, isOpen } from "../grid/grid.ts";
import type { Spot } from "../image/picture.ts";
import { middleOf } from "../rooms/cells.ts";
import { along, distanceOf } from "../rooms/plane.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";

/** Where a way passes from one place to the next. */
export interface CourseDoor extends Spot {
  /** It is the middle of a tunnel under a bridge. */
  isUnder?: boolean;
}

export interface Course {
  /** Where each place is drawn. Neighbours are about 1 apart, and y runs downwards. */
  spots: Spot[];
  /** For each place, those that are one move away. */
  ways: number[][];
  /** For each place, the door of each of its ways. Without them, a way is straight. */
  doors?: CourseDoor[][];
  start: number;
  goals: number[];
}

export function courseOfRooms(graph: RoomGraph): Course {
  const rooms = Array.from(graph.cells.keys());
  const sides = Array.from({ length: graph.sides }, (_, side) => side);
  const passagesOf = (room: number): number[] =>
    sides.filter((side) => graph.through(room, side) >= 0);
  return {
    spots: rooms.map((room) => graph.centre(room)),
    ways: rooms.map((room) => passagesOf(room).map((side) => graph.through(room, side))),
    doors: rooms.map((room) => passagesOf(room).map((side) => doorOfRoom(graph, room, side))),
    start: graph.start.room,
    goals: [graph.goal.room],
  };
}

function doorOfRoom(graph: RoomGraph, room: number, side: number): CourseDoor {
  const from = graph.centre(room);
  const to = graph.centre(graph.through(room, side));
  const isUnder = graph.grid === "weave" && distanceOf(from, to) > 1;
  if (isUnder) return { ...along({ from, to }, 0.5), isUnder };
  const { x, y } = middleOf(graph.tiling.edge(graph.cells[room], side)!);
  return { x, y };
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

/** The door from a place to one that is a move away. */
export function doorBetween({ spots, ways, doors }: Course, from: number, to: number): CourseDoor {
  return doors?.[from][ways[from].indexOf(to)] ?? along({ from: spots[from], to: spots[to] }, 0.5);
}

/** The share of the way to a tunnel's middle that lies in the open. */
const BEFORE_BRIDGE = 0.5;

/** A walk as lines that go through its doors, and break off under a bridge. */
export function linesThrough(course: Course, places: readonly number[]): Spot[][] {
  const { spots } = course;
  const lines = [places.slice(0, 1).map((place) => spots[place])];
  for (const [before, place] of places.slice(1).entries()) {
    const door = doorBetween(course, places[before], place);
    const mouth = (end: number): Spot => along({ from: spots[end], to: door }, BEFORE_BRIDGE);
    lines.at(-1)!.push(door.isUnder ? mouth(places[before]) : door);
    if (door.isUnder) lines.push([mouth(place)]);
    lines.at(-1)!.push(spots[place]);
  }
  return lines;
}
