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

/** `text` as it must stand in XML or HTML, to stay text. */
export function escaped(text: string): string {
  return printable(text).replace(
    /[&<>"'\ufffe\uffff]/g,
    (character) => character > "~" ? "" : `&#${character.charCodeAt(0)};`,
  );
}
