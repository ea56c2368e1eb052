/** Ways that no wall bends: some steps along a diagonal, and the rest straight. @module */
import * as codes from "../grid/grid.ts";

const { EMPTY } = codes;

/** Whether the way that takes its diagonal steps first is free. If so, `trail` gets its cells after `from`. */
export function walkDirectly(
  { cells, stride }: codes.Grid,
  from: number,
  to: number,
  diagonal: boolean,
  trail?: number[],
): boolean {
  const across = to % stride - from % stride;
  const down = (to - from - across) / stride | 0;
  const sideways = across < 0 ? -1 : 1;
  const upright = down < 0 ? -stride : stride;
  const straight = Math.abs(across) > Math.abs(down) ? sideways : upright;
  let at = from;
  for (let slants = Math.min(Math.abs(across), Math.abs(down)); slants > 0; slants--) {
    if (cells[at + sideways] !== EMPTY || cells[at + upright] !== EMPTY) return false;
    if (!diagonal) trail?.push(at + sideways);
    at += sideways + upright;
    if (cells[at] !== EMPTY) return false;
    trail?.push(at);
  }
  while (at !== to) {
    at += straight;
    if (cells[at] !== EMPTY) return false;
    trail?.push(at);
  }
  return true;
}

/** Adds the cells after `from`, up to `to`. The direct walk must be free from one end or the other. */
export function extendTrail(
  grid: codes.Grid,
  trail: number[],
  to: number,
  diagonal: boolean,
): void {
  const { length } = trail;
  const from = trail[length - 1];
  if (walkDirectly(grid, from, to, diagonal, trail)) return;
  trail.length = length;
  const back = [to];
  walkDirectly(grid, to, from, diagonal, back);
  for (let at = back.length - 2; at >= 0; at--) trail.push(back[at]);
}
