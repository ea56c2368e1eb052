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
import { MIN_SHAPE_SCALE, ROUTE, THIN_WALL } from "./design.ts";
import { routeLinks } from "./route_links.ts";

/** The cell that each palette index stands for. */
export const INKS = [EMPTY, WALL, VISITED, PATH, START, GOAL];

const INK_OF = new Uint8Array(256).map((_, cell) => Math.max(0, INKS.indexOf(cell)));

/** Rows of palette indexes, packed at four bits a pixel. */
export function paint(grid: Grid, scale: number, thinWalls: boolean): Uint8Array {
  const width = grid.width * scale;
  const rowBytes = Math.ceil(width / 2);
  const data = new Uint8Array(rowBytes * grid.height * scale);
  const line = new Uint8Array(width + 1);
  const tileAt = scale >= MIN_SHAPE_SCALE && tiler(grid, scale, thinWalls);
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row);
    const first = grid.index(0, row);
    const tiles = tileAt && Array.from(cells, (_, column) => tileAt(first + column));
    for (let y = 0; y < scale; y++) {
      let x = 0;
      for (let column = 0; column < cells.length; column++) {
        for (let part = 0; part < scale; part++) {
          line[x++] = tiles ? tiles[column][y * scale + part] : INK_OF[cells[column]];
        }
      }
      const offset = (row * scale + y) * rowBytes;
      for (let at = 0; at < rowBytes; at++) {
        data[offset + at] = line[2 * at] << 4 | line[2 * at + 1];
      }
    }
  }
  return data;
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

  const inkAt = (x: number, y: number): number => {
    if (cell === WALL) {
      const across = Math.abs(x) > half(THIN_WALL);
      const down = Math.abs(y) > half(THIN_WALL);
      const corner = OFFSETS.findIndex(([dx, dy]) => dx === Math.sign(x) && dy === Math.sign(y));
      const joined = (!across || has(x > 0 ? EAST : WEST)) &&
        (!down || has(y > 0 ? SOUTH : NORTH)) &&
        (!across || !down || has(corner));
      return joined ? WALL : EMPTY;
    }
    if (cell === START && Math.hypot(x, y) <= scale / 2) return START;
    if (cell === GOAL && Math.abs(x) + Math.abs(y) <= scale / 2) return GOAL;
    const onRoute = cell === PATH && Math.hypot(x, y) <= half(ROUTE) ||
      OFFSETS.some(([dx, dy], direction) =>
        has(direction) && x * dx + y * dy >= 0 &&
        Math.abs(x * dy - y * dx) <= half(ROUTE) * Math.hypot(dx, dy)
      ) ||
      OFFSETS.slice(4).some(([dx, dy], side) =>
        hasDirection(clipped, side) && scale - x * dx - y * dy <= half(ROUTE) * Math.SQRT2
      );
    return onRoute ? PATH : cell === VISITED ? VISITED : EMPTY;
  };
  const tile = new Uint8Array(scale * scale).map((_, at) =>
    INK_OF[inkAt(at % scale - centre, Math.floor(at / scale) - centre)]
  );
  tile[middle * scale + middle] = INK_OF[cell];
  return tile;
}
