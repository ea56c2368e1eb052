/** Offline stand-in for `@std/fmt/duration`. @module */
const MICROSECONDS = { d: 864e8, h: 36e8, m: 6e7, s: 1e6, ms: 1e3, "µs": 1 };

/** Milliseconds in words, without the parts that are zero: 1234 is `1s 234ms`, 0 is empty. */
export function format(ms: number, _options: { ignoreZero: true }): string {
  let rest = Math.trunc(ms * 1000);
  const parts: string[] = [];
  for (const [unit, size] of Object.entries(MICROSECONDS)) {
    if (rest >= size) parts.push(Math.floor(rest / size) + unit);
    rest %= size;
  }
  return parts.join(" ");
}
