/** Where a puzzle is entered and left. @module */
import { type Box, boxAround, type Spot } from "../image/picture.ts";
import { middleOf } from "./cells.ts";
import type { Place } from "./places.ts";
import { distanceOf } from "./plane.ts";
import type { End, RoomGraph } from "./room_graph.ts";

/** A side in the outline, with its middle and the way out. */
type OuterSide = Required<End> & ReturnType<typeof middleOf>;

/** By the cells of a layout, which many puzzles may share. */
const knownSides = new WeakMap<Int32Array, OuterSide[]>();

function outerSides(graph: RoomGraph): OuterSide[] {
  if (knownSides.has(graph.cells)) return knownSides.get(graph.cells)!;
  const { tiling, cells, roomOf } = graph;
  const all: OuterSide[] = [];
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const edge = graph.beside(room, side) < 0 &&
        !(roomOf[tiling.beside(cells[room], side)] >= 0) && tiling.edge(cells[room], side);
      if (edge) all.push({ room, side, ...middleOf(edge) });
    }
  }
  knownSides.set(cells, all);
  return all;
}

/** Those that stand out, so that an arrow has room beside them. */
function standingOut(all: OuterSide[]): End[] {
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

/** A shape that follows its outline has only openings that face the open, and a spiky one may have none. */
function usualEndsOf(graph: RoomGraph): End[] {
  const sides = outerSides(graph);
  if (!graph.tiling.shape) return standingOut(sides);
  const isInTwoRooms = sides.some(({ room }) => room !== sides[0].room);
  return isInTwoRooms
    ? sides.map(({ room, side }) => ({ room, side }))
    : Array.from(graph.cells, (room) => ({ room }));
}

/** Whether a side faces the open, and not a hole or a notch. */
function isExposed({ tiling, roomOf }: RoomGraph, { x, y, outX, outY }: OuterSide): boolean {
  for (let reach = 0.5; reach < tiling.width + tiling.height; reach += 0.5) {
    if (roomOf[tiling.cellAt(x + reach * outX, y + reach * outY)] >= 0) return false;
  }
  return true;
}

/** Whether a label or an icon outside a door would be clear of the walls, as it is not between two legs. */
function hasSpace(graph: RoomGraph, { x, y, outX, outY }: OuterSide): boolean {
  const { tiling } = graph;
  const radius = Math.min(3, Math.max(1.2, tiling.width / 9));
  const isInTheWay = (cell: number): boolean =>
    Math.hypot(tiling.x(cell) - x - radius * outX, tiling.y(cell) - y - radius * outY) <
      radius + 0.2;
  return !graph.cells.some(isInTheWay);
}

/** A door that is not among so many of the nearest is too far from its place. */
const MOST_TRIED = 60;

/** What a place is a share of. */
export function boxOfPlaces(graph: RoomGraph): Box {
  return boxAround(graph.tiling.shape?.rings.flat() ?? outerSides(graph));
}

/** Every opening of a shape that follows its outline faces the open. `room` is the only one that may have it. */
function nearestOpening(
  sides: OuterSide[],
  room: number | undefined,
  spot: Spot,
  place: Place,
): End | undefined {
  // An icon at the side makes the maze smaller on an upright page, so a corner's door faces up or down.
  const sidewaysFault = place.isOnOutline && place.y !== 0.5 ? 0.5 * Math.sqrt(sides.length) : 0;
  const fault = (door: OuterSide): number =>
    distanceOf(door, spot) - 2 * door.outX * (place.x - 0.5) - 2 * door.outY * (place.y - 0.5) +
    sidewaysFault * door.outX ** 2;
  const [best] = sides.filter((side) => side.room === (room ?? side.room))
    .sort((a, b) => fault(a) - fault(b));
  return best && { room: best.room, side: best.side };
}

/** An end that is at `place`: an opening on the outline, and a room inside. */
export function endAt(graph: RoomGraph, place: Place): End {
  const sides = outerSides(graph);
  const box = boxOfPlaces(graph);
  const spot = { x: box.x + place.x * box.width, y: box.y + place.y * box.height };
  const distance = ({ x, y }: Spot): number => Math.sqrt((x - spot.x) ** 2 + (y - spot.y) ** 2);
  const isAtEdge = place.isOnOutline || [place.x, place.y].some((share) => share % 1 === 0);
  let room = 0;
  let least = Infinity;
  for (let other = 0; other < graph.size && !(isAtEdge && sides.length > 0); other++) {
    const away = distance(graph.centre(other));
    if (away > least - 1e-9) continue;
    room = other;
    least = away;
  }
  if (graph.tiling.shape) {
    return nearestOpening(sides, isAtEdge ? undefined : room, spot, place) ?? { room };
  }
  // A door should face the way that the place lies, and of two in a corner the upright one wins.
  const fault = (door: OuterSide): number =>
    Math.round(
      1e6 * (distance(door) - 4 * door.outX * (place.x - 0.5) - 4.1 * door.outY * (place.y - 0.5)),
    );
  const doors = sides.filter((side) => isAtEdge || side.room === room)
    .map((door) => ({ ...door, fault: fault(door) }))
    .sort((a, b) => a.fault - b.fault);
  const isOpen = (door: OuterSide): boolean => isExposed(graph, door);
  const roomy = doors.slice(0, isAtEdge ? MOST_TRIED : 0).find((door) =>
    isOpen(door) && hasSpace(graph, door)
  );
  const best = roomy ?? doors.find(isOpen);
  return best ? { room: best.room, side: best.side } : { room };
}

/** The same end if it is an opening, and else the opening that is nearest to its room. */
export function asOpening(graph: RoomGraph, end: End): End {
  if (end.side !== undefined) return end;
  const centre = graph.centre(end.room);
  const door = outerSides(graph).toSorted((a, b) => distanceOf(a, centre) - distanceOf(b, centre))
    .find((side) => graph.tiling.shape ?? isExposed(graph, side));
  return door ? { room: door.room, side: door.side } : end;
}

/**
 * Sets the ends. One that is not chosen is an opening far from the other, along the maze and on the
 * page, or the centre of a whole polar maze.
 */
export function placeOpenings(
  graph: RoomGraph,
  { start, goal }: { start?: End; goal?: End },
): void {
  const sides = start && goal ? [] : usualEndsOf(graph);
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
  goal ??= centreOfRings(graph, start);
  if (start || goal) {
    graph.start = start ?? farthestFrom(goal!.room);
    graph.goal = goal ?? farthestFrom(start!.room);
    return;
  }
  const one = farthestFrom(sides[0].room);
  const other = farthestFrom(one.room);
  const order = ({ room }: End): number => graph.centre(room).x / 2 + graph.centre(room).y;
  [graph.start, graph.goal] = order(one) <= order(other) ? [one, other] : [other, one];
}

/** The usual goal of a whole polar maze, unless it starts there. */
export function centreOfRings(graph: RoomGraph, start?: End): End | undefined {
  const room = graph.roomOf[0];
  const isWhole = graph.grid === "polar" && graph.size === graph.tiling.count;
  return isWhole && start?.room !== room ? { room } : undefined;
}
