/** Making space for an icon inside a puzzle. @module */
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { RoomGraph } from "./room_graph.ts";

/** In a puzzle of fewer rooms across than this, one room is large enough. */
const NARROWEST_PUZZLE = 10;

/** A clearing's radius is this share of the puzzle's width, and takes in the next rooms at least. */
const SHARE = 1 / 16;
const LEAST_RADIUS = 1.75;

/** Takes down the walls round each of `rooms`, and closes a passage for each loop that this makes. */
export function clearAround(graph: RoomGraph, rooms: number[]): void {
  const across = Math.min(graph.tiling.width, graph.tiling.height);
  if (across < NARROWEST_PUZZLE || graph.grid === "weave" || rooms.length === 0) return;
  const radius = Math.max(LEAST_RADIUS, SHARE * across);
  const before = graph.open.slice();
  const joined = new DisjointSets(graph.size);
  const eachSide = (visit: (room: number, side: number, other: number) => void): void => {
    for (let room = 0; room < graph.size; room++) {
      for (let side = 0; side < graph.sides; side++) {
        if (graph.beside(room, side) > room) visit(room, side, graph.beside(room, side));
      }
    }
  };
  // Two clearings that met would make the way from one to the other no puzzle.
  const centres = rooms.map((room) => graph.centre(room));
  const apart = Math.hypot(centres[0].x - centres.at(-1)!.x, centres[0].y - centres.at(-1)!.y);
  if (rooms.length > 1 && apart < 2 * radius + 2) return;
  const isCleared = (room: number): boolean => {
    const { x, y } = graph.centre(room);
    return centres.some((centre) => Math.hypot(x - centre.x, y - centre.y) <= radius);
  };

  graph.open.fill(0);
  eachSide((room, side, other) => {
    if (!isCleared(room) || !isCleared(other)) return;
    joined.merge(room, other);
    graph.join(room, side);
  });
  eachSide((room, side, other) => {
    if ((before[room] >> side & 1) === 1 && joined.merge(room, other)) graph.join(room, side);
  });
}
