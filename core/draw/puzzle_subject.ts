/** How a puzzle looks. @module */
import { type Box, boxAround, type Spot } from "../image/picture.ts";
import { counted } from "../messages/wording.ts";
import { middleOf } from "../rooms/cells.ts";
import { distanceToLine, sidesOfRing, towards } from "../rooms/plane.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { type GridName, isOutlined, NARROWEST_WAYS } from "../rooms/tiling.ts";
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
import { goesUnder, INSET, wallStrokes } from "./puzzle_walls.ts";
import { tintItems } from "./_tint.ts";
import { weaveKeyItems } from "./_weave_key.ts";
import { COLORS } from "./design.ts";
import { flattened, type Item, type Rgb, type Stroke, type Style, type Subject } from "./figure.ts";
import type { Icon, Icons } from "./icons.ts";

const FADED_WALL: Rgb = [150, 150, 150];
const FAINT_WALL: Rgb = [165, 165, 165];

/** An outline is so many times as bold as the walls inside it. */
const BOLD = 1.5;

/** What a bold outline and a rounded corner take from the narrowest way. */
const TAKEN_BY_DRAWING = 0.05;

/** The usual width of walls, where it is not that of square rooms. */
const WALLS: Partial<Record<GridName, number>> = {
  weave: 0.085,
  triangle: 0.15,
  fitted: 0.09,
  organic: 0.08,
};

/** A word's markers are as large as those of a puzzle so many rooms wide, and a quarter of its own. */
const WORD_GAUGE = 9;

/** The share of their usual size that small icons have. */
const SMALL_ICONS = 0.6;

export interface Trimmings {
  /** A black route on grey walls, which can still be followed at a quarter of a page. */
  isSmall?: boolean;
  icons?: Icons;
  /** In colour, a shape that follows its outline is filled: with these, from a box of 1 by 1, or else plainly. */
  tint?: Item[];
  /** Its `tint` shows the letters, in black and grey too, and its icons are small to leave them the page. */
  isWord?: boolean;
  /** For a page that would not hold the puzzle beside icons of the usual size. */
  hasSmallIcons?: boolean;
}

export function puzzleSubject(
  graph: RoomGraph,
  route?: readonly number[],
  { isSmall, icons = {}, tint, isWord, hasSmallIcons }: Trimmings = {},
): Subject {
  const doorOf = (room: number, side: number): ReturnType<typeof middleOf> =>
    middleOf(graph.tiling.edge(graph.cells[room], side)!);
  const ends = [graph.start, graph.goal].map(({ room, side }): Doorway => ({
    ...graph.centre(room),
    opening: side === undefined ? undefined : doorOf(room, side),
  }));
  const box = boundsOf(graph);
  const hasIcons = Boolean(icons.start ?? icons.goal);
  // Markers, margins and the route keep in proportion to the whole, however few its rooms are.
  const share = hasSmallIcons ? SMALL_ICONS : 1;
  const gauge = isWord
    ? { width: Math.min(box.width, WORD_GAUGE + box.width / 4), height: 0 }
    : { width: share * box.width, height: share * box.height };
  const size = markerSize(gauge, Math.min(1, box.width / 12), hasIcons);
  const margin = Math.max(0.1, Math.min(0.5, box.width / 40));
  [icons.start, icons.goal].forEach((icon, at) => {
    if (icon) ends[at].icon = fittedIcon(graph, ends[at], icon, iconSide(gauge), size);
  });
  const routeItem = (rooms: readonly number[], style: Style): Item => {
    const usual = graph.grid === "weave" || graph.tiling.shape ? 0.27 : 0.34;
    return {
      kind: "lines",
      colour: isSmall ? COLORS.wall : routeColour(style),
      width: Math.max(style.finest, Math.min(usual, box.width / 40)),
      strokes: routeStrokes(graph, rooms, ends, doorOf),
    };
  };
  return {
    name: `${route ? "Answer key" : "Maze"}, ${counted(graph.size, `${graph.grid} room`)}`,
    wall: WALLS[graph.grid] ?? 0.12,
    markers: "arrows",
    corridor: route ? undefined : corridorOf(graph.grid, graph.tiling.shape?.way),
    box: (markers) => withMargin(box, ends, markers, size, margin),
    *items(style): Generator<Item> {
      if (tint && (isWord || !style.mono)) yield* tintItems(graph, tint);
      if (route && isSmall && graph.grid === "weave") {
        const doors = ends.map(({ opening }) => opening && outside(opening, 0.15));
        yield* weaveKeyItems(graph, route, doors, style.finest);
      } else {
        if (route) yield routeItem(route, style);
        yield* wallItems(graph, isSmall ? FADED_WALL : COLORS.wall, style.wall);
      }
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

function* wallItems(graph: RoomGraph, colour: Rgb, width: number): Generator<Item> {
  const { outer, inner, faint } = wallStrokes(graph);
  const { shape } = graph.tiling;
  if (shape ?? graph.faint) yield { kind: "lines", colour: FAINT_WALL, width, strokes: faint };
  yield { kind: "lines", colour, width, strokes: inner };
  if (shape) yield { kind: "lines", colour, width: BOLD * width, strokes: outer };
}

/** The narrowest place from wall to wall, where neighbours are 1 apart. */
export function corridorOf(grid: GridName, way?: number): number {
  if (isOutlined(grid)) return (way ?? NARROWEST_WAYS[grid]) - TAKEN_BY_DRAWING;
  return grid === "weave" ? 1 - 2 * INSET : 1;
}

/** An outline keeps this many times an icon's side from its centre. Few icons fill their corners. */
const CLEAR_OF_ICON = 0.62;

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
    const { outer, inner, faint } = wallStrokes(graph);
    for (const stroke of [...outer, ...inner, ...faint]) {
      const spots = flattened(stroke, 2);
      spots.slice(1).forEach((to, at) => {
        free = Math.min(free, distanceToLine(end, { from: spots[at], to }));
      });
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
    const outline = graph.tiling.shape?.rings.flatMap(sidesOfRing);
    const isInTheWay = outline
      ? outline.some((line) => distanceToLine(centre, line) < CLEAR_OF_ICON * side)
      : graph.cells.some(covers);
    if (!isInTheWay) return icon;
  }
}

function boundsOf(graph: RoomGraph): Box {
  const { tiling, cells } = graph;
  if (tiling.shape) return boxAround(tiling.shape.rings.flat());
  if (graph.size === tiling.count) {
    return { x: 0, y: 0, width: tiling.width, height: tiling.height };
  }
  const spots: Spot[] = [];
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      const edge = graph.beside(room, side) < 0 && tiling.edge(cells[room], side);
      if (edge) spots.push({ x: edge.x1, y: edge.y1 });
    }
  }
  return boxAround(spots);
}

/** In a long room, a curve from door to door would cut across the corner's wall. */
const WIDEST_TURN = 0.8;

/** Straight towards a room's centre, round it, and straight on to the door. */
function turn(from: Spot, via: Spot, to: Spot): Stroke {
  const [before, after] = [from, to].map((door) => {
    const reach = Math.hypot(door.x - via.x, door.y - via.y);
    return reach > WIDEST_TURN ? towards(via, door, WIDEST_TURN / reach) : door;
  });
  return [...before === from ? [] : [before], { ...after, via }, ...after === to ? [] : [to]];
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
    stroke.push(...graph.tiling.shape ? turn(stroke.at(-1)!, via, { x, y }) : [{ x, y, via }]);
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
