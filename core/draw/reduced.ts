/** A maze that has more cells than its picture has pixels. The walls fade, so that the route stands out. @module */
import { GOAL, type Grid, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import { colourOf, mixed } from "../image/colours.ts";
import { drawLines, fillOutlines } from "../image/pen.ts";
import type { Pixels, Spot } from "../image/picture.ts";
import { COLORS } from "./design.ts";

/** How dark a pixel is that stands for nothing but walls. */
const DARKEST_WALL = 0.45;

/** A route that covers less of the picture than this is drawn three pixels wide. */
const SPARSE_ROUTE = 0.02;

/** A marker's radius, as a share of the picture. */
const MARKER = 0.012;

const inkOf = ([red, green, blue]: number[]): number => colourOf(red, green, blue);

/** At most `fit` pixels across and down. */
export function reducedPicture(grid: Grid, fit: number, showsVisited: boolean): Pixels {
  // Whole rooms to a pixel, or else the lattice would show as stripes.
  const side = 2 * Math.ceil(Math.max(grid.width, grid.height) / fit / 2);
  const width = Math.ceil(grid.width / side);
  const height = Math.ceil(grid.height / side);
  const picture = { width, height, colours: new Uint32Array(width * height) };
  const route: number[] = [];
  const starts: Spot[] = [];
  const goals: Spot[] = [];
  const counts = new Int32Array(128);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const area = countBlock(grid, x * side, y * side, side, counts);
      const floor = showsVisited && counts[VISITED] > 0 ? COLORS.visited : COLORS.paper;
      const darkness = DARKEST_WALL * counts[WALL] / area;
      picture.colours[y * width + x] = mixed(inkOf(floor), inkOf(COLORS.wall), darkness);
      if (counts[PATH] > 0) route.push(y * width + x);
      if (counts[START] > 0) starts.push({ x, y });
      if (counts[GOAL] > 0) goals.push({ x, y });
    }
  }
  for (const at of route) picture.colours[at] = inkOf(COLORS.path);
  if (route.length < SPARSE_ROUTE * width * height) {
    const dots = route.map((at) => [{ x: at % width, y: Math.floor(at / width) }]);
    drawLines(picture, dots, 3, inkOf(COLORS.path));
  }
  drawMarkers(picture, starts, goals);
  return picture;
}

/** Counts each kind of cell in a square, and returns how many cells of it are in the maze. */
function countBlock(
  grid: Grid,
  left: number,
  top: number,
  side: number,
  counts: Int32Array,
): number {
  for (const cell of [WALL, VISITED, PATH, START, GOAL]) counts[cell] = 0;
  const { cells } = grid;
  const width = Math.min(side, grid.width - left);
  const height = Math.min(side, grid.height - top);
  for (let row = top; row < top + height; row++) {
    const first = grid.index(left, row);
    for (let at = first; at < first + width; at++) counts[cells[at]]++;
  }
  return width * height;
}

/** Among more goals than this, each is a dot. */
const MOST_DIAMONDS = 100;

function drawMarkers(picture: Pixels, starts: Spot[], goals: Spot[]): void {
  const radius = Math.max(2, MARKER * Math.max(picture.width, picture.height));
  drawLines(picture, starts.map((start) => [start]), 2 * radius, inkOf(COLORS.start));
  if (goals.length > MOST_DIAMONDS) {
    return drawLines(picture, goals.map((goal) => [goal]), 1, inkOf(COLORS.goal));
  }
  const diamonds = goals.map(({ x, y }) =>
    [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([right, down]) => ({
      x: x + 1.3 * radius * right,
      y: y + 1.3 * radius * down,
    }))
  );
  fillOutlines(picture, diamonds, inkOf(COLORS.goal));
}
