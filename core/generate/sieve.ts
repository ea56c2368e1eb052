/** Passing over the seeds whose mazes are not wanted, and giving up where too few are. @module */
import { type Grid, WALL } from "../grid/grid.ts";
import { counted, grouped } from "../messages/wording.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { oneIf } from "../util/numbers.ts";
import type { Progress } from "../util/progress.ts";
import type { Series } from "./series.ts";

type Made = Grid | RoutedGraph;

/** What is asked of a maze that not every seed gives. */
export interface Demand {
  /** The words after "a maze". */
  what: string;
  /** The cells that are carved for a seed that fails. */
  work: number;
  /** What the failures so far suggest. */
  advice(): string;
}

/** The mazes of one kind, seed by seed. */
export interface Supply<Maze extends Made> {
  /** Gives nothing for a seed that does not meet the `demand`. */
  make(seed: number): Maze | undefined;
  demand?: Demand;
}

interface Sifting {
  /** Whether to pass over walls that have come before. */
  unique?: boolean;
  /** Is told how many have been found. */
  onProgress?: Progress;
}

/** There are taken to be no more after so many repeats in a row: at the least, and for each maze so far. */
const REPEATS = { least: 2000, each: 20 };

/**
 * A demand is given up after as many failures as take about a second, within these bounds. Each
 * maze that is found earns as many again, up to `each`. They are counts and not times, so that
 * every machine gives the same answer.
 */
const FAILURES = { cells: 30_000_000, least: 10, most: 20_000, each: 1000 };

/** The series with the first seeds that are wanted. Throws a `RangeError` where there are too few. */
export function sifted(series: Series, kind: Supply<Made>, sifting: Sifting): Series {
  return { ...series, seeds: Array.from(fits(series, kind, sifting), ({ seed }) => seed) };
}

/** The maze of `seed`, or of the first after it that has one. Throws a `RangeError` where none is found. */
export function firstFit<Maze extends Made>(
  kind: Supply<Maze>,
  seed: number,
): { seed: number; made: Maze } {
  const [first] = fits({ seed, count: 1 }, kind, {});
  return first;
}

function* fits<Maze extends Made>(
  { seed: first, count }: Series,
  { make, demand }: Supply<Maze>,
  { unique, onProgress }: Sifting,
): Generator<{ seed: number; made: Maze }> {
  const known = new Set<number>();
  const isNew = (made: Maze): boolean => known.size < known.add(fingerprintOf(made)).size;
  let found = 0;
  let repeats = 0;
  let failures = 0;
  let tried = 0;
  for (let seed = first; found < count; seed = seed + 1 >>> 0) {
    onProgress?.(found);
    const made = make(seed);
    tried++;
    if (!made) failures++;
    else if (unique && !isNew(made)) repeats++;
    else {
      repeats = 0;
      found++;
      yield { seed, made };
    }
    const isHopeless = demand && failures > failuresAllowed(demand, found);
    if (isHopeless && repeats === 0) throw tooRare(demand, count, found, tried);
    if (isHopeless || repeats > REPEATS.least + REPEATS.each * found) {
      throw new RangeError(
        `Cannot make ${grouped(count)} mazes with different walls: ` +
          `found only ${grouped(found)} of this size and kind`,
      );
    }
  }
}

function failuresAllowed({ work }: Demand, found: number): number {
  const { cells, least, most, each } = FAILURES;
  const atFirst = Math.max(least, Math.min(most, Math.floor(cells / work)));
  return atFirst + found * Math.min(atFirst, each);
}

function tooRare(demand: Demand, count: number, found: number, tried: number): RangeError {
  const wanted = count === 1 ? "a maze" : counted(count, "maze");
  const fitting = found === 0 ? "none" : `only ${grouped(found)}`;
  return new RangeError(
    `Cannot make ${wanted} ${demand.what}: found ${fitting} in ${counted(tried, "seed")}\n` +
      demand.advice(),
  );
}

/**
 * 53 bits of a maze's walls, whatever its ends, from two hashes of FNV's kind. If two mazes share
 * them, one is passed over, which does no harm.
 */
function fingerprintOf(made: Made): number {
  const walls = "cells" in made ? made.cells.map((cell) => oneIf(cell === WALL)) : made.graph.open;
  let low = 0x811c9dc5;
  let high = 1;
  for (const byte of walls) {
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul(high ^ high >>> 15 ^ byte, 0x5bd1e995);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
