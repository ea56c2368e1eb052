/** One of our own puzzles on a page, with what people draw and print round a maze. @module */
import { flattened, type Stroke } from "../../core/draw/figure.ts";
import { puzzleSubject } from "../../core/draw/puzzle_subject.ts";
import { carvePuzzle } from "../../core/generate/carve_puzzle.ts";
import { colourOf, mixed } from "../../core/image/colours.ts";
import { drawLines, fillBox, fillOutlines } from "../../core/image/pen.ts";
import type { Pixels, Spot } from "../../core/image/picture.ts";
import type { RoomGraph } from "../../core/rooms/room_graph.ts";
import { middleOf } from "../../core/rooms/cells.ts";
import type { Random } from "../../core/util/random.ts";

export const PAGE_HAZARDS = [
  "ruled",
  "wobbly",
  "thick",
  "chalk",
  "arrows",
  "captions",
  "cartoon",
  "frame",
  "shaded",
  "dots",
] as const;

export interface Page {
  picture: Pixels;
  route: Spot[];
  /** The width of a corridor, in pixels. */
  corridor: number;
}

/** A page that is being drawn. `place` takes a place in rooms to its pixel. */
interface Canvas {
  picture: Pixels;
  graph: RoomGraph;
  random: Random;
  pitch: number;
  ink: number;
  paper: number;
  place(spot: Spot): Spot;
}

const WIDTH = 900;
const HEIGHT = 1150;
const GRIDS = ["square", "square", "square", "square", "hex", "polar"] as const;
const PENS = [colourOf(15, 15, 18), colourOf(60, 60, 66), colourOf(25, 40, 130)];

export function pageOf(random: Random, hazards: Set<string>): Page {
  const grid = GRIDS[random.below(GRIDS.length)];
  const across = 6 + random.below(hazards.has("wobbly") ? 8 : 18);
  const columns = grid === "polar" ? 2 + (across >> 1) : across;
  const seed = random.below(2 ** 30);
  const graph = carvePuzzle({ grid, columns, algorithm: "backtracker", seed, braid: 0 });
  const { width, height } = graph.tiling;
  const pitch = WIDTH * between(random, 0.55, 0.76) / width;
  const isChalk = hazards.has("chalk");
  const paper = isChalk ? colourOf(38, 48, 44) : colourOf(250, 248, 240);
  const ink = isChalk ? colourOf(235, 235, 225) : PENS[random.below(PENS.length)];
  const picture = { width: WIDTH, height: HEIGHT, colours: new Uint32Array(WIDTH * HEIGHT) };
  picture.colours.fill(paper);
  const wobble = hazards.has("wobbly") ? 0.07 : 0;
  const place = ({ x, y }: Spot): Spot => ({
    x: WIDTH / 2 + pitch * (x - width / 2 + wobble * (Math.sin(2.3 * y + x) + Math.sin(5.1 * y))),
    y: HEIGHT / 2 + pitch * (y - height / 2 + wobble * (Math.sin(1.9 * x - y) + Math.sin(4.7 * x))),
  });
  const canvas = { picture, graph, random, pitch, ink, paper, place };
  const share = hazards.has("thick") ? between(random, 0.3, 0.48) : between(random, 0.06, 0.16);
  const thickness = Math.max(2.5, share * pitch);

  if (hazards.has("ruled")) rule(canvas);
  if (hazards.has("shaded") && grid === "square") shade(canvas);
  drawLines(picture, linesOf(canvas), thickness, ink);
  const doors = doorsOf(graph);
  if (hazards.has("arrows")) doors.forEach((door) => arrow(canvas, door));
  if (hazards.has("cartoon") && !hazards.has("arrows")) cartoon(canvas, doors[0]);
  if (hazards.has("captions")) captions(canvas);
  if (hazards.has("frame")) frame(canvas);
  const route = routeOf(graph).map(place);
  if (hazards.has("dots")) {
    const inks = [colourOf(60, 150, 80), colourOf(190, 70, 60)];
    const ends = [route[0], route.at(-1)!];
    ends.forEach((end, at) => drawLines(picture, [[end]], 0.7 * (pitch - thickness), inks[at]));
  }
  return { picture, route, corridor: pitch - thickness };
}

export function between(random: Random, least: number, most: number): number {
  return least + (most - least) * random.fraction();
}

type Door = ReturnType<typeof middleOf>;

function doorOf(graph: RoomGraph, room: number, side: number): Door {
  return middleOf(graph.tiling.edge(graph.cells[room], side)!);
}

function doorsOf(graph: RoomGraph): Door[] {
  return [graph.start, graph.goal].flatMap(({ room, side }) =>
    side === undefined ? [] : doorOf(graph, room, side)
  );
}

function routeOf(graph: RoomGraph): Spot[] {
  const rooms = graph.shortestRoute()!;
  const [entrance, exit = graph.centre(graph.goal.room)] = doorsOf(graph);
  const inside = rooms.slice(1).flatMap((room, at) => [
    doorOf(graph, rooms[at], graph.sideTo(rooms[at], room)),
    graph.centre(room),
  ]);
  return [entrance, graph.centre(rooms[0]), ...inside, exit];
}

