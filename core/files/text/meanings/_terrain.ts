/** What a sheet is like as a maze, once some of its symbols are taken for walls. @module */
import { findGapPair, gapsAround, wallShareOfBorder } from "../../../grid/border_gaps.ts";
import { flood } from "../../../grid/flood.ts";
import { EDGE, EMPTY, type Grid, PATH, VISITED, WALL } from "../../../grid/grid.ts";
import { replaceBytes } from "../../../platform/simd/byte_counts.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import { Floor } from "./_floor.ts";
import type { Reading } from "./_readings.ts";

export interface Terrain {
  /** The share of the floor that lies in its largest region. */
  together: number;
  /** The gaps of the frame that could be ends: two, one or none. */
  gaps: number[];
  /** The region of each gap, named point, and first and last cell of a symbol, that is on the floor. */
  regions: Map<number, { size: number }>;
}

export function surveyTerrain(census: Census, walls: Tally[], points: number[]): Terrain {
  const { grid } = census.sheet;
  const bytesOf = (tallies: Tally[]): number[] => tallies.map(({ byte }) => byte);
  const open = census.tallies.filter((tally) => !walls.includes(tally));
  // A marker in the frame is no gap in it.
  const framed = new Floor(grid, bytesOf([...walls, ...open.filter(({ count }) => count <= RARE)]));
  const around = gapsAround(framed);
  const hasLoneGap = around.length === 1 && wallShareOfBorder(framed) > 0.5;
  const gaps = findGapPair(framed) ?? (hasLoneGap ? around : []);

  const floor = new Floor(grid, bytesOf(walls));
  const regions: Terrain["regions"] = new Map();
  const asked = [...open.flatMap((tally) => census.placesOf(tally)), ...gaps, ...points];
  for (const first of asked) {
    if (!floor.isLeft(first)) continue;
    const waiting = asked.filter((at) => floor.isLeft(at));
    const region = { size: floor.take(first) };
    for (const at of waiting) if (!floor.isLeft(at)) regions.set(at, region);
  }
  floor.takeRest();
  return { together: floor.largest / (floor.size || 1), gaps, regions };
}

/** A copy of the sheet in which all is open, but for the `walls` and the `path`. */
function gridWith({ sheet }: Census, walls: Tally[], path: Tally[]): Grid {
  const grid = sheet.grid.clone();
  const table = new Uint8Array(256).fill(EMPTY);
  table[EDGE] = EDGE;
  for (const { byte } of walls) table[byte] = WALL;
  for (const { byte } of path) table[byte] = PATH;
  replaceBytes(grid.cells, table);
  return grid;
}

/** Whether `marks` are one chain that joins the two ends, as a solver leaves them and obstacles do not. */
export function leadsFromEndToEnd(
  census: Census,
  marks: Tally[],
  { walls, start, goal }: Pick<Reading, "walls" | "start" | "goal">,
): boolean {
  const grid = gridWith(census, walls, marks);
  const { cells } = grid;
  const marked = [start, goal].flatMap((end) => end ? census.placesOf(end) : []);
  const [first, ...others] = new Set([...marked, ...start && goal ? [] : gapsAround(grid)]);
  if (first === undefined) return false;
  let left = marks.reduce((sum, { count }) => sum + count, 0);
  let hasArrived = false;
  const claim = (at: number): boolean => {
    hasArrived ||= others.includes(at);
    if (cells[at] !== PATH) return false;
    cells[at] = VISITED;
    left--;
    return true;
  };
  claim(first);
  flood(grid, first, claim);
  return hasArrived && left === 0;
}
