/** The little of UTF-8 and of line ends that scanning bytes needs. @module */

const LF = 0x0a;
const CR = 0x0d;

/** How many bytes the character that begins with `lead` has. */
function lengthOf(lead: number): number {
  return lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** The character at `at` and its length in bytes. A byte that is not UTF-8 is read as Latin-1. */
export function characterAt(bytes: Uint8Array, at: number): [string, number] {
  const lead = bytes[at];
  const length = lengthOf(lead);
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
  if (bytes[length - 1] === CR) return length - (bytes[length - 2] === CR ? 2 : 1);
  for (let back = 1; back <= Math.min(3, length); back++) {
    if (lengthOf(bytes[length - back]) > back) return length - back;
  }
  return length;
}

/**
 * The length of the line end at `at`, or 0 if there is none: LF, CR, CR LF, or the CR CR LF that a
 * CR LF file becomes when it is converted once too often.
 */
export function lineEndAt(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== CR) return +(bytes[at] === LF);
  if (bytes[at + 1] === CR && bytes[at + 2] === LF) return 3;
  return bytes[at + 1] === LF ? 2 : 1;
}

/** UTF-8, or else Latin-1, with LF for every line end. It rearranges `bytes`. */
export function decodeText(bytes: Uint8Array): string {
  let length = bytes.indexOf(CR);
  if (length < 0) length = bytes.length;
  for (let at = length; at < bytes.length;) {
    const end = lineEndAt(bytes, at);
    bytes[length++] = end > 0 ? LF : bytes[at];
    at += end || 1;
  }
  const text = bytes.subarray(0, length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(text);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return new TextDecoder("latin1").decode(text);
  }
}
