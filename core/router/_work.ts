/** Long work in short slices, so that a game can spread it over its frames. @module */

/** It yields after each slice. */
export type Work<Result = void> = Generator<void, Result, void>;

/** A slice looks at up to so many cells of a sweep, which takes about a twentieth of a millisecond. */
const LARGEST = 8192;

/** Code is slow until it is compiled, so the slices of each job begin small and grow. */
const FIRST = 128;
const GROWTH = 24;

/** The size of a job's slice with this number. */
function sliceSize(number: number): number {
  return Math.min(LARGEST, FIRST + GROWTH * number);
}

/** Calls `work` with the size of each slice, for as long as it says that more is left. */
export function* whileLeft(work: (size: number) => boolean): Work {
  for (let number = 0; work(sliceSize(number)); number++) yield;
}

/** Calls `work` for each stretch of the numbers below `count`. One number is as much work as `weight` cells. */
export function inSlices(
  count: number,
  weight: number,
  work: (first: number, end: number) => void,
): Work {
  let done = 0;
  return whileLeft((size) => {
    const first = done;
    done = Math.min(count, first + Math.ceil(size / weight));
    work(first, done);
    return done < count;
  });
}
