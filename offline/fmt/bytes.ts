/** Offline stand-in for `@std/fmt/bytes`. @module */
const UNITS = ["B", "kB", "MB", "GB", "TB"];

/** A size in decimal units, to three digits: 1337 is `1.34 kB`. */
export function format(num: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(num, 1)) / 3), UNITS.length - 1);
  return `${Number((num / 1000 ** power).toPrecision(3))} ${UNITS[power]}`;
}
