/** Where a puzzle is entered and left. @module */
import type { End, RoomGraph } from "./room_graph.ts";
import { middleOf } from "./tiling.ts";

/** The sides in the outline that stand out, so that an arrow has room beside them. */
function outerSides(graph: RoomGraph): Required<End>[] {
  const { tiling, cells, roomOf } = graph;
  const all: (Required<End> & ReturnType<typeof middleOf>)[] = [];
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const edge = graph.beside(room, side) < 0 &&
        !(roomOf[tiling.beside(cells[room], side)] >= 0) && tiling.edge(cells[room], side);
      if (edge) all.push({ room, side, ...middleOf(edge) });
    }
  }
  const farthest = new Map<string, number>();
  return all.filter(({ x, y, outX, outY }) => {
    const key = `${outX.toFixed(2)} ${outY.toFixed(2)}`;
    if (!farthest.has(key)) {
      farthest.set(
        key,
        all.reduce((most, other) => Math.max(most, other.x * outX + other.y * outY), -Infinity),
      );
    }
    return x * outX + y * outY > farthest.get(key)! - 0.9;
  }).map(({ room, side }) => ({ room, side }));
}

/** Opens two sides that are far apart, along the maze and on the page. A whole polar maze ends at its centre. */
export function placeOpenings(graph: RoomGraph): void {
  const sides = outerSides(graph);
  const { width, height } = graph.tiling;
  const farthestFrom = (room: number): End => {
    const moves = graph.movesFrom(room);
    const from = graph.centre(room);
    const merit = (end: End): number => {
      const { x, y } = graph.centre(end.room);
      return moves[end.room] *
        (0.1 + Math.hypot(x - from.x, y - from.y) / Math.hypot(width, height));
    };
    return sides.reduce((best, end) => merit(end) > merit(best) ? end : best);
  };
  if (graph.grid === "polar" && graph.size === graph.tiling.count) {
    graph.goal = { room: graph.roomOf[0] };
    graph.start = farthestFrom(graph.goal.room);
    return;
  }
  const one = farthestFrom(sides[0].room);
  const other = farthestFrom(one.room);
  const order = ({ room }: End): number => graph.centre(room).x / 2 + graph.centre(room).y;
  [graph.start, graph.goal] = order(one) <= order(other) ? [one, other] : [other, one];
}
