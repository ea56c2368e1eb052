/** Many mazes from consecutive seeds. @module */
import type { Grid } from "../grid/grid.ts";
import { grouped } from "../messages/wording.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { concat } from "../util/bytes.ts";
import { drawSeed } from "../util/random.ts";

export interface Series {
  /** The first seed. */
  seed: number;
  count: number;
  /** All of them, where some were passed over. */
  seeds?: number[];
}

const LAST_SEED = 2 ** 32 - 1;
const MOST_MAZES = 10_000_000;

/** Throws a `RangeError` unless there are so many seeds from `first`, which is random by default. */
export function seriesOf(count = 1, first?: number): Series {
  if (!Number.isInteger(count) || count < 1 || count > MOST_MAZES) {
    throw new RangeError(`The count is ${count}, expected a whole number from 1 to 10,000,000`);
  }
  const seed = first ?? Math.min(drawSeed(), LAST_SEED + 1 - count);
  if (seed <= LAST_SEED && seed + count - 1 > LAST_SEED) {
    throw new RangeError(`${count} seeds from ${seed} run past ${LAST_SEED}`);
  }
  return { seed, count };
}

/** Their numbers count from 1. */
export function* membersOf(
  { seed, count, seeds }: Series,
): Generator<{ seed: number; number: number }> {
  for (let number = 1; number <= count; number++) {
    yield { seed: seeds?.[number - 1] ?? seed + number - 1, number };
  }
}

/** There are taken to be no more after so many repeats in a row: at the least, and for each maze so far. */
const PATIENCE = { least: 2000, each: 20 };

/** Passes over each seed that gives a maze again. Throws a `RangeError` where there are too few. */
export function withoutRepeats(series: Series, make: (seed: number) => Grid | RoutedGraph): Series {
  const known = new Set<number>();
  const seeds: number[] = [];
  let repeats = 0;
  for (let seed = series.seed; seeds.length < series.count; seed++) {
    if (seed > LAST_SEED || repeats > PATIENCE.least + PATIENCE.each * seeds.length) {
      throw new RangeError(
        `Cannot make ${grouped(series.count)} different mazes: found only ${
          grouped(seeds.length)
        } of this size and kind`,
      );
    }
    const print = fingerprintOf(bytesOf(make(seed)));
    repeats = known.has(print) ? repeats + 1 : 0;
    if (repeats === 0) seeds.push(seed);
    known.add(print);
  }
  return { ...series, seeds };
}

/** 53 bits, from two hashes of FNV's kind. If two mazes share them, one is passed over, which does no harm. */
function fingerprintOf(bytes: Uint8Array): number {
  let low = 0x811c9dc5;
  let high = 1;
  for (const byte of bytes) {
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul(high ^ high >>> 15 ^ byte, 0x5bd1e995);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** All that tells a maze from the others of its series. */
function bytesOf(made: Grid | RoutedGraph): Uint8Array {
  if ("cells" in made) return made.cells;
  const { open, start, goal } = made.graph;
  return concat([open, new TextEncoder().encode(JSON.stringify([start, goal]))]);
}
