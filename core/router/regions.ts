import { flood } from "../grid/flood.ts";
import { EMPTY, type Grid } from "../grid/grid.ts";

/** Each open cell gets the index of its region's first cell, and each wall 0. */
export function labelRegions(trunk: Grid): Int32Array {
  const { cells } = trunk;
  const regions = new Int32Array(cells.length);
  const claim = (next: number, from: number): boolean => {
    if (cells[next] !== EMPTY || regions[next] !== 0) return false;
    regions[next] = regions[from];
    return true;
  };
  for (let at = cells.indexOf(EMPTY); at >= 0; at = cells.indexOf(EMPTY, at + 1)) {
    if (regions[at] !== 0) continue;
    regions[at] = at;
    flood(trunk, at, claim);
  }
  return regions;
}
