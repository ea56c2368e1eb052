/**
 * Seeded random numbers: Chris Doty-Humphrey's sfc32. It uses 32-bit integer arithmetic only, so a
 * seed gives the same numbers on every machine. Changing anything here changes every maze.
 */
export class Random {
  // A typed array, because V8 may box 32-bit values that are kept in fields.
  readonly #state: Int32Array;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
      throw new RangeError(`The seed is ${seed}, expected a whole number from 0 to 4294967295`);
    }
    this.#state = Int32Array.of(0, seed, 0, 1);
    for (let round = 0; round < 16; round++) this.fraction(); // Lets close seeds drift apart.
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** `below` for each of `items`, with the state in registers. */
  fill(items: Uint8Array, bound: number): void {
    const state = this.#state;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let count = state[3];
    for (let at = 0; at < items.length; at++) {
      const result = a + b + count | 0;
      count = count + 1 | 0;
      a = b ^ (b >>> 9);
      b = c + (c << 3) | 0;
      c = ((c << 21) | (c >>> 11)) + result | 0;
      items[at] = (result >>> 0) / 2 ** 32 * bound | 0;
    }
    state.set([a, b, c, count]);
  }

  /** Puts `items` in a random order. */
  shuffle(items: Int32Array): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}

/** A seed for when none is given. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Two different numbers below `count`. They are not the first of `seed`'s own, which shape its maze. */
export function twoBelow(count: number, seed: number): number[] {
  const random = new Random(~seed >>> 0);
  const first = random.below(count);
  return [first, (first + 1 + random.below(count - 1)) % count];
}
