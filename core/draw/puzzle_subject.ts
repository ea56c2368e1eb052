/** How a puzzle looks. @module */
import { type Box, boxAround, type Spot } from "../image/picture.ts";
import { counted } from "../messages/wording.ts";
import { middleOf } from "../rooms/cells.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import type { GridName } from "../rooms/tiling.ts";
import {
  type Doorway,
  iconCentre,
  iconSide,
  markerItems,
  markerSize,
  outside,
  routeColour,
  withMargin,
} from "./_markers.ts";
import { COLORS } from "./design.ts";
import {
  flattened,
  type Item,
  type Rgb,
  type Stroke,
  type Style,
  type Subject,
  towards,
} from "./figure.ts";
import type { Icon, Icons } from "./icons.ts";

/** In a weave, the space between a passage and the edge of its cell. */
const INSET = 0.17;

const FADED_WALL: Rgb = [150, 150, 150];

const BACKDROP: Rgb = [226, 226, 226];

/** A backdrop reaches this far beyond its shape, so that its smooth edge shows round the walls. */
const BACKDROP_RIM = 0.4;

export interface Trimmings {
  /** A black route on grey walls, which can still be followed at a quarter of a page. */
  isSmall?: boolean;
  icons?: Icons;
  /** The true edges of its shape, which are filled in grey behind it. */
  backdrop?: Spot[][];
}

export function puzzleSubject(
  graph: RoomGraph,
  route?: readonly number[],
  { isSmall, icons = {}, backdrop }: Trimmings = {},
): Subject {
  const doorOf = (room: number, side: number): ReturnType<typeof middleOf> =>
    middleOf(graph.tiling.edge(graph.cells[room], side)!);
  const ends = [graph.start, graph.goal].map(({ room, side }): Doorway => ({
    ...graph.centre(room),
    opening: side === undefined ? undefined : doorOf(room, side),
  }));
  const box = boundsOf(graph, backdrop);
  const hasIcons = Boolean(icons.start ?? icons.goal);
  // Markers, margins and the route keep in proportion to the whole, however few its rooms are.
  const size = markerSize(box, Math.min(1, box.width / 12), hasIcons);
  const margin = Math.max(0.1, Math.min(0.5, box.width / 40));
  [icons.start, icons.goal].forEach((icon, at) => {
    if (icon) ends[at].icon = fittedIcon(graph, ends[at], icon, iconSide(box), size);
  });
  return {
    name: `${route ? "Answer key" : "Maze"}, ${counted(graph.size, `${graph.grid} room`)}`,
    wall: graph.grid === "weave" ? 0.085 : graph.grid === "triangle" ? 0.15 : 0.12,
    markers: "arrows",
    corridor: route ? undefined : corridorOf(graph.grid),
    box: (markers) => withMargin(box, ends, markers, size, margin),
    *items(style): Generator<Item> {
      if (backdrop) {
        const strokes = backdrop.map((edge) => [...edge, edge[0]]);
        yield { kind: "fill", colour: BACKDROP, outlines: backdrop };
        yield { kind: "lines", colour: BACKDROP, width: 2 * BACKDROP_RIM, strokes };
      }
      if (route) {
        const usual = graph.grid === "weave" ? 0.27 : 0.34;
        const width = Math.max(style.finest, Math.min(usual, box.width / 40));
        yield {
          kind: "lines",
          colour: isSmall ? COLORS.wall : routeColour(style),
          width,
          strokes: routeStrokes(graph, route, ends, doorOf),
        };
      }
      yield {
        kind: "lines",
        colour: isSmall ? FADED_WALL : COLORS.wall,
        width: style.wall,
        strokes: graph.grid === "weave" ? ribbons(graph) : walls(graph),
      };
      // Under arrows, both would be dots.
      const areBothInside = style.markers === "arrows" && !ends[0].opening && !ends[1].opening;
      const look: Style = areBothInside
        ? { ...style, markers: "dots", mono: style.mono || !hasIcons }
        : style;
      const isHub = graph.grid === "polar" && !ends[1].opening &&
        graph.cells[graph.goal.room] === 0;
      yield* markerItems(ends[0], "start", look, size, 0.5);
      yield* markerItems(ends[1], "goal", look, size, isHub ? 0.8 : 0.5);
    },
  };
}

/** From wall to wall, where neighbours are 1 apart. */
export function corridorOf(grid: GridName): number {
  return grid === "weave" ? 1 - 2 * INSET : 1;
}

