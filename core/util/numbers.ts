/** The greatest number that divides both. That of 0 and `b` is `b`. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
