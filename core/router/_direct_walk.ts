/** Ways that no wall bends, and that are therefore shortest. @module */
import { CODES } from "../grid/grid.ts";
import type { Corners } from "./_corners.ts";
import { Turns } from "./_turns.ts";

const { EMPTY, EAST, NORTH, WEST, SOUTH } = CODES;

/** Whether the way is free that takes its diagonal steps first, and then goes straight. */
export function isDirect(corners: Corners, from: number, to: number): boolean {
  const { cells, stride, steps } = corners.grid;
  const across = to % stride - from % stride;
  const down = (to - from - across) / stride | 0;
  const sideways = across < 0 ? WEST : EAST;
  const upright = down < 0 ? NORTH : SOUTH;
  const side = steps[sideways];
  const rise = steps[upright];
  const spare = Math.abs(across) - Math.abs(down);
  let at = from;
  for (let slants = Math.min(Math.abs(across), Math.abs(down)); slants > 0; slants--) {
    if (cells[at + side] !== EMPTY || cells[at + rise] !== EMPTY) return false;
    at += side + rise;
    if (cells[at] !== EMPTY) return false;
  }
  return corners.isFree(at, spare > 0 ? sideways : upright, Math.abs(spare));
}

/** Leads a way on to `to`, with few turns. `isDirect` must hold from one end or the other. */
export function walkDirectly(corners: Corners, way: Turns, to: number, diagonal: boolean): void {
  const { stride, steps } = corners.grid;
  const from = way.end;
  const across = to % stride - from % stride;
  const down = (to - from - across) / stride | 0;
  const sideways = across < 0 ? WEST : EAST;
  const upright = down < 0 ? NORTH : SOUTH;
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  const side = steps[sideways];
  const rise = steps[upright];
  const slants = Math.min(columns, rows);
  const mayTurnOnce = !diagonal && slants > 0;
  const goesSidewaysFirst = mayTurnOnce && corners.isFree(from, sideways, columns) &&
    corners.isFree(from + across, upright, rows);
  if (slants === 0 || goesSidewaysFirst) {
    way.go(side, columns);
    way.go(rise, rows);
  } else if (
    mayTurnOnce && corners.isFree(from, upright, rows) &&
    corners.isFree(to - across, sideways, columns)
  ) {
    way.go(rise, rows);
    way.go(side, columns);
  } else if (isDirect(corners, from, to)) {
    if (diagonal) way.go(side + rise, slants);
    else climbStairs(way, side, rise, slants);
    way.go(side, columns - slants);
    way.go(rise, rows - slants);
  } else {
    const back = new Turns(to);
    walkDirectly(corners, back, from, diagonal);
    way.goBackAlong(back);
  }
}

/** Both cells beside each diagonal step are open, so the stairs can be taken two at a time. */
function climbStairs(way: Turns, side: number, rise: number, count: number): void {
  for (let stair = 0; stair < count; stair++) {
    way.go(stair % 2 === 0 ? side : rise);
    way.go(stair % 2 === 0 ? rise : side);
  }
}
