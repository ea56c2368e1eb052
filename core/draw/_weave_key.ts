/** A weave's answer at a small size, where its two walls to a passage would run together. @module */
import { towards } from "../rooms/plane.ts";
import type { Spot } from "../image/picture.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { COLORS } from "./design.ts";
import type { Item, Rgb, Stroke } from "./figure.ts";

const PASSAGE: Rgb = [212, 212, 212];

/** In rooms. */
const WIDTH = 0.4;

/** A passage that goes under a room stops at this share of the way to the room beyond. */
const BEFORE_BRIDGE = 0.17;

/**
 * Each passage as one pale line, and the route as a black one that is broken only where it goes
 * under itself. `doors` are the places outside at which the route begins and ends, if it does.
 */
export function weaveKeyItems(
  graph: RoomGraph,
  route: readonly number[],
  doors: (Spot | undefined)[],
  finest: number,
): Item[] {
  const width = Math.max(finest, WIDTH);
  return [
    { kind: "lines", colour: PASSAGE, width, strokes: passages(graph) },
    { kind: "lines", colour: COLORS.wall, width, strokes: way(graph, route, doors) },
  ];
}

function isTunnel(from: Spot, to: Spot): boolean {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1.5;
}

function* passages(graph: RoomGraph): Generator<Stroke> {
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const other = graph.through(room, side);
      if (other < 0) continue;
      const from = graph.centre(room);
      const to = graph.centre(other);
      if (isTunnel(from, to)) yield [from, towards(from, to, BEFORE_BRIDGE)];
      else if (other > room) yield [from, to];
    }
  }
}

function* way(
  graph: RoomGraph,
  route: readonly number[],
  [entrance, exit]: (Spot | undefined)[],
): Generator<Stroke> {
  const centres = route.map((room) => graph.centre(room));
  const keyOf = ({ x, y }: Spot): string => `${Math.floor(x)} ${Math.floor(y)}`;
  const trodden = new Set(centres.map(keyOf));
  let stroke: Stroke = entrance ? [entrance] : [];
  for (const [at, to] of centres.entries()) {
    const from = centres[at - 1];
    if (from && isTunnel(from, to) && trodden.has(keyOf(towards(from, to, 0.5)))) {
      yield [...stroke, towards(from, to, BEFORE_BRIDGE)];
      stroke = [towards(to, from, BEFORE_BRIDGE)];
    }
    stroke.push(to);
  }
  yield exit ? [...stroke, exit] : stroke;
}
