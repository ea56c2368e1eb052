/** A puzzle's walls, as strokes. @module */
import type { Spot } from "../image/picture.ts";
import { middleOf } from "../rooms/cells.ts";
import { distanceOf, towards } from "../rooms/plane.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { outside } from "./_markers.ts";
import type { Stroke } from "./figure.ts";

/** In a weave, the space between a passage and the edge of its cell. */
export const INSET = 0.17;

export interface WallStrokes {
  /** The outline of a shape, which is drawn bolder. */
  outer: Iterable<Stroke>;
  inner: Iterable<Stroke>;
  /** Those of the bridges between letters. */
  faint: Iterable<Stroke>;
}

type Choice = (room: number) => boolean;

export function wallStrokes(graph: RoomGraph): WallStrokes {
  const { shape } = graph.tiling;
  if (shape) {
    const { outer, inner, faint } = shape.walls((room, side) => graph.isOpen(room, side));
    return { outer, inner: graph.grid === "organic" ? inner.map(rounded) : inner, faint };
  }
  const strokesOf = graph.grid === "weave" ? ribbons : walls;
  const isFaint = (room: number): boolean => graph.faint?.has(room) ?? false;
  return {
    outer: [],
    inner: strokesOf(graph, (room) => !isFaint(room)),
    faint: graph.faint ? strokesOf(graph, isFaint) : [],
  };
}

/** A curve begins at most so far from its corner, so that it takes little from the room inside it. */
const ROUNDING = 0.3;

function rounded(corners: Spot[]): Stroke {
  const leftAt = (corner: Spot, next: Spot): Spot =>
    towards(corner, next, Math.min(0.5, ROUNDING / distanceOf(corner, next)));
  return corners.flatMap((via, at) => {
    if (at === 0 || at === corners.length - 1) return [via];
    return [leftAt(via, corners[at - 1]), { ...leftAt(via, corners[at + 1]), via }];
  });
}

/** Each wall once. Those of a room that follow one another are one stroke. */
function* walls(graph: RoomGraph, isWanted: Choice): Generator<Stroke> {
  for (let room = 0; room < graph.size; room++) {
    if (!isWanted(room)) continue;
    let stroke: Stroke = [];
    for (let side = 0; side < graph.sides; side++) {
      const other = graph.beside(room, side);
      const edge = graph.tiling.edge(graph.cells[room], side);
      if (!edge) continue;
      const isOursToDraw = other < 0 || (isWanted(other) ? other > room : !graph.faint?.has(room));
      if (isOursToDraw && !graph.isOpen(room, side)) {
        if (stroke.length === 0) stroke.push({ x: edge.x1, y: edge.y1 });
        stroke.push({ x: edge.x2, y: edge.y2, radius: edge.radius });
      } else if (stroke.length > 0) {
        yield stroke;
        stroke = [];
      }
    }
    if (stroke.length > 0) yield stroke;
  }
}

/** A weave's passages as ribbons. One that goes under a room runs on up to that room's wall. */
function* ribbons(graph: RoomGraph, isWanted: Choice): Generator<Stroke> {
  const half = 0.5 - INSET;
  for (let room = 0; room < graph.size; room++) {
    if (!isWanted(room)) continue;
    const centre = graph.centre(room);
    for (let side = 0; side < 4; side++) {
      const { outX, outY } = middleOf(graph.tiling.edge(graph.cells[room], side)!);
      const axes = { ...centre, outX, outY };
      if (!graph.isOpen(room, side)) {
        yield [outside(axes, half, -half), outside(axes, half, half)];
      } else {
        const reach = goesUnder(graph, room, graph.through(room, side)) ? 0.5 + INSET : 0.5;
        for (const aside of [-half, half]) {
          yield [outside(axes, half, aside), outside(axes, reach, aside)];
        }
      }
    }
  }
}

export function goesUnder(graph: RoomGraph, room: number, other: number): boolean {
  if (graph.grid !== "weave" || other < 0) return false;
  const from = graph.centre(room);
  const to = graph.centre(other);
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1.5;
}
