/** The little of UTF-8 that scanning bytes needs. @module */

/** How many bytes the character that begins with `lead` has. */
function lengthOf(lead: number): number {
  return lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** The character at `at` and its length in bytes. A byte that is not UTF-8 is read as Latin-1. */
export function characterAt(bytes: Uint8Array, at: number): [string, number] {
  const lead = bytes[at], length = lengthOf(lead);
  let code = length === 1 ? lead : lead & 0x7f >> length;
  for (let next = at + 1; next < at + length; next++) {
    if ((bytes[next] & 0xc0) !== 0x80) return [String.fromCharCode(lead), 1];
    code = code << 6 | bytes[next] & 0x3f;
  }
  return code > 0x10ffff ? [String.fromCharCode(lead), 1] : [String.fromCodePoint(code), length];
}

/** Where to cut a chunk so that it does not end inside a character, or inside a CR LF. */
export function wholeCharacters(bytes: Uint8Array): number {
  const { length } = bytes;
  if (bytes[length - 1] === 0x0d) return length - (bytes[length - 2] === 0x0d ? 2 : 1);
  for (let back = 1; back <= Math.min(3, length); back++) {
    if (lengthOf(bytes[length - back]) > back) return length - back;
  }
  return length;
}
