/** The walls of a puzzle, as wide as they are to be made. @module */
import { flattened } from "../../draw/figure.ts";
import { wallStrokes } from "../../draw/puzzle_walls.ts";
import { boxAround, type Spot } from "../../image/picture.ts";
import type { Polygons } from "../../platform/geometry.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import { isOutlined, NARROWEST_WAYS } from "../../rooms/tiling.ts";
import { type Gauges, ringOf, type WallRings } from "./_rings.ts";

/** The straight pieces of each curve. */
const CURVE_PIECES = { arc: 6, corner: 2 };

/** In shares of a wall's thickness: how far a curve may stray, and how far the plate reaches past it. */
const SLACK = 0.015;
const RIM = 0.08;

export function ringsOfRooms(graph: RoomGraph, measures: Gauges, polygons: Polygons): WallRings {
  const { corridor, wall, inset } = measures;
  const scale = (corridor + wall) / narrowestOf(graph);
  const pen = graph.grid === "square" ? "square" : "faceted";
  const scaled = (line: Spot[]): Spot[] => line.map(({ x, y }) => ({ x: scale * x, y: scale * y }));
  const pieces = CURVE_PIECES[graph.grid === "organic" ? "corner" : "arc"];
  const { outer, inner, faint } = wallStrokes(graph);
  const lines = [...outer, ...inner, ...faint].map((line) => scaled(flattened(line, pieces)));
  const covered = (paths: Spot[][], width: number): Spot[][] =>
    polygons.simplified(polygons.stroked(paths, width, pen), SLACK * wall);
  const rings = covered(lines, wall - 2 * inset);
  const rim = pen === "square" ? 0 : RIM * wall;
  const edge = polygons.nested(covered([...borderOf(graph)].map(scaled), wall + 2 * rim));
  // The dot of an i is apart from its letter, and needs the plate to hold it.
  const plate = edge.length === 1
    ? edge[0].ring
    : ringOf(boxAround(edge.flatMap(({ ring }) => ring)));
  return { rings, plate };
}

/** The lines round all the rooms, with the openings shut. */
function* borderOf(graph: RoomGraph): Generator<Spot[]> {
  const { tiling, cells } = graph;
  if (tiling.shape) return yield* tiling.shape.rings.map((ring) => [...ring, ring[0]]);
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const edge = graph.beside(room, side) < 0 && tiling.edge(cells[room], side);
      if (!edge) continue;
      const { x1, y1, x2, y2, radius } = edge;
      yield flattened([{ x: x1, y: y1 }, { x: x2, y: y2, radius }], CURVE_PIECES.arc);
    }
  }
}

/** What a rounded corner may take from a way. */
const ROUNDED_OFF = 0.02;

/** From the middle of one wall to that of another, where neighbours are 1 apart. */
function narrowestOf(graph: RoomGraph): number {
  const { grid, tiling, cells } = graph;
  if (isOutlined(grid)) return NARROWEST_WAYS[grid] - ROUNDED_OFF;
  let narrowest = 1;
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const door = graph.isOpen(room, side) && tiling.edge(cells[room], side);
      if (door) narrowest = Math.min(narrowest, Math.hypot(door.x2 - door.x1, door.y2 - door.y1));
    }
  }
  return narrowest;
}
