/**
 * Drawing a maze as pixels. The centre pixel of every cell tells exactly what the cell is.
 *
 * @module
 */
import {
  EAST,
  EMPTY,
  GOAL,
  type Grid,
  hasDirection,
  NORTH,
  OFFSETS,
  PATH,
  SOUTH,
  START,
  VISITED,
  WALL,
  WEST,
} from "../grid/grid.ts";
import type { Chunks } from "../util/bytes.ts";
import { routeLinks } from "./_route_links.ts";
import { MIN_SHAPE_SCALE, ROUTE, THIN_WALL } from "./design.ts";

/** The cell that each palette index stands for. */
export const INKS = [EMPTY, WALL, VISITED, PATH, START, GOAL];

const INK_OF = new Uint8Array(256).map((_, cell) => Math.max(0, INKS.indexOf(cell)));

/**
 * Rows of palette indexes, packed at four bits a pixel, in a band for each row of cells. Each row has
 * a 0 before it, as in a PNG. One array serves for all the bands.
 */
export function* paint(grid: Grid, scale: number, thinWalls: boolean): Chunks {
  const width = grid.width * scale;
  const rowBytes = 1 + Math.ceil(width / 2);
  const band = new Uint8Array(rowBytes * scale);
  const line = new Uint8Array(width + 1);
  const tileAt = scale >= MIN_SHAPE_SCALE && tiler(grid, scale, thinWalls);
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row);
    const first = grid.index(0, row);
    const tiles = tileAt && Array.from(cells, (_, column) => tileAt(first + column));
    for (let y = 0; y < scale; y++) {
      if (scale === 1) line.set(cells);
      else widen(cells, tiles, scale, y, line);
      pack(line, band.subarray(y * rowBytes + 1, (y + 1) * rowBytes));
    }
    yield band;
  }
}

/** One line of pixels through a row of cells. Each pixel is the cell whose ink it has. */
function widen(
  cells: Uint8Array,
  tiles: Uint8Array[] | false,
  scale: number,
  y: number,
  line: Uint8Array,
): void {
  let x = 0;
  for (let column = 0; column < cells.length; column++) {
    for (let part = 0; part < scale; part++) {
      line[x++] = tiles ? tiles[column][y * scale + part] : cells[column];
    }
  }
}

function pack(line: Uint8Array, packed: Uint8Array): void {
  for (let at = 0; at < packed.length; at++) {
    packed[at] = INK_OF[line[at << 1]] << 4 | INK_OF[line[at << 1 | 1]];
  }
}

/** All that decides how a cell looks. */
interface Look {
  cell: number;
  /** The directions, as bits, in which its wall or its route goes on. */
  links: number;
  /** The corners, as bits from the north-east on, that a diagonal stroke beside it clips. */
  clipped: number;
}

/** Gives the pixels of a cell. Cells that look alike share them. */
function tiler(grid: Grid, scale: number, thinWalls: boolean): (at: number) => Uint8Array {
  const { cells, steps } = grid;
  const route = routeLinks(grid);
  const tiles = new Map<number, Uint8Array>();
  return (at) => {
    const cell = cells[at];
    let links = route[at];
    let clipped = 0;
    for (let direction = 0; cell === WALL && direction < 8; direction++) {
      if (!thinWalls || cells[at + steps[direction]] === WALL) links |= 1 << direction;
    }
    // The north-east corner is clipped by a stroke north-west from the cell to the east, and so on.
    for (let side = 0; cell !== WALL && side < 4; side++) {
      if (hasDirection(route[at + steps[side]], 4 + (side + 1) % 4)) clipped |= 1 << side;
    }
    const key = (clipped * 256 + links) * 256 + cell;
    if (!tiles.has(key)) tiles.set(key, drawTile({ cell, links, clipped }, scale));
    return tiles.get(key)!;
  };
}

function drawTile({ cell, links, clipped }: Look, scale: number): Uint8Array {
  const middle = scale >> 1;
  const centre = (scale - 1) / 2;
  const has = (direction: number): boolean => hasDirection(links, direction);
  /** Half the width of a stroke, in pixels: enough to take in the middle one. */
  const half = (part: number): number => Math.max(0.5, part * scale / 2);

  const isOnWall = (x: number, y: number): boolean => {
    const across = Math.abs(x) > half(THIN_WALL);
    const down = Math.abs(y) > half(THIN_WALL);
    if (across && !has(x > 0 ? EAST : WEST)) return false;
    if (down && !has(y > 0 ? SOUTH : NORTH)) return false;
    if (!across || !down) return true;
    const corner = OFFSETS.findIndex(([dx, dy]) => dx === Math.sign(x) && dy === Math.sign(y));
    return has(corner);
  };
  const isOnRoute = (x: number, y: number): boolean => {
    if (cell === PATH && Math.hypot(x, y) <= half(ROUTE)) return true;
    const isOnLink = OFFSETS.some(([dx, dy], direction) =>
      has(direction) && x * dx + y * dy >= 0 &&
      Math.abs(x * dy - y * dx) <= half(ROUTE) * Math.hypot(dx, dy)
    );
    const isOnClippedCorner = OFFSETS.slice(4).some(([dx, dy], side) =>
      hasDirection(clipped, side) && scale - x * dx - y * dy <= half(ROUTE) * Math.SQRT2
    );
    return isOnLink || isOnClippedCorner;
  };
  const inkAt = (x: number, y: number): number => {
    if (cell === WALL) return isOnWall(x, y) ? WALL : EMPTY;
    if (cell === START && Math.hypot(x, y) <= scale / 2) return START;
    if (cell === GOAL && Math.abs(x) + Math.abs(y) <= scale / 2) return GOAL;
    if (isOnRoute(x, y)) return PATH;
    return cell === VISITED ? VISITED : EMPTY;
  };
  const tile = new Uint8Array(scale * scale).map((_, at) =>
    inkAt(at % scale - centre, Math.floor(at / scale) - centre)
  );
  tile[middle * scale + middle] = cell;
  return tile;
}
