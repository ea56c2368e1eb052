/** Many mazes from consecutive seeds. @module */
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
