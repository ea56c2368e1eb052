/** Making a grid. It loads no `Maze`, which would bring the whole text reader. @module */
import type { ChosenEndpoints } from "../grid/endpoints.ts";
import { EDGE, EMPTY, GOAL, type Grid, sizeFault, START } from "../grid/grid.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import type { Progress } from "../util/progress.ts";
import { drawSeed, Random } from "../util/random.ts";
import { braid } from "./_braid.ts";
import { hallsFault, openHalls } from "./_halls.ts";
import { Lattice } from "./lattice.ts";
import { type GeneratorName, GENERATORS } from "./table.ts";

/** The options of `generate` that every seed can meet. */
export interface GridOptions {
  /** In cells, walls included. An even width gets a double wall at the right. */
  width: number;
  /** In cells, walls included. An even height gets a double wall at the top. */
  height: number;
  /** `backtracker` by default. */
  algorithm?: GeneratorName;
  /** From 0 to 2³²−1. Random by default. */
  seed?: number;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
  /** How many rectangular halls to open in it, as a dungeon has. None by default. */
  halls?: number;
  /** Opens the border below the start and above the goal. */
  entrances?: boolean;
}

/** Ends in place of the two corners: the chosen points, those of the longest route, or any two rooms. */
export interface MovedEnds extends ChosenEndpoints {
  farthest?: boolean;
  random?: boolean;
  /** Moves the markers there. `movedEnds` adds it. */
  place?(grid: Grid, seed: number, hasLoops: boolean): void;
}

/** The grid of `generate`, with other ends if any are asked for. It tells `onProgress` about how many cells are done. */
export function generateBetween(
  options: GridOptions,
  ends: MovedEnds = {},
  onProgress?: Progress,
): Grid {
  const seeded = { ...options, seed: options.seed ?? drawSeed() };
  const random = new Random(seeded.seed);
  return finished(carveTree(seeded, random, onProgress), random, seeded, ends);
}

/** A perfect maze with no ends yet. */
export function carveTree(options: GridOptions, random: Random, onProgress?: Progress): Lattice {
  checkGenerateOptions(options);
  const lattice = new Lattice(options.width, options.height, onProgress);
  GENERATORS[options.algorithm ?? "backtracker"].run(lattice, random);
  return lattice;
}

/** Gives a tree its loops, its halls, its entrances and its ends, in place. */
export function finished(
  lattice: Lattice,
  random: Random,
  { braid: share = 0, halls = 0, entrances, seed }: GridOptions & { seed: number },
  ends: MovedEnds,
): Grid {
  const { grid } = lattice;
  if (share > 0) braid(lattice, random, share);
  if (halls > 0) openHalls(lattice, random, halls);
  const [start, goal] = cornersOf(lattice);
  grid.cells[start] = START;
  grid.cells[goal] = GOAL;
  if (entrances) openEntrances(lattice);
  ends.place?.(grid, seed, share > 0 || halls > 0);
  return grid;
}

/** The rooms at the bottom left and the top right. */
function cornersOf(lattice: Lattice): [start: number, goal: number] {
  return [lattice.room(0, lattice.rows - 1), lattice.room(lattice.columns - 1, 0)];
}

/** Opens the border below the bottom-left room and above the top-right one. */
export function openEntrances(lattice: Lattice): void {
  const { cells, stride } = lattice.grid;
  const [start, goal] = cornersOf(lattice);
  cells[start + stride] = EMPTY;
  for (let at = goal - stride; cells[at] !== EDGE; at -= stride) cells[at] = EMPTY;
}

/** Throws what `generate` would, without the work. */
export function checkGenerateOptions(options: GridOptions): void {
  oneOf("algorithm", options.algorithm ?? "backtracker", namesOf(GENERATORS));
  new Random(options.seed ?? 0);
  requireMakeable(options.width, options.height, options.braid, options.halls);
}

export function requireMakeable(width: number, height: number, share = 0, halls = 0): void {
  const fault = sizeFault(width, height) ?? roomFault(width, height) ?? braidFault(share) ??
    hallsFault(width, height, halls);
  if (fault) throw new RangeError(`Cannot generate a maze: ${fault}`);
}

function roomFault(width: number, height: number): string | undefined {
  if (Math.min(width, height) >= 3 && Math.max(width, height) >= 5) return undefined;
  return `${width}x${height} has no room for a start and a goal, expected at least 5x3 or 3x5`;
}

export function braidFault(share: number): string | undefined {
  return share >= 0 && share <= 1 ? undefined : `braid is ${share}, expected a number from 0 to 1`;
}
