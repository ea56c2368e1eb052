/** SVG for printing: the puzzle, or its answer key when a path is marked. @module */
import {
  EAST,
  type Grid,
  hasDirection,
  OFFSETS,
  opposite,
  PATH,
  SOUTH,
  VISITED,
  WALL,
  WEST,
} from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import { type Chunks, encodeAll } from "../util/bytes.ts";
import { COLORS, defaultScale, type EncodeOptions, ROUTE, THIN_WALL } from "./design.ts";
import { routeLinks } from "./route_links.ts";

/** XML parsers limit the length of an attribute, so a long path is split into elements. */
const STROKES_PER_ELEMENT = 2000;

export function writeSvg(grid: Grid, options: EncodeOptions): Chunks {
  return encodeAll(pieces(grid, options));
}

function* pieces(grid: Grid, options: EncodeOptions): Generator<string> {
  const { width, height, cells, stride } = grid, { scale = defaultScale(grid) } = options;
  const { starts, goals, path } = findMarks(grid), thin = options.style === "lines";
  const is = (cell: number) => (at: number): boolean => cells[at] === cell;
  const isWall = is(WALL);
  const solid = (color: number[]): string =>
    `stroke="${hex(color)}" shape-rendering="crispEdges" stroke-linecap="square"`;

  // Cells are centred on whole coordinates, inside a margin of one cell.
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${(width + 2) * scale}" height="${
    (height + 2) * scale
  }" ` +
    `viewBox="-1.5 -1.5 ${width + 2} ${height + 2}" fill="none">\n` +
    `<title>${path > 0 ? "Answer key" : "Maze"}, ${width} by ${height}</title>\n` +
    `<rect x="-1.5" y="-1.5" width="${width + 2}" height="${height + 2}" fill="${
      hex(COLORS.paper)
    }"/>\n`;
  if (options.visited) yield* group(solid(COLORS.visited), blocks(grid, is(VISITED)));
  if (thin) {
    const filled = (at: number): boolean =>
      [0, 1, stride, stride + 1].every((step) => isWall(at + step));
    yield* group(`${solid(COLORS.wall)} transform="translate(.5 .5)"`, blocks(grid, filled));
    const joined = (at: number, direction: number): boolean =>
      direction < 4 && isWall(at) && isWall(at + grid.steps[direction]);
    yield* group(
      `${solid(COLORS.wall)} stroke-width="${THIN_WALL}"`,
      lines(
        grid,
        joined,
        (at) => isWall(at) && grid.steps.subarray(0, 4).every((step) => !isWall(at + step)),
      ),
    );
  } else yield* group(solid(COLORS.wall), blocks(grid, isWall));

  const links = routeLinks(grid);
  yield* group(
    `stroke="${hex(COLORS.path)}" stroke-width="${
      thin ? 1.4 * ROUTE : ROUTE
    }" stroke-linecap="round"`,
    lines(
      grid,
      (at, direction) => hasDirection(links[at], direction),
      (at) => cells[at] === PATH && links[at] === 0,
    ),
  );
  // Thin walls leave room for larger markers.
  const radius = thin ? 0.7 : 0.5;
  for (const at of starts) {
    yield `<circle cx="${grid.columnOf(at)}" cy="${grid.rowOf(at)}" r="${radius}" fill="${
      hex(COLORS.start)
    }"/>\n`;
  }
  for (const at of goals) {
    const r = thin ? 0.8 : 0.5;
    yield `<path d="${moveTo(grid, at)}m0-${r}l${r} ${r}-${r} ${r}-${r}-${r}z" fill="${
      hex(COLORS.goal)
    }"/>\n`;
  }
  yield "</svg>\n";
}

function hex(color: number[]): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function moveTo(grid: Grid, at: number): string {
  return `M${grid.columnOf(at)} ${grid.rowOf(at)}`;
}

function* group(attributes: string, strokes: Iterable<string>): Generator<string> {
  let count = 0;
  for (const stroke of strokes) {
    if (count === 0) yield `<g ${attributes}><path d="`;
    else if (count % STROKES_PER_ELEMENT === 0) yield '"/>\n<path d="';
    count++;
    yield stroke;
  }
  if (count > 0) yield '"/></g>\n';
}

/** A stroke along each run of chosen cells in a row. With square caps, it fills them. */
function* blocks(grid: Grid, chosen: (at: number) => boolean): Generator<string> {
  for (let at = 0; at < grid.cells.length; at++) {
    if (!chosen(at)) continue;
    const first = at;
    while (chosen(at + 1)) at++;
    yield `${moveTo(grid, first)}h${at - first || DOT}`;
  }
}

/** East, south, south-west and south-east: a run is drawn once, from its first cell. */
const ONWARDS = [EAST, SOUTH, 4 + WEST, 4 + SOUTH];

/** Not every renderer caps a stroke of no length. */
const DOT = ".001";

/** A stroke along each straight run of joined cells, and a dot on each cell that is `alone`. */
function* lines(
  grid: Grid,
  joined: (at: number, direction: number) => boolean,
  alone: (at: number) => boolean,
): Generator<string> {
  for (let at = grid.stride; at < grid.cells.length - grid.stride; at++) {
    if (alone(at)) yield `${moveTo(grid, at)}h${DOT}`;
    for (const direction of ONWARDS) {
      if (!joined(at, direction) || joined(at, opposite(direction))) continue;
      let length = 1;
      while (joined(at + length * grid.steps[direction], direction)) length++;
      const [dx, dy] = OFFSETS[direction];
      yield `${moveTo(grid, at)}l${dx * length} ${dy * length}`;
    }
  }
}
