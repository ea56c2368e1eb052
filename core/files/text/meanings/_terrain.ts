/** What a sheet is like as a maze, once some of its symbols are taken for walls. @module */
import { findGapPair, gapsAround, wallShareOfBorder } from "../../../grid/border_gaps.ts";
import { flood } from "../../../grid/flood.ts";
import { EDGE, EMPTY, GOAL, type Grid, VISITED, WALL } from "../../../grid/grid.ts";
import { replaceBytes } from "../../../util/byte_counts.ts";

export interface Terrain {
  /** The share of the frame that is wall. */
  frame: number;
  /** The share of the floor that lies in its largest region. */
  together: number;
  /** The gaps of the frame that could be ends: two, one or none. */
  gaps: number[];
  /** The region of each gap, marker and point that is on the floor. */
  regions: Map<number, { size: number }>;
}

/** `walls` are bytes of `symbols`. `markers` and `points` are indexes, whose regions are wanted. */
export function surveyTerrain(
  symbols: Grid,
  walls: number[],
  markers: number[],
  points: number[],
): Terrain {
  const grid = symbols.clone();
  const { cells } = grid;
  const table = new Uint8Array(256).fill(EMPTY);
  table[EDGE] = EDGE;
  for (const byte of walls) table[byte] = WALL;
  replaceBytes(cells, table);

  // A marker in the frame is no gap in it.
  const standing = markers.filter((at) => cells[at] === EMPTY);
  for (const at of standing) cells[at] = WALL;
  const around = gapsAround(grid);
  const frame = wallShareOfBorder(grid);
  const gaps = findGapPair(grid) ?? (around.length === 1 && frame > 0.5 ? around : []);
  for (const at of [...standing, ...gaps]) cells[at] = GOAL;
  for (const at of points) if (cells[at] === EMPTY) cells[at] = GOAL;

  const regions: Terrain["regions"] = new Map();
  let region = { size: 0 };
  const claim = (at: number): boolean => {
    if (cells[at] === GOAL) regions.set(at, region);
    else if (cells[at] !== EMPTY) return false;
    cells[at] = VISITED;
    region.size++;
    return true;
  };
  let floor = 0;
  let largest = 0;
  for (let at = 0; at < cells.length; at++) {
    if (!claim(at)) continue;
    flood(grid, at, claim);
    floor += region.size;
    largest = Math.max(largest, region.size);
    region = { size: 0 };
  }
  return { frame, together: largest / (floor || 1), gaps, regions };
}
