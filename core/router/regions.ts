import { flood } from "../flood.ts";
import { EMPTY, type Grid } from "../grid.ts";

/** Each open cell gets the index of its region's first cell, and each wall 0. */
export function labelRegions(core: Grid): Int32Array {
  const { cells } = core, regions = new Int32Array(cells.length);
  const claim = (next: number, from: number): boolean => {
    if (cells[next] !== EMPTY || regions[next] !== 0) return false;
    regions[next] = regions[from];
    return true;
  };
  for (let at = -1; (at = cells.indexOf(EMPTY, at + 1)) >= 0;) {
    if (regions[at] === 0) flood(core, regions[at] = at, claim);
  }
  return regions;
}
