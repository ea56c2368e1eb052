/** Long work in short slices, so that a game can spread it over its frames. @module */

/** It yields after each slice. */
export type Work<Result = void> = Generator<void, Result, void>;

/** A slice looks at about so many cells or edges, which takes some tens of microseconds. */
export const SLICE = 4096;

/** Calls `work` for each stretch of the numbers below `count`. One number is as much work as `weight` cells. */
export function* inSlices(
  count: number,
  weight: number,
  work: (first: number, end: number) => void,
): Work {
  const length = Math.ceil(SLICE / weight);
  for (let first = 0; first < count; first += length) {
    work(first, Math.min(count, first + length));
    yield;
  }
}
