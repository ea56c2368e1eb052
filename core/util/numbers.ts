/** The greatest number that divides both. That of 0 and `b` is `b`. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/**
 * 1 or 0, with no branch. A hot loop counts with this where a processor could not predict an `if`,
 * as with the walls of a maze.
 */
export function oneIf(condition: boolean): number {
  return +condition;
}

/** Whether `value` is from 0 up to, but not including, `end`. */
export function isWithin(value: number, end: number): boolean {
  return value >= 0 && value < end;
}