function linesOf({ graph, place }: Canvas): Spot[][] {
  const [walls] = puzzleSubject(graph).items({ wall: 1, finest: 0, markers: "none", mono: true });
  const strokes: Stroke[] = walls.kind === "lines" ? [...walls.strokes] : [];
  // Straight walls are cut up too, so that they can wobble.
  return strokes.map((stroke) =>
    flattened(stroke).flatMap((to, at, spots) => {
      const from = spots[Math.max(0, at - 1)];
      return [1, 2, 3].map((third) =>
        place({ x: from.x + (to.x - from.x) * third / 3, y: from.y + (to.y - from.y) * third / 3 })
      );
    })
  );
}

/** Lined or squared paper, with a red margin. */
function rule({ picture, random, paper }: Canvas): void {
  const gap = between(random, 22, 36);
  const places = Array.from({ length: HEIGHT / gap }, (_, at) => at * gap);
  const lines = places.map((y) => [{ x: 0, y }, { x: WIDTH, y }]);
  if (random.below(2)) lines.push(...places.map((x) => [{ x, y: 0 }, { x, y: HEIGHT }]));
  drawLines(picture, lines, 1.6, mixed(paper, colourOf(70, 110, 190), between(random, 0.35, 0.7)));
  drawLines(picture, [[{ x: 70, y: 0 }, { x: 70, y: HEIGHT }]], 1.6, colourOf(220, 110, 110));
}

function shade({ picture, graph, random, ink, paper, place }: Canvas): void {
  for (let count = 0; count < graph.size / 12; count++) {
    const { x, y } = graph.centre(random.below(graph.size));
    const [from, to] = [-0.5, 0.5].map((off) => place({ x: x + off, y: y + off }));
    fillBox(picture, from, to, mixed(paper, ink, between(random, 0.2, 0.5)));
  }
}

function beyond({ place }: Canvas, door: Door, reach: number, aside: number): Spot {
  const { x, y, outX, outY } = door;
  return place({ x: x + reach * outX - aside * outY, y: y + reach * outY + aside * outX });
}

/** It may stand off, or poke into the opening. */
function arrow(canvas: Canvas, door: Door): void {
  const { picture, random, ink, pitch } = canvas;
  const tip = between(random, -0.5, 0.4);
  const length = Math.min(2.2, 90 / pitch);
  const outline = [[0, 0], [0.4, 0.22], [0.4, 0.07], [1, 0.07], [1, -0.07], [0.4, -0.07], [
    0.4,
    -0.22,
  ]].map(([along, aside]) =>
    beyond(canvas, door, tip + length * along, aside * Math.min(length, 1.2))
  );
  fillOutlines(picture, [outline], random.below(2) ? ink : colourOf(215, 40, 40));
}

/** A scribbled animal, just outside an opening. */
function cartoon(canvas: Canvas, door: Door): void {
  const { picture, random, ink, pitch } = canvas;
  const radius = between(random, 28, 48);
  const centre = beyond(canvas, door, radius / pitch + 0.45, between(random, -0.5, 0.5));
  const loop = (x: number, y: number, size: number): Spot[] =>
    Array.from({ length: 25 }, (_, step) => ({
      x: centre.x + radius * (x + size * Math.cos(step * Math.PI / 12)),
      y: centre.y + radius * (y + size * Math.sin(step * Math.PI / 12)),
    }));
  if (random.below(2)) fillOutlines(picture, [loop(0, 0.15, 0.8)], colourOf(225, 160, 60));
  const parts = [[0, 0.15, 0.8], [-0.55, -0.55, 0.3], [0.55, -0.55, 0.3], [-0.3, 0, 0.1], [
    0.3,
    0,
    0.1,
  ]];
  drawLines(picture, parts.map(([x, y, size]) => loop(x, y, size)), 3, ink);
}

function captions({ picture, random, ink }: Canvas): void {
  const letters: Spot[][] = [];
  for (const [y, size] of [[85, 22], [150, 8], [HEIGHT - 110, 8], [HEIGHT - 85, 8]]) {
    for (let x = 130; x < WIDTH - 130; x += size * (random.below(6) ? 1.9 : 3.5)) {
      const turn = random.below(20);
      letters.push(Array.from({ length: 9 + random.below(9) }, (_, step) => ({
        x: x + 0.7 * size * Math.cos(turn + step / 2.5),
        y: y + size * Math.sin(turn + step / 2.5),
      })));
    }
  }
  drawLines(picture, letters, 3, ink);
}

function frame({ picture, random, ink }: Canvas): void {
  const inset = between(random, 22, 40);
  const corners = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]].map(([right, down]) => ({
    x: right ? WIDTH - inset : inset,
    y: down ? HEIGHT - inset : inset,
  }));
  drawLines(picture, [corners], between(random, 3, 9), ink);
}
