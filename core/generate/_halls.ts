/** Rectangular halls in a maze, as a dungeon has. @module */
import { EMPTY } from "../grid/grid.ts";
import { counted } from "../messages/wording.ts";
import type { Random } from "../util/random.ts";
import type { Lattice } from "./lattice.ts";

/** A hall's sides, in rooms. */
const SIDES = { least: 2, most: 6 };

/** Each hall lies in a plot of its own, which is at least one room wider, so that no two touch. */
function mostPlots(rooms: number): number {
  return Math.floor((rooms + 1) / (SIDES.least + 1));
}

export function hallsFault(width: number, height: number, halls = 0): string | undefined {
  if (!Number.isInteger(halls) || halls < 0) {
    return `halls is ${halls}, expected a whole number from 0 up`;
  }
  const most = mostPlots(width - 1 >> 1) * mostPlots(height - 1 >> 1);
  return halls > most
    ? `${width}x${height} has room for ${counted(most, "hall")}, not ${halls}`
    : undefined;
}

export function openHalls(lattice: Lattice, random: Random, count: number): void {
  const [across, down] = plotsFor(lattice, count);
  const plots = new Int32Array(across * down).map((_, plot) => plot);
  random.shuffle(plots);
  const stretchIn = (plot: number, parts: number, rooms: number): [number, number] => {
    const from = Math.floor(plot * (rooms + 1) / parts);
    const space = Math.floor((plot + 1) * (rooms + 1) / parts) - 1 - from;
    const length = SIDES.least + random.below(Math.min(SIDES.most, space) - SIDES.least + 1);
    const first = from + random.below(space - length + 1);
    return [first, first + length - 1];
  };
  const { cells, stride } = lattice.grid;
  for (const plot of plots.subarray(0, count)) {
    const [left, right] = stretchIn(plot % across, across, lattice.columns);
    const [top, bottom] = stretchIn(Math.floor(plot / across), down, lattice.rows);
    for (let at = lattice.room(left, top); at <= lattice.room(left, bottom); at += stride) {
      cells.fill(EMPTY, at, at + 2 * (right - left) + 1);
    }
  }
}

/** With spare plots, the halls do not line up. */
const PLOTS_A_HALL = 1.5;

/** The plots across and down, as nearly square as will give enough. */
function plotsFor({ columns, rows }: Lattice, count: number): [number, number] {
  let across = 1;
  let down = 1;
  while (across * down < PLOTS_A_HALL * count) {
    const canWiden = across < mostPlots(columns);
    const canDeepen = down < mostPlots(rows);
    if (!canWiden && !canDeepen) break;
    if (canWiden && (!canDeepen || columns / across >= rows / down)) across++;
    else down++;
  }
  return [across, down];
}
