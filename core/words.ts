/** Small pieces of the messages that people read. @module */

/**
 * A whole number with thousands separators. `toLocaleString` would load locale data at start-up.
 */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 row`, `2 rows`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\xad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;

/** `text` on one line, with whatever could steer a terminal or hide from the eye spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escape);
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A piece of someone's input, shortened and in quotes. */
export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}

/** The name among `names` that takes the fewest edits to reach from `typed`. */
export function nearest(typed: string, names: readonly string[]): string {
  const word = typed.toLowerCase().slice(0, 40);
  const scores = names.map((name) => name.startsWith(word) ? 0 : editDistance(word, name));
  return names[scores.indexOf(Math.min(...scores))];
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + +(from[i] !== to[j])));
    }
    above = row;
  }
  return above[to.length];
}

/** Returns `name` if it is one of `names`, else throws a `RangeError` that suggests the nearest. */
export function oneOf<Name extends string>(
  what: string,
  name: string,
  names: readonly Name[],
): Name {
  if (names.includes(name as Name)) return name as Name;
  throw new RangeError(
    `Unknown ${what} ${quoted(String(name))}: did you mean "${nearest(String(name), names)}"?\n` +
      `Choose from ${names.join(", ")}`,
  );
}

/** The keys of a table, with their type. */
export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}