/** Inside, an icon fills the space that the walls leave. Outside, it backs away from any room that it would cover. */
function fittedIcon(
  graph: RoomGraph,
  end: Doorway,
  drawing: Icon,
  side: number,
  size: number,
): Doorway["icon"] {
  if (!end.opening) {
    let free = side;
    for (const stroke of graph.grid === "weave" ? ribbons(graph) : walls(graph)) {
      const spots = flattened(stroke, 2);
      const middles = spots.slice(1).map((spot, at) => towards(spots[at], spot, 0.5));
      for (const { x, y } of [...spots, ...middles]) {
        free = Math.min(free, Math.hypot(x - end.x, y - end.y));
      }
    }
    return { drawing, side: 1.45 * free };
  }
  for (let beyond = 0;; beyond += side / 4) {
    const icon = { drawing, side, beyond };
    const centre = iconCentre({ ...end, icon }, "arrows", size);
    const covers = (cell: number): boolean =>
      Math.max(
        Math.abs(graph.tiling.x(cell) - centre.x),
        Math.abs(graph.tiling.y(cell) - centre.y),
      ) <
        0.5 * side + 0.55;
    if (!graph.cells.some(covers)) return icon;
  }
}

function boundsOf(graph: RoomGraph, backdrop: Spot[][] = []): Box {
  const { tiling, cells } = graph;
  if (graph.size === tiling.count && backdrop.length === 0) {
    return { x: 0, y: 0, width: tiling.width, height: tiling.height };
  }
  const rim = boxAround(backdrop.flat(), BACKDROP_RIM);
  const spots = backdrop.length > 0 ? [rim, { x: rim.x + rim.width, y: rim.y + rim.height }] : [];
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const edge = graph.beside(room, side) < 0 && tiling.edge(cells[room], side);
      if (edge) spots.push({ x: edge.x1, y: edge.y1 });
    }
  }
  return boxAround(spots);
}

function isPassage(graph: RoomGraph, room: number, side: number): boolean {
  const { start, goal } = graph;
  const isEntrance = room === start.room && side === start.side;
  const isExit = room === goal.room && side === goal.side;
  return graph.through(room, side) >= 0 || isEntrance || isExit;
}

/** Each wall once. Those of a room that follow one another are one stroke. */
function* walls(graph: RoomGraph): Generator<Stroke> {
  for (let room = 0; room < graph.size; room++) {
    let stroke: Stroke = [];
    for (let side = 0; side < graph.sides; side++) {
      const other = graph.beside(room, side);
      const edge = graph.tiling.edge(graph.cells[room], side);
      if (!edge) continue;
      const isOursToDraw = other < 0 || other > room;
      if (isOursToDraw && !isPassage(graph, room, side)) {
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
function* ribbons(graph: RoomGraph): Generator<Stroke> {
  const half = 0.5 - INSET;
  for (let room = 0; room < graph.size; room++) {
    const centre = graph.centre(room);
    for (let side = 0; side < 4; side++) {
      const { outX, outY } = middleOf(graph.tiling.edge(graph.cells[room], side)!);
      const axes = { ...centre, outX, outY };
      if (!isPassage(graph, room, side)) {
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

function goesUnder(graph: RoomGraph, room: number, other: number): boolean {
  if (graph.grid !== "weave" || other < 0) return false;
  const from = graph.centre(room);
  const to = graph.centre(other);
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1.5;
}

/** From door to door in curves, in through one opening and out through the other. */
function* routeStrokes(
  graph: RoomGraph,
  route: readonly number[],
  [start, goal]: Doorway[],
  doorOf: (room: number, side: number) => Spot,
): Generator<Stroke> {
  let stroke: Stroke = start.opening ? [outside(start.opening, 0.15), start.opening] : [start];
  for (const [at, room] of route.entries()) {
    const next = route[at + 1];
    const via = graph.centre(room);
    if (next === undefined) break;
    const { x, y } = doorOf(room, graph.sideTo(room, next));
    stroke.push({ x, y, via });
    if (goesUnder(graph, room, next)) {
      yield stroke;
      stroke = [doorOf(next, graph.sideTo(next, room))];
    } else if (stroke.length > 2000) {
      yield stroke;
      stroke = [{ x, y }];
    }
  }
  const { x, y, opening } = goal;
  yield [
    ...stroke,
    ...opening
      ? [{ x: opening.x, y: opening.y, via: { x, y } }, outside(opening, 0.15)]
      : [{ x, y }],
  ];
}
