/** The grids that one set of options gives, seed by seed. @module */
import type { Grid } from "../grid/grid.ts";
import { grouped } from "../messages/wording.ts";
import type { Progress } from "../util/progress.ts";
import { carvingsFor, generateUnsolvable, partingFault } from "./_unsolvable.ts";
import {
  checkGenerateOptions,
  generateBetween,
  type GridOptions,
  type MovedEnds,
} from "./grid_maze.ts";
import { type MoveRange, movesFault, rangeInWords, rangeOf, shortestMoves } from "./moves.ts";
import type { Supply } from "./sieve.ts";

/** Options of `generate`. */
export interface GenerateOptions extends GridOptions {
  /** Parts the start from the goal by one wall, at a place that does not show. */
  unsolvable?: boolean;
  /** Passes over each seed whose shortest path has another number of moves. */
  moves?: number | MoveRange;
}

interface GridKind extends Supply<Grid> {
  make(seed: number, onProgress?: Progress): Grid | undefined;
}

/** Throws a `RangeError` for options that no seed can meet. */
export function gridKind(options: GenerateOptions, ends: MovedEnds = {}): GridKind {
  checkGenerateOptions(options);
  const { moves, unsolvable } = options;
  if (unsolvable && moves !== undefined) {
    throw new RangeError("Cannot generate a maze: an unsolvable one has no moves to count");
  }
  if (unsolvable && options.halls) {
    throw new RangeError(
      "Cannot generate a maze: a hall could join the two parts of an unsolvable one",
    );
  }
  if (unsolvable) return unsolvableKind(options, ends);
  if (moves !== undefined) return measuredKind(rangeOf(moves), options, ends);
  return { make: (seed, onProgress) => generateBetween({ ...options, seed }, ends, onProgress) };
}

function unsolvableKind(options: GridOptions, ends: MovedEnds): GridKind {
  const fault = partingFault(options, ends);
  if (fault) throw new RangeError(`Cannot make a maze with no way: ${fault}`);
  return {
    make: (seed, onProgress) => generateUnsolvable({ ...options, seed }, ends, onProgress),
    demand: {
      what: "with no way",
      work: options.width * options.height * carvingsFor(options),
      advice: () =>
        "In the others a wall between the ends would show: make it larger, or move the ends apart",
    },
  };
}

function measuredKind(range: MoveRange, options: GridOptions, ends: MovedEnds): GridKind {
  const what = `of ${rangeInWords(range)} moves`;
  const fault = movesFault(range, options, ends);
  if (fault) throw new RangeError(`Cannot make a maze ${what}: ${fault}`);
  let fewest = Infinity;
  let most = 0;
  const make = (seed: number, onProgress?: Progress): Grid | undefined => {
    const grid = generateBetween({ ...options, seed }, ends, onProgress);
    const moves = shortestMoves(grid);
    fewest = Math.min(fewest, moves);
    most = Math.max(most, moves);
    return moves >= range.min && moves <= range.max ? grid : undefined;
  };
  const advice = (): string =>
    `Those seeds gave from ${grouped(fewest)} to ${grouped(most)} moves: ` +
    "widen the range, or change the size or the algorithm";
  return { make, demand: { what, work: options.width * options.height, advice } };
}
